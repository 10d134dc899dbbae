//! What one player has done in a round. It only ever grows, so a message carries all of it.

use strum::FromRepr;

use super::wire;
use crate::rules::{Announcement, Shape};

const MISS: u8 = b'.';
const UNNAMED_HIT: u8 = b'+';

/// How a player ends a round before the last sinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum Ending {
    Resigns = 1,
    /// The opponent has run out of time, and this player claims the win.
    Claims = 2,
    /// The same, but this player leaves the round undecided.
    Stops = 3,
}

/// As they were sent: nothing here is believed until [`Round`](super::Round) has replayed it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    /// The hash that binds the player to a fleet. Empty while they are hiding it.
    pub commitment: Vec<u8>,
    /// A byte for each of their shots.
    pub shots: Vec<u8>,
    /// A byte for each of the other's shots.
    pub answers: Vec<u8>,
    /// The commitment's salt, then the fleet's placement string. Empty until the round ends.
    pub reveal: Vec<u8>,
    pub ending: Option<Ending>,
    /// They have stopped the round, because the other's moves broke the protocol.
    pub objects: bool,
    /// It goes up by one with each offer of a rematch, and with each withdrawal.
    pub rematch: u8,
}

impl Moves {
    pub fn wants_rematch(&self) -> bool {
        self.rematch % 2 == 1
    }

    /// Whether they have everything that another copy has.
    pub(super) fn cover(&self, other: &Self) -> bool {
        self.joined(other).as_ref() == Some(self)
    }

    /// Everything in either of two copies. `None` if they contradict each other.
    pub(super) fn joined(&self, other: &Self) -> Option<Self> {
        let longer = |one: &Vec<u8>, two: &Vec<u8>| match (one, two) {
            _ if one.starts_with(two) => Some(one.clone()),
            _ if two.starts_with(one) => Some(two.clone()),
            _ => None,
        };
        let whole = |one: &Vec<u8>, two: &Vec<u8>| {
            longer(one, two).filter(|_| one.is_empty() || two.is_empty() || one == two)
        };
        let joined = Self {
            commitment: whole(&self.commitment, &other.commitment)?,
            shots: longer(&self.shots, &other.shots)?,
            answers: longer(&self.answers, &other.answers)?,
            reveal: whole(&self.reveal, &other.reveal)?,
            ending: match (self.ending, other.ending) {
                (Some(one), Some(two)) if one != two => return None,
                (one, two) => one.or(two),
            },
            objects: self.objects || other.objects,
            rematch: self.rematch.max(other.rematch),
        };
        let played = |moves: &Self| (moves.shots.len(), moves.answers.len(), moves.ending);
        (self.reveal.is_empty() || played(self) == played(&joined)).then_some(joined)
    }

    /// Whether the player will neither fire nor answer again.
    pub(super) fn are_closed(&self) -> bool {
        !self.reveal.is_empty() || self.ending.is_some() || self.objects
    }

    /// It goes up with everything that is added.
    pub(super) fn size(&self) -> u16 {
        let singles = [
            !self.commitment.is_empty(),
            !self.reveal.is_empty(),
            self.ending.is_some(),
            self.objects,
        ];
        let singles = singles.into_iter().filter(|&it| it).count();
        (self.shots.len() + self.answers.len() + singles + usize::from(self.rematch)) as u16
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let ending = self.ending.map_or(0, |ending| ending as u8);
        let flags = [ending, self.objects.into(), self.rematch];
        wire::pack(&[
            &self.commitment,
            &self.shots,
            &self.answers,
            &self.reveal,
            &flags,
        ])
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [commitment, shots, answers, reveal, flags] = wire::unpack(bytes)?;
        let [ending, objects, rematch] = wire::fixed(flags)?;
        let moves = Self {
            commitment: commitment.to_vec(),
            shots: shots.to_vec(),
            answers: answers.to_vec(),
            reveal: reveal.to_vec(),
            ending: match ending {
                0 => None,
                _ => Some(Ending::from_repr(ending.into())?),
            },
            objects: objects != 0,
            rematch,
        };
        matches!(commitment.len(), 0 | 32).then_some(moves)
    }
}

/// A ship's letter is small for a hit, and capital for its sinking.
pub(super) fn answer_byte(answer: Announcement) -> u8 {
    match answer {
        Announcement::Miss => MISS,
        Announcement::Hit(None) => UNNAMED_HIT,
        Announcement::Hit(Some(ship)) => ship.letter().to_ascii_lowercase() as u8,
        Announcement::Sunk(ship) => ship.letter() as u8,
    }
}

pub(super) fn read_answers(bytes: &[u8], shape: Shape) -> Option<Vec<Announcement>> {
    let read = |&byte: &u8| {
        let classes = shape.classes();
        let named = classes.flat_map(|it| [Announcement::Hit(Some(it)), Announcement::Sunk(it)]);
        let mut possible = named.chain([Announcement::Miss, Announcement::Hit(None)]);
        possible.find(|&answer| answer_byte(answer) == byte)
    };
    bytes.iter().map(read).collect()
}
