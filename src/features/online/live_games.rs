//! The live games that this device has a seat in, and what it knows of the relays.

use std::rc::Rc;

use super::Move;
use crate::{
    engines::live::{Code, Offer, Presence, Role, RoundStage, Series, Verdict},
    rules::{Battle, BySide, Cell, Side},
    shared::{
        game::{Game, GameId, Name, Players, Stamp, Timestamp},
        placement::Setup,
    },
};

/// Tells one tab from another. It is new at each loading of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TabId(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub struct LiveGame {
    series: Rc<Series>,
    /// The form for the next round's fleet.
    pub setup: Rc<Setup>,
    /// The one that talks to the relays.
    pub tab: TabId,
    /// The round as a game, once this player has hidden a fleet and there is a friend.
    game: Option<Rc<Game>>,
}

impl LiveGame {
    /// `marks` are the cells marked so far for a salvo.
    pub fn new(series: Series, setup: Rc<Setup>, tab: TabId, marks: &[Cell]) -> Self {
        Self {
            game: round_as_game(&series, marks).map(Rc::new),
            series: Rc::new(series),
            setup,
            tab,
        }
    }

    pub fn code(&self) -> Code {
        self.series.code()
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn stage(&self) -> RoundStage {
        self.series.round().stage()
    }

    pub fn game(&self) -> Option<&Rc<Game>> {
        self.game.as_ref()
    }

    /// The round, once it has ended and passed the check.
    pub fn fair_game(&self) -> Option<&Rc<Game>> {
        let is_fair = matches!(self.stage(), RoundStage::Over(Verdict::Fair(_)));
        self.game().filter(|_| is_fair)
    }

    pub fn marks(&self) -> &[Cell] {
        let aiming = self.game().filter(|_| self.stage() == RoundStage::OwnShot);
        aiming.map_or(&[], |game| game.volley().marked())
    }

    pub fn own_name(&self) -> Name {
        name_of(&self.series, self.series.role())
    }

    /// The default name while the seat is open.
    pub fn friend(&self) -> Name {
        name_of(&self.series, self.series.role().other())
    }

    /// As of the last time that this game was open.
    pub fn next_move(&self) -> Move {
        match self.stage() {
            RoundStage::Over(_) => Move::Finished,
            _ if self.series.friend_has_left() => Move::Finished,
            RoundStage::OwnFleet | RoundStage::OwnShot => Move::Yours,
            _ => Move::Theirs,
        }
    }

    pub(crate) fn with_series(&self, series: Series, marks: &[Cell]) -> Self {
        Self::new(series, self.setup.clone(), self.tab, marks)
    }
}

/// A name from another device, made safe to draw.
pub fn live_name(sent: &str, role: Role) -> Name {
    let side = match role {
        Role::Host => Side::First,
        Role::Guest => Side::Second,
    };
    Name::stored(sent).map_or_else(|| Name::Unnamed(side), |name| name.safe_to_draw(side))
}

fn name_of(series: &Series, role: Role) -> Name {
    live_name(series.name(role).unwrap_or_default(), role)
}

fn round_as_game(series: &Series, marks: &[Cell]) -> Option<Game> {
    let (round, role) = (series.round(), series.role());
    let own = round.side();
    series.friend().and(round.own_fleet())?;
    let stamp = Stamp {
        id: GameId(round.id()),
        date: Timestamp::from_millis(series.date())?,
    };
    let names =
        BySide::from_fn(|side| name_of(series, if side == own { role } else { role.other() }));
    let fleets = BySide::from_fn(|side| match side == own {
        true => round.own_fleet().copied(),
        false => round.friends_fleet().copied(),
    });
    let battle = Battle::resume(round.log(), fleets).ok()?;
    let game = Game::new(stamp, Players::Live { names, own }, battle)?;
    let aimed = match round.stage() {
        RoundStage::OwnShot => game.clone().with_marks(marks),
        RoundStage::FriendsAnswer => game.clone().with_volley_sent(&round.in_flight()),
        _ => None,
    };
    aimed.or(Some(game))
}

/// The one played longest ago comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveGames(Vec<LiveGame>);

impl LiveGames {
    pub const LIMIT: usize = 20;

    /// With those that have been left, but whose relays have yet to be told.
    pub fn all(&self) -> &[LiveGame] {
        &self.0
    }

    pub fn current(&self) -> impl DoubleEndedIterator<Item = &LiveGame> {
        self.0.iter().filter(|entry| !entry.series.has_left())
    }

    pub fn get(&self, code: Code) -> Option<&LiveGame> {
        self.0.iter().find(|entry| entry.code() == code)
    }

    /// Adds or replaces a game. Over the limit the oldest finished one goes, else the oldest.
    pub fn put(&mut self, entry: LiveGame) {
        self.remove(entry.code());
        if self.0.len() >= Self::LIMIT {
            let is_over = |it: &LiveGame| it.series.has_left() || it.next_move() == Move::Finished;
            self.0.remove(self.0.iter().position(is_over).unwrap_or(0));
        }
        self.0.push(entry);
    }

    pub fn remove(&mut self, code: Code) {
        self.0.retain(|entry| entry.code() != code);
    }
}

/// What this tab knows of live play. None of it is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Connectivity {
    /// `None` until the site's list of relays has been read.
    pub tab: Option<TabId>,
    pub has_relay: bool,
    pub now: Timestamp,
    pub presence: Presence,
    /// Whether the game on show has had a message from a later release.
    pub is_outdated: bool,
    /// The invitation being looked at, which stores and claims nothing.
    pub viewed_offer: Option<Rc<ViewedOffer>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ViewedOffer {
    pub offer: Offer,
    pub is_taken: bool,
    pub setup: Rc<Setup>,
}

/// What a live game shows when it has no form, battle or winner to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LivePause {
    NoRelay,
    Searching,
    Expired,
    SeatTaken,
    Outdated,
    InAnotherTab,
    Inviting,
    AwaitingFleet,
    FriendLeft,
    /// The round has ended without a sinking or a resignation that stands.
    Disputed,
}
