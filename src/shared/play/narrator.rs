//! How the two sides are spoken of, which depends on who is looking.

use super::terms::{Target, Who};
use crate::{
    rules::{Announcement, Cell, Shape, Ship, Shot, Side},
    shared::{
        game::{Game, Player, Players, Viewer},
        language::{Argument, ShipNames, Slot, say, term},
    },
};

/// A report of a salvo counts its ships or its hits, and does not list them, beyond these.
const MOST_LISTED_CLASSES: usize = 2;
const MOST_LISTED_CELLS: usize = 4;

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub players: &'a Players,
    pub viewer: Viewer,
    pub shape: Shape,
}

impl<'a> Narrator<'a> {
    pub fn of(game: &'a Game, viewer: Viewer) -> Self {
        Self {
            players: game.players(),
            viewer,
            shape: game.log().rules().shape,
        }
    }

    /// Where two people share a device, neither is "you".
    pub fn is_you(self, side: Side) -> bool {
        self.viewer == Viewer::Player(side) && self.players.lone_side() == Some(side)
    }

    /// For a sentence: "Alice", "the computer". A sentence about "you" is a message of its own.
    pub fn who(self, side: Side) -> Who {
        match self.players.get(side) {
            Some(Player::Computer(_)) => Who::Unnamed(term!("the computer")),
            _ => self.titled(side),
        }
    }

    /// The same for a list of games, with the computer by its level: "the Admiral".
    pub fn titled(self, side: Side) -> Who {
        let player = self.players.get(side);
        player.map_or(Who::Unnamed(term!("the player")), Who::Player)
    }

    /// As a label: "Alice", "The computer".
    pub fn name(self, side: Side) -> String {
        match self.players.get(side) {
            None if self.is_you(side) => say!("You").to_owned(),
            _ => self.who(side).words(Slot::ALONE),
        }
    }

    /// The name of the grid that holds a side's fleet.
    pub fn waters(self, owner: Side) -> String {
        match (self.viewer, self.players.get(owner)) {
            (Viewer::Player(side), _) if side == owner => say!("Your fleet").to_owned(),
            (Viewer::Player(_), _) => say!("Enemy waters").to_owned(),
            (Viewer::Anyone, Some(_)) => say!("{name}'s fleet", name = self.who(owner)),
            (Viewer::Anyone, None) => say!("The daily fleet").to_owned(),
        }
    }

    fn target(self, shot: Shot, ships: Vec<Ship>) -> Target {
        let side = shot.by.other();
        let term = match self.players.get(side) {
            _ if self.is_you(side) => term!("your {ship}"),
            Some(_) => term!("{owner}'s {ship}"),
            None => term!("the {ship}"),
        };
        let owner = self.who(side);
        let ships = ShipNames::of(self.shape).list(ships);
        Target { term, owner, ships }
    }

    /// "Alice hit the computer's Submarine". The log says "you" only where there is no name.
    pub fn report(self, shot: Shot) -> String {
        let is_you = self.is_you(shot.by) && self.players.get(shot.by).is_none();
        let name = self.who(shot.by);
        let target = self.target(shot, Vec::from_iter(shot.announcement.ship()));
        match (shot.announcement, is_you) {
            (Announcement::Miss, true) => say!("You missed").to_owned(),
            (Announcement::Miss, false) => say!("{name} missed", name),
            (Announcement::Hit(None), true) => say!("You hit a ship").to_owned(),
            (Announcement::Hit(None), false) => say!("{name} hit a ship", name),
            (Announcement::Hit(_), true) => say!("You hit {target}", target),
            (Announcement::Hit(_), false) => say!("{name} hit {target}", name, target),
            (Announcement::Sunk(_), true) => say!("You sunk {target}", target),
            (Announcement::Sunk(_), false) => say!("{name} sunk {target}", name, target),
        }
    }

