//! Hashes, the key exchange, and messages that only the holder of a key can read or write.

use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use sha2::{Digest, Sha256};
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use super::{Key, wire};

pub type Nonce = [u8; 24];

/// The label keeps a hash made for one purpose from serving another.
pub fn hash(label: &str, fields: &[&[u8]]) -> Key {
    let labelled = wire::pack(&[b"battleship live", label.as_bytes(), &wire::pack(fields)]);
    Sha256::digest(labelled).into()
}

pub fn public_key(secret: Key) -> Key {
    exchange(secret, X25519_BASEPOINT_BYTES)
}

/// Each side gets the same from its own secret and the other's public key.
pub fn exchange(secret: Key, public: Key) -> Key {
    x25519(secret, public)
}

/// The result decrypts only with the same key and on the same topic.
pub fn encrypt(key: &Key, topic: &str, nonce: &Nonce, msg: &[u8]) -> Vec<u8> {
    let aad = topic.as_bytes();
    let encrypted = XChaCha20Poly1305::new(key.into()).encrypt(nonce.into(), Payload { msg, aad });
    // Only a message of hundreds of gigabytes can fail.
    [nonce, &encrypted.unwrap_or_default()[..]].concat()
}

pub fn decrypt(key: &Key, topic: &str, encrypted: &[u8]) -> Option<Vec<u8>> {
    let ((nonce, msg), aad): ((&Nonce, _), _) = (encrypted.split_first_chunk()?, topic.as_bytes());
    let decrypted = XChaCha20Poly1305::new(key.into()).decrypt(nonce.into(), Payload { msg, aad });
    decrypted.ok()
}

/// The start of a hash, where less than all of it is needed.
pub fn shortened<const N: usize>(hash: &Key) -> [u8; N] {
    std::array::from_fn(|at| hash[at])
}
