//! The bytes of a message as a link. All of it goes through the constructors that play uses.

use std::rc::Rc;

use super::{
    Invitation, Link, Reply,
    codes::{
        CELLS, DEALT, DIRECTIONS, FLAGS, HINTS, INVITATION, LEVELS, MODES, NO_SHOT, REPLY,
        RESIGNED, RESULT, SCREENS, Version,
    },
};
use crate::{
    calendar::Day,
    engines::live::DealtName,
    rules::{Battle, BySide, Cell, Draft, Fleet, Placement, Rules, Side},
    shared::game::{Game, GameId, Mode, Name, Players, Stamp, Timestamp},
};

/// `None` unless it is a message that play could have led to, with nothing left over. Besides an
/// illegal fleet or shot, these are impossible:
///
/// - a start later than a browser can show, or a daily after the year 9999;
/// - hints in any mode but the computer's;
/// - solo between two players or against the computer. By link it is the guest's half;
/// - hits or touching other than the shape fixes, or a custom shape that is too tight;
/// - a daily that is not solo, or has other rules than the daily's or another fleet than that day's;
/// - Salvo in an invitation, a reply or a game by link;
/// - a reply whose last shot is not the one that sinks the host's fleet.
pub fn message(version: Version, bytes: &[u8]) -> Option<Link> {
    let mut reader = Reader { version, bytes };
    let link = match reader.byte()? {
        INVITATION => Link::Invitation(Box::new(reader.invitation()?)),
        REPLY => Link::Reply(Box::new(reader.reply()?)),
        RESULT => Link::Result(Rc::new(reader.result()?)),
        _ => return None,
    };
    reader.bytes.is_empty().then_some(link)
}

struct Reader<'a> {
    version: Version,
    /// Those still to read.
    bytes: &'a [u8],
}

impl<'a> Reader<'a> {
    fn invitation(&mut self) -> Option<Invitation> {
        let id = GameId(self.number(8)?);
        let rules = self.rules()?;
        let name = self.name(Side::Second)?;
        Invitation::new(id, name, rules, self.fleet(rules)?)
    }

    fn reply(&mut self) -> Option<Reply> {
        let invitation = self.invitation()?;
        let stamp = self.stamp()?;
        let name = self.name(Side::First)?;
        let fleet = self.fleet(invitation.rules())?;
        let mut shots = self.take(CELLS.into())?;
        while let [fired @ .., NO_SHOT] = shots {
            shots = fired;
        }
        Reply::new(invitation, stamp, name, fleet, Cell::from_bytes(shots)?)
    }

    fn result(&mut self) -> Option<Game> {
        let stamp = self.stamp()?;
        let rules = self.rules()?;
        let players = self.players()?;
        let hints = self.choice(&HINTS)?;
        let is_solo = self.choice(&FLAGS)?;
        let resigned = match self.version {
            Version::One => None,
            Version::Two | Version::Three => self.choice(&RESIGNED)?,
        };
        // Only a live game can be resigned, and it is written as one between two players.
        if resigned.is_some() && players.mode() != Mode::TwoPlayers {
            return None;
        }
        let start = if is_solo {
            Battle::solo(rules, self.fleet(rules)?)
        } else {
            Battle::duel(rules, self.fleet(rules)?, self.fleet(rules)?)
        };
        let fired = Cell::from_bytes(self.take(self.bytes.len())?)?;
        let end = start
            .ok()?
            .replay(&fired)
            .and_then(|it| it.with_resignation(resigned))
            .ok()
            .filter(|it| it.log().is_over())?;
        Game::new(stamp, players, end)?.with_hints(hints)
    }

    fn players(&mut self) -> Option<Players> {
        Some(match self.choice(&MODES)? {
            Mode::TwoPlayers => Players::Two {
                names: self.names()?,
                sharing: self.choice(&SCREENS)?,
            },
            Mode::Computer => Players::Computer {
                name: self.name(Side::First)?,
                level: self.choice(&LEVELS)?,
                remembered: self.choice(&FLAGS)?,
            },
            Mode::Daily => Players::Daily(Day::from_number(self.number(4)?.try_into().ok()?)?),
            Mode::Puzzles => return None,
            Mode::Friend => Players::Guest {
                names: self.names()?,
            },
        })
    }

    fn stamp(&mut self) -> Option<Stamp> {
        Some(Stamp {
            id: GameId(self.number(8)?),
            date: Timestamp::from_millis(self.number(8)?)?,
        })
    }

    fn rules(&mut self) -> Option<Rules> {
        let rules = Rules::take_codes(&mut self.bytes)?;
        (self.version >= Version::needed(rules.shape, None)).then_some(rules)
    }

    fn names(&mut self) -> Option<BySide<Name>> {
        Some(BySide::new(
            self.typed_or_dealt_name(Side::First)?,
            self.typed_or_dealt_name(Side::Second)?,
        ))
    }

    fn typed_or_dealt_name(&mut self, side: Side) -> Option<Name> {
        if self.version < Version::Three || !self.bytes.starts_with(&DEALT) {
            return self.name(side);
        }
        self.take(DEALT.len())?;
        DealtName::from_places([self.byte()?, self.byte()?]).map(Name::Dealt)
    }

    fn name(&mut self, side: Side) -> Option<Name> {
        let length = self.number(2)?.try_into().ok()?;
        let text = str::from_utf8(self.take(length)?).ok()?;
        Some(Name::stored(text)?.safe_to_draw(side))
    }

    fn fleet(&mut self, rules: Rules) -> Option<Fleet> {
        let mut draft = Draft::new(rules.shape, rules.touching);
        for &ship in rules.shape.ships() {
            let code = self.byte()?;
            let direction = *DIRECTIONS.get(usize::from(code / CELLS))?;
            let start = Cell::from_index((code % CELLS).into())?;
            draft.add(Placement::new(ship, start, direction)?).ok()?;
        }
        draft.finish().ok()
    }

    fn choice<T: Copy>(&mut self, list: &[T]) -> Option<T> {
        list.get(usize::from(self.byte()?)).copied()
    }

    /// Of up to eight bytes, the highest first.
    fn number(&mut self, length: usize) -> Option<u64> {
        let bytes = self.take(length)?.iter();
        Some(bytes.fold(0, |high, &low| high << 8 | u64::from(low)))
    }

    fn byte(&mut self) -> Option<u8> {
        self.bytes.split_off_first().copied()
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.bytes.split_off(..length)
    }
}
