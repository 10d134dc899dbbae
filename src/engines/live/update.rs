//! The one message that a player keeps on the relay. It has their state and not an event, so loss,
//! repeats and reordering need no handling of their own.

use super::{Key, Moves, wire};

/// Whether a player is still in the series. It only moves forward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Departure {
    #[default]
    Staying,
    /// They have left, and their page listens only for the other's fleet.
    AwaitingFleet,
    Left,
}

impl Departure {
    const BY_BYTE: [Self; 3] = [Self::Staying, Self::Left, Self::AwaitingFleet];

    pub(super) fn to_byte(self) -> u8 {
        crate::rules::code_in(&Self::BY_BYTE, self)
    }

    pub(super) fn from_byte(byte: u8) -> Option<Self> {
        Self::BY_BYTE.get(usize::from(byte)).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    /// From 0.
    pub round: u16,
    pub moves: Moves,
    /// Their moves in the round before, until the other player is known to have left that round.
    pub previous: Option<Moves>,
    pub departure: Departure,
    /// A hash of `moves` with a key that only their author has. It means nothing to the other.
    pub proof: Option<Key>,
}

impl Update {
    pub(super) fn moves_in(&self, round: u16) -> Option<&Moves> {
        match self.round.checked_sub(round)? {
            0 => Some(&self.moves),
            1 => self.previous.as_ref(),
            _ => None,
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let previous = self.previous.as_ref().map(Moves::to_bytes);
        wire::pack(&[
            &self.round.to_be_bytes(),
            &self.moves.to_bytes(),
            &previous.unwrap_or_default(),
            &[self.departure.to_byte()],
            self.proof.as_ref().map_or(&[], |proof| proof),
        ])
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [round, moves, previous, departure, proof] = wire::unpack(bytes)?;
        let [departure] = wire::fixed(departure)?;
        Some(Self {
            round: u16::from_be_bytes(wire::fixed(round)?),
            moves: Moves::from_bytes(moves)?,
            previous: Moves::from_bytes(previous),
            departure: Departure::from_byte(departure)?,
            proof: wire::fixed(proof),
        })
    }
}
