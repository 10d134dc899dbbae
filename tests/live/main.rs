//! Live play: the protocol over a bad network, against cheats and in the lobby, and whole pages.
#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

#[path = "../common/mod.rs"]
mod common;

mod broker;
mod cheats;
mod clock;
mod expiry;
mod faults;
mod forger;
mod forgeries;
mod invitations;
mod lobby;
mod network;
mod page;
mod relays;
mod rounds;
mod seats;
mod tabs;
