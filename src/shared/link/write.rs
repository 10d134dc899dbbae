//! A link as the bytes of its message.

use super::{
    Invitation, Link, Reply,
    codes::{
        CELLS, DEALT, DIRECTIONS, FLAGS, HINTS, INVITATION, LEVELS, MODES, NO_SHOT, REPLY,
        RESIGNED, RESULT, SCREENS, Version,
    },
};
use crate::{
    rules::{BySide, Fleet, Side, code_in},
    shared::game::{Game, Mode, Name, Players, Sharing, Stamp},
    text::typed::start_of,
};

/// What two names may take, so that the longest game and an address still fit in a link.
const NAME_BYTES: usize = 2560;

pub fn message(link: &Link) -> (Version, Vec<u8>) {
    let version = match link {
        Link::Invitation(invitation) => Version::needed(invitation.rules().shape, None),
        Link::Reply(reply) => Version::needed(reply.invitation().rules().shape, None),
        Link::Result(game) if has_a_dealt_name(game.players()) => Version::Three,
        Link::Result(game) => Version::needed(game.log().rules().shape, game.log().resigned()),
    };
    let mut writer = Writer(Vec::new());
    match link {
        Link::Invitation(invitation) => {
            writer.0.push(INVITATION);
            writer.invitation(invitation);
        }
        Link::Reply(reply) => {
            writer.0.push(REPLY);
            writer.reply(reply);
        }
        Link::Result(game) => {
            writer.0.push(RESULT);
            writer.result(game, version);
        }
    }
    (version, writer.0)
}

fn has_a_dealt_name(players: &Players) -> bool {
    let is_dealt = |side| matches!(players.name(side), Some(Name::Dealt(_)));
    Side::BOTH.into_iter().any(is_dealt)
}

struct Writer(Vec<u8>);

impl Writer {
    fn invitation(&mut self, invitation: &Invitation) {
        self.bytes(&invitation.id().0.to_be_bytes());
        self.bytes(&invitation.rules().to_codes());
        self.name(&invitation.name().to_string());
        self.fleet(&invitation.fleet());
    }

    fn reply(&mut self, reply: &Reply) {
        self.invitation(reply.invitation());
        self.stamp(reply.stamp());
        self.name(&beside(reply.name(), reply.invitation().name()));
        self.fleet(&reply.fleet());
        for turn in 0..usize::from(CELLS) {
            let shot = reply.shots().get(turn);
            self.0.push(shot.map_or(NO_SHOT, |cell| cell.to_byte()));
        }
    }

    fn result(&mut self, game: &Game, version: Version) {
        let log = game.log();
        self.stamp(game.stamp());
        self.bytes(&log.rules().to_codes());
        self.players(game.players());
        self.choice(&HINTS, game.hints());
        self.choice(&FLAGS, log.is_solo());
        if version != Version::One {
            self.choice(&RESIGNED, log.resigned());
        }
        for side in Side::BOTH {
            if let Some(fleet) = game.fleet(side) {
                self.fleet(fleet);
            }
        }
        for shot in log.shots() {
            self.0.push(shot.cell.to_byte());
        }
    }

    fn players(&mut self, players: &Players) {
        let mode = match players {
            // To anyone else it is a game between two players.
            Players::Live { .. } => Mode::TwoPlayers,
            _ => players.mode(),
        };
        self.choice(&MODES, mode);
        match players {
            Players::Live { names, .. } => {
                self.names(names);
                self.choice(&SCREENS, Sharing::Passed);
            }
            Players::Two { names, sharing } => {
                self.names(names);
                self.choice(&SCREENS, *sharing);
            }
            Players::Computer {
                name,
                level,
                remembered,
            } => {
                self.name(&name.to_string());
                self.choice(&LEVELS, *level);
                self.choice(&FLAGS, *remembered);
            }
            Players::Daily(day) => self.bytes(&day.number().to_be_bytes()),
            Players::Guest { names } | Players::Host { names, .. } => self.names(names),
        }
    }

    fn stamp(&mut self, stamp: Stamp) {
        self.bytes(&stamp.id.0.to_be_bytes());
        self.bytes(&stamp.date.millis().to_be_bytes());
    }

    fn names(&mut self, BySide { first, second }: &BySide<Name>) {
        for (name, text) in [(first, beside(first, second)), (second, second.to_string())] {
            match name {
                Name::Dealt(dealt) => self.bytes([DEALT, dealt.places()].as_flattened()),
                Name::Given(_) | Name::Unnamed(_) => self.name(&text),
            }
        }
    }

    fn name(&mut self, name: &str) {
        self.bytes(&(name.len() as u16).to_be_bytes());
        self.bytes(name.as_bytes());
    }

    fn fleet(&mut self, fleet: &Fleet) {
        for placement in fleet.placements() {
            let direction = code_in(&DIRECTIONS, placement.direction());
            self.0.push(direction * CELLS + placement.start().to_byte());
        }
    }

    fn choice<T: PartialEq>(&mut self, list: &[T], value: T) {
        self.0.push(code_in(list, value));
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }
}

/// As much of the first player's name as fits. The second's stays whole: it is the host's, and a
/// reply must repeat the invitation exactly.
fn beside(first: &Name, second: &Name) -> String {
    start_of(&first.to_string(), NAME_BYTES - second.to_string().len()).to_owned()
}
