//! How the two sides are spoken of, which depends on who is looking.

use super::words;
use crate::{
    rules::{Announcement, Shot, Side},
    state::{Eyes, Player, Players},
};

#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub players: &'a Players,
    pub eyes: Eyes,
}

impl Voice<'_> {
    /// Where two people share a device, neither is "you".
    pub fn is_you(self, side: Side) -> bool {
        self.eyes == Eyes::Of(side) && self.players.alone() == Some(side)
    }

    /// "Alice", "The computer".
    pub fn name(self, side: Side) -> String {
        match self.players.get(side) {
            Some(Player::Person(name)) => name.to_string(),
            Some(Player::Computer(_)) => "The computer".to_owned(),
            None if self.is_you(side) => "You".to_owned(),
            None => "The player".to_owned(),
        }
    }

    /// The name, or "You".
    pub fn subject(self, side: Side) -> String {
        if self.is_you(side) { "You".to_owned() } else { self.name(side) }
    }

    /// "you", "Bob", "the Admiral".
    pub fn object(self, side: Side) -> String {
        match self.players.get(side) {
            _ if self.is_you(side) => "you".to_owned(),
            Some(Player::Computer(level)) => format!("the {}", level.name()),
            _ => self.name(side),
        }
    }

    /// "your", "Bob's", "the computer's".
    pub fn owner(self, side: Side) -> String {
        match self.players.get(side) {
            _ if self.is_you(side) => "your".to_owned(),
            Some(Player::Person(name)) => format!("{name}'s"),
            Some(Player::Computer(_)) => "the computer's".to_owned(),
            None => "the".to_owned(),
        }
    }

    /// The name of the grid that holds a side's fleet.
    pub fn waters(self, owner: Side) -> String {
        match (self.eyes, self.players.get(owner)) {
            (Eyes::Of(side), _) if side == owner => "Your fleet".to_owned(),
            (Eyes::Of(_), _) => "Enemy waters".to_owned(),
            (Eyes::Anyone, Some(_)) => format!("{}'s fleet", self.name(owner)),
            (Eyes::Anyone, None) => "The daily fleet".to_owned(),
        }
    }

    /// "Alice hit the computer's Submarine".
    pub fn report(self, shot: Shot) -> String {
        format!("{} {}", self.name(shot.by), self.deed(shot))
    }

    /// "hit the computer's Submarine".
    pub fn deed(self, shot: Shot) -> String {
        let owner = self.owner(shot.by.other());
        match shot.announcement {
            Announcement::Miss => "missed".to_owned(),
            Announcement::Hit(None) => "hit a ship".to_owned(),
            Announcement::Hit(Some(ship)) => format!("hit {owner} {ship}"),
            Announcement::Sunk(ship) => format!("sunk {owner} {ship}"),
        }
    }

    /// The biggest thing that one side's run of shots did: "You missed at B7".
    pub fn event(self, shots: &[Shot]) -> Option<String> {
        let biggest = *shots.iter().max_by_key(|shot| shot.announcement.weight())?;
        let subject = self.subject(biggest.by);
        let sinkings = shots.iter().filter_map(|shot| match shot.announcement {
            Announcement::Sunk(ship) => Some(ship.name()),
            _ => None,
        });
        let sunk: Vec<&str> = sinkings.collect();
        Some(if sunk.len() > 1 {
            format!("{subject} sunk {} {}", self.owner(biggest.by.other()), words::list(&sunk))
        } else if shots.len() > 1 && !biggest.announcement.is_hit() {
            format!("{subject} missed with all {} shots", shots.len())
        } else {
            format!("{subject} {} at {}", self.deed(biggest), biggest.cell)
        })
    }
}
