//! Live play between two devices, as state machines with no socket, clock or chance of their own.
//! `docs/protocol.md` has the protocol. Every time is in milliseconds since 1970, by this device's
//! clock.
//!
//! A [`Series`] is what one player has and saves. A [`Client`] keeps the relays up to date with
//! it, and brings the [`Message`]s that it is to hear. A [`Seeker`] finds a stranger to begin one
//! with. Both of those reach the relays through sockets that their owner runs: see [`Session`].

mod client;
mod code;
mod crypto;
mod lobby;
mod moves;
mod nickname;
mod offer;
mod outcome;
mod relay;
mod round;
mod series;
mod topics;
mod update;
mod wire;

pub use client::{Client, Connectivity, Presence, Reaction};
pub use code::{Code, CodeFault};
pub use lobby::{LobbyReport, Seeker};
pub use moves::{Ending, Moves};
pub use nickname::{DealtName, Nickname};
pub use offer::{Offer, OfferState, TimeControl};
pub use outcome::{Cheat, Decision, Doubt, Refused, RoundEnd, RoundStage};
pub use relay::{
    Entropy, NotARelay, RelayAddress, RelayState, Session, SocketCommand, SocketEvent, TICK_MS,
};
pub use round::{Role, Round};
pub use series::{Seating, Series, TURN_MS, Wins};
pub use topics::Message;
pub use update::{Departure, Update};

/// 32 bytes that nobody could guess, or a public key.
pub type Key = [u8; 32];

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;
