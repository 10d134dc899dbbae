//! Live play between two devices, as state machines with no socket, clock or chance of their own.
//! `docs/live.md` has the protocol.
//!
//! A [`Series`] is what one player has and saves. A [`Client`] keeps the relays up to date with
//! it, and brings the [`Message`]s that it is to hear.

mod client;
mod code;
mod connection;
mod mail;
mod offer;
mod part;
mod round;
mod sealing;
mod series;
mod stage;
mod wire;

pub use client::{Client, Presence};
pub use code::Code;
pub use connection::Command;
pub use mail::Message;
pub use offer::Offer;
pub use part::{Letter, Part};
pub use round::{Role, Round};
pub use series::{Seating, Series, Wins};
pub use stage::{Cheat, Refused, RoundStage, Verdict};

/// 32 bytes that nobody could guess, or a public key.
pub type Key = [u8; 32];