    /// What one shot of a salvo did, to follow its cell: "hit Bob's Submarine".
    pub fn deed(self, shot: Shot) -> String {
        let target = self.target(shot, Vec::from_iter(shot.announcement.ship()));
        match shot.announcement {
            Announcement::Miss => say!("missed").to_owned(),
            Announcement::Hit(None) => say!("hit a ship").to_owned(),
            Announcement::Hit(_) => say!("hit {target}", target),
            Announcement::Sunk(_) => say!("sunk {target}", target),
        }
    }

    /// What one side's run of shots did, in short: "You missed at B7".
    pub fn event(self, shots: &[Shot]) -> Option<String> {
        let biggest = *shots.iter().max_by_key(|shot| shot.announcement.weight())?;
        // Against the computer each side has the one name that the log gives it.
        let is_against_the_computer = self.players.level().is_some();
        let is_you = self.is_you(biggest.by) && !is_against_the_computer;
        let name = self.who(biggest.by);
        let (cell, fired) = (biggest.cell, shots.len());
        let sinkings = shots
            .iter()
            .filter_map(|shot| shot.announcement.sunk_ship());
        let mut ships: Vec<Ship> = sinkings.collect();
        let classes = Ship::ALL.iter().filter(|it| ships.contains(it)).count();
        let (sunk, sank_several) = (ships.len(), ships.len() > 1);
        if ships.is_empty() {
            ships.extend(biggest.announcement.ship());
        }
        let mut target = self.target(biggest, ships);
        if is_against_the_computer && self.is_you(biggest.by) {
            target.term = term!("the {ship}");
        }
        let hits = shots.iter().filter(|shot| shot.announcement.is_hit());
        let cells: Vec<Cell> = hits.clone().map(|shot| shot.cell).collect();
        let count = cells.len();
        let in_volley = hits.filter(|shot| shot.volley == biggest.volley).count();
        Some(match (biggest.announcement, is_you) {
            (_, true) if classes > MOST_LISTED_CLASSES => {
                say!("You sunk {count} ships", count = sunk)
            }
            (_, false) if classes > MOST_LISTED_CLASSES => {
                say!("{name} sunk {count} ships", name, count = sunk)
            }
            (Announcement::Hit(_), true) if count > MOST_LISTED_CELLS => {
                say!("You scored {count} hits", count)
            }
            (Announcement::Hit(_), false) if count > MOST_LISTED_CELLS => {
                say!("{name} scored {count} hits", name, count)
            }
            (Announcement::Sunk(_), true) if in_volley > 1 => say!(
                "You scored {count} hits and sunk {target}",
                count = in_volley,
                target
            ),
            (Announcement::Sunk(_), false) if in_volley > 1 => say!(
                "{name} scored {count} hits and sunk {target}",
                name,
                count = in_volley,
                target
            ),
            (Announcement::Hit(_), true) if count > 1 => {
                say!("You scored {count} hits: {cells}", count, cells)
            }
            (Announcement::Hit(_), false) if count > 1 => {
                say!("{name} scored {count} hits: {cells}", name, count, cells)
            }
            (_, true) if sank_several => say!("You sunk {target}", target),
            (_, false) if sank_several => say!("{name} sunk {target}", name, target),
            (Announcement::Miss, true) if fired > 1 => {
                say!("You missed with all {count} shots", count = fired)
            }
            (Announcement::Miss, false) if fired > 1 => {
                say!("{name} missed with all {count} shots", name, count = fired)
            }
            (Announcement::Miss, true) => say!("You missed at {cell}", cell),
            (Announcement::Miss, false) => say!("{name} missed at {cell}", name, cell),
            (Announcement::Hit(None), true) => say!("You hit a ship at {cell}", cell),
            (Announcement::Hit(None), false) => say!("{name} hit a ship at {cell}", name, cell),
            (Announcement::Hit(_), true) => say!("You hit {target} at {cell}", target, cell),
            (Announcement::Hit(_), false) => {
                say!("{name} hit {target} at {cell}", name, target, cell)
            }
            (Announcement::Sunk(_), true) => say!("You sunk {target} at {cell}", target, cell),
            (Announcement::Sunk(_), false) => {
                say!("{name} sunk {target} at {cell}", name, target, cell)
            }
        })
    }
}
