//! A player's keys in other hands. It is written from `docs/protocol.md`, and shares no code with
//! the engine's topics and encryption.

use battleship::engines::live::Key;
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use sha2::{Digest, Sha256};
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use crate::network::{GUEST, HOST, Network};

pub fn row(fields: &[&[u8]]) -> Vec<u8> {
    let with_length = |field: &&[u8]| [&(field.len() as u16).to_be_bytes(), *field].concat();
    fields.iter().flat_map(with_length).collect()
}

pub fn hash(label: &str, fields: &[&[u8]]) -> Key {
    Sha256::digest(row(&[b"battleship live", label.as_bytes(), &row(fields)])).into()
}

pub fn topic(room: &Key, name: &str) -> String {
    format!(
        "battleship/{}/{name}",
        hex::encode(&hash("topic", &[room])[..16])
    )
}

pub struct Forger {
    invitation: Key,
    pair: Key,
}

impl Forger {
    pub const TOPICS: [&str; 6] = ["host", "guest", "host-beat", "guest-beat", "offer", "other"];

    /// Either player can work these out.
    pub fn of(network: &Network) -> Self {
        let code = network.series(HOST).code();
        let guests_key = x25519(network.secrets[GUEST], X25519_BASEPOINT_BYTES);
        let exchanged = x25519(network.secrets[HOST], guests_key);
        Self {
            invitation: hash("lobby", &[code.as_bytes()]),
            pair: hash("pair", &[code.as_bytes(), &guests_key, &exchanged]),
        }
    }

    /// Keeps a message on one of [`Forger::TOPICS`].
    pub fn publish(&self, network: &mut Network, name: &str, version: u8, body: &[u8]) {
        let (room, key) = match name.trim_end_matches("-beat") {
            role @ ("host" | "guest") => (&self.pair, role),
            _ => (&self.invitation, "lobby"),
        };
        let (topic, key, nonce) = (
            topic(room, name),
            hash("key", &[room, key.as_bytes()]),
            [9; 24],
        );
        let payload = Payload {
            msg: &[&[version], body].concat(),
            aad: topic.as_bytes(),
        };
        let encrypted = XChaCha20Poly1305::new(&key.into()).encrypt(&nonce.into(), payload);
        network
            .broker
            .publish(&topic, &[&nonce, &encrypted.unwrap()[..]].concat(), true);
        network.run();
    }
}
