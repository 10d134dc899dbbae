//! What seekers send each other. It is keys and hashes, with no room for a text.

use super::super::{
    Key, crypto,
    topics::{VERSION, room_prefix},
};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// To everyone: the sender is looking for a game.
    Seeking,
    /// To everyone: not any more.
    Gone,
    /// To one seeker: the sender is there, and free. It binds nobody.
    Knock,
    /// To a seeker with a higher key. The sender plays nobody else while it waits for the reply.
    Proposal(Key),
    Acceptance(Key),
}

impl Signal {
    /// `exchanged` is the two seekers' X25519 secret, so that nobody else can propose or accept.
    pub fn proposal(exchanged: &Key) -> Self {
        Self::Proposal(crypto::hash("proposal", &[exchanged]))
    }

    pub fn acceptance(exchanged: &Key) -> Self {
        Self::Acceptance(crypto::hash("acceptance", &[exchanged]))
    }

    pub fn to_bytes(self, sender: &Key) -> Vec<u8> {
        let (kind, proof): (u8, &[u8]) = match &self {
            Self::Seeking => (0, &[]),
            Self::Gone => (1, &[]),
            Self::Knock => (2, &[]),
            Self::Proposal(proof) => (3, proof),
            Self::Acceptance(proof) => (4, proof),
        };
        [&[kind], &sender[..], proof].concat()
    }

    /// With its sender's public key.
    pub fn from_bytes(bytes: &[u8]) -> Option<(Self, Key)> {
        let (kind, rest) = bytes.split_first()?;
        let (&sender, proof) = rest.split_first_chunk()?;
        let signal = match (kind, proof) {
            (0, []) => Self::Seeking,
            (1, []) => Self::Gone,
            (2, []) => Self::Knock,
            (3, _) => Self::Proposal(proof.try_into().ok()?),
            (4, _) => Self::Acceptance(proof.try_into().ok()?),
            _ => return None,
        };
        Some((signal, sender))
    }
}

/// The topics of everyone who wants a game by the same rules, in this version of the protocol.
pub struct LobbyTopics {
    prefix: String,
}

impl LobbyTopics {
    pub fn new(rules: Rules) -> Self {
        let room = crypto::hash("seekers", &[&[VERSION], &rules.to_codes()]);
        Self {
            prefix: room_prefix(&room),
        }
    }

    pub fn everyone(&self) -> String {
        self.prefix.clone() + "all"
    }

    pub fn one(&self, key: &Key) -> String {
        self.prefix.clone() + &hex::encode(&key[..16])
    }
}
