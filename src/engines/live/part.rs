//! What one player has said in a round. It only ever grows, so a message carries all of it.

use super::wire;
use crate::rules::{Announcement, Cell, Shape};

const MISS: u8 = b'.';
const UNNAMED_HIT: u8 = b'+';

/// As it was sent: nothing in it is believed until [`Round`](super::Round) has replayed it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// The hash that binds the player to a fleet. Empty while they are hiding it.
    pub commitment: Vec<u8>,
    /// A byte for each of their shots.
    pub shots: Vec<u8>,
    /// A byte for each of the other's shots.
    pub answers: Vec<u8>,
    /// The commitment's salt, then the fleet's placement string. Empty until the round ends.
    pub reveal: Vec<u8>,
    pub resigns: bool,
    /// They have stopped the round, because the other's part broke the protocol.
    pub objects: bool,
    pub wants_rematch: bool,
}

impl Part {
    /// Whether it has everything that another copy has.
    pub(super) fn covers(&self, other: &Self) -> bool {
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
            resigns: self.resigns || other.resigns,
            objects: self.objects || other.objects,
            wants_rematch: self.wants_rematch || other.wants_rematch,
        };
        let moves = |part: &Self| (part.shots.len(), part.answers.len(), part.resigns);
        (self.reveal.is_empty() || moves(self) == moves(&joined)).then_some(joined)
    }

    /// Whether the player will neither fire nor answer again.
    pub(super) fn is_closed(&self) -> bool {
        !self.reveal.is_empty() || self.resigns || self.objects
    }

    /// It goes up with everything that is added.
    pub(super) fn size(&self) -> u16 {
        let flags = [
            !self.commitment.is_empty(),
            !self.reveal.is_empty(),
            self.resigns,
            self.objects,
            self.wants_rematch,
        ];
        (self.shots.len() + self.answers.len() + flags.iter().filter(|&&it| it).count()) as u16
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let flags = [self.resigns, self.objects, self.wants_rematch].map(u8::from);
        wire::pack(&[
            &self.commitment,
            &self.shots,
            &self.answers,
            &self.reveal,
            &flags,
        ])
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [
            commitment,
            shots,
            answers,
            reveal,
            &[resigns, objects, rematch],
        ] = wire::unpack(bytes)?[..]
        else {
            return None;
        };
        matches!(commitment.len(), 0 | 32).then(|| Self {
            commitment: commitment.to_vec(),
            shots: shots.to_vec(),
            answers: answers.to_vec(),
            reveal: reveal.to_vec(),
            resigns: resigns != 0,
            objects: objects != 0,
            wants_rematch: rematch != 0,
        })
    }
}

/// The one message that a player keeps on the relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// From 0.
    pub round: u16,
    pub part: Part,
    /// Their part of the round before, until the other player is known to have left that round.
    pub previous: Option<Part>,
    pub has_left: bool,
}

impl Letter {
    pub(super) fn part_of(&self, round: u16) -> Option<&Part> {
        match self.round.checked_sub(round)? {
            0 => Some(&self.part),
            1 => self.previous.as_ref(),
            _ => None,
        }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let previous = self.previous.as_ref().map(Part::to_bytes);
        wire::pack(&[
            &self.round.to_be_bytes(),
            &self.part.to_bytes(),
            &previous.unwrap_or_default(),
            &[self.has_left.into()],
        ])
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [round, part, previous, &[has_left]] = wire::unpack(bytes)?[..] else {
            return None;
        };
        Some(Self {
            round: u16::from_be_bytes(wire::fixed(round)?),
            part: Part::from_bytes(part)?,
            previous: Part::from_bytes(previous),
            has_left: has_left != 0,
        })
    }
}

pub(super) fn shot_byte(cell: Cell) -> u8 {
    cell.index() as u8
}

pub(super) fn read_shots(bytes: &[u8]) -> Option<Vec<Cell>> {
    let cells = bytes.iter().map(|&byte| Cell::from_index(byte.into()));
    cells.collect()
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

pub(super) fn read_answers(bytes: &[u8], fleet: Shape) -> Option<Vec<Announcement>> {
    let read = |&byte: &u8| {
        let ships = fleet.ships().iter();
        let named = ships.flat_map(|&it| [Announcement::Hit(Some(it)), Announcement::Sunk(it)]);
        let mut possible = named.chain([Announcement::Miss, Announcement::Hit(None)]);
        possible.find(|&answer| answer_byte(answer) == byte)
    };
    bytes.iter().map(read).collect()
}
