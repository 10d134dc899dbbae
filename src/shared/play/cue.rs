//! What a player hears and feels when a game moves on.

use super::ending::is_triumph;
use crate::{
    rules::{Announcement, Knowledge},
    shared::game::{Game, Viewer},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Splash,
    Blast,
    Sinking,
    /// A sinking that leaves its fleet one ship.
    LastShip,
    Victory,
    Defeat,
}

impl Cue {
    /// For the shots after the first `heard`, and for the end of the game.
    pub fn after(heard: usize, game: &Game, viewer: Viewer) -> Option<Self> {
        let log = game.log();
        if log.winner().is_some() {
            return Some(match is_triumph(game, viewer) {
                true => Self::Victory,
                false => Self::Defeat,
            });
        }
        let new = log.shots().iter().skip(heard);
        let loudest = new.max_by_key(|shot| shot.announcement.weight())?;
        Some(match loudest.announcement.into() {
            Self::Sinking if hunts_the_last_ship(log.known_to(loudest.by)) => Self::LastShip,
            cue => cue,
        })
    }
}

impl From<Announcement> for Cue {
    fn from(announcement: Announcement) -> Self {
        match announcement {
            Announcement::Miss => Self::Splash,
            Announcement::Hit(_) => Self::Blast,
            Announcement::Sunk(_) => Self::Sinking,
        }
    }
}

/// Whether a side has sunk all of a fleet but one ship. A fleet of one is never down to it.
pub fn hunts_the_last_ship(known: &Knowledge) -> bool {
    known.ships().len() > 1 && known.afloat().count() == 1
}
