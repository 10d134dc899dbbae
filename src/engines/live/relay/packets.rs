//! The few MQTT 3.1.1 packets that a page needs, to and from a stream of bytes.

use mqttrs::Packet;

/// Room for two rounds, or for the longest name. A longer packet is skipped unread.
const MAX_PACKET: usize = 4096;
const SUBSCRIPTION_FAILED: u8 = 0x80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub topic: String,
    pub payload: Vec<u8>,
    /// Whether the relay had kept it from before the subscription.
    pub is_retained: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Incoming {
    Accepted,
    Subscribed,
    /// The connection, or one of the subscriptions.
    Refused,
    Pong,
    Published(Delivery),
}

/// A socket's message may hold several packets, or part of one.
#[derive(Debug, Default)]
pub struct PacketReader {
    unread: Vec<u8>,
    /// Bytes still to come of a packet that is too long.
    skipping: usize,
}

impl PacketReader {
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Incoming> {
        self.unread.extend_from_slice(bytes);
        let (mut rest, mut packets) = (&self.unread[..], Vec::new());
        loop {
            let skipped = self.skipping.min(rest.len());
            (rest, self.skipping) = (&rest[skipped..], self.skipping - skipped);
            match packet_length(rest) {
                Some(length) if length > MAX_PACKET => self.skipping = length,
                Some(length) if length <= rest.len() => {
                    packets.extend(decode(&rest[..length]));
                    rest = &rest[length..];
                }
                _ => break,
            }
        }
        self.unread = rest.to_vec();
        packets
    }
}

/// The library's decoder panics on some malformed packets, so it gets only a PUBLISH at QoS 0.
fn decode(bytes: &[u8]) -> Option<Incoming> {
    Some(match bytes {
        [0x20, 2, _, 0] => Incoming::Accepted,
        [0x20, 2, ..] => Incoming::Refused,
        [0x90, _, _, _, codes @ ..] if codes.contains(&SUBSCRIPTION_FAILED) => Incoming::Refused,
        [0x90, ..] => Incoming::Subscribed,
        [0xD0, 0] => Incoming::Pong,
        [0x30 | 0x31, ..] => match mqttrs::decode_slice(bytes).ok()?? {
            Packet::Publish(publish) => Incoming::Published(Delivery {
                topic: publish.topic_name.to_owned(),
                payload: publish.payload.to_vec(),
                is_retained: publish.retain,
            }),
            _ => return None,
        },
        _ => return None,
    })
}

/// `None` if it is too long.
pub fn encode(packet: &Packet<'_>) -> Option<Vec<u8>> {
    let mut bytes = [0; MAX_PACKET];
    mqttrs::encode_slice(packet, &mut bytes).ok()?;
    Some(bytes.get(..packet_length(&bytes)?)?.to_vec())
}

/// With its header, which the codec does not tell. `None` until the header is whole.
fn packet_length(bytes: &[u8]) -> Option<usize> {
    let mut length = 0;
    for (at, &byte) in bytes.iter().skip(1).enumerate() {
        length |= usize::from(byte & 0x7F) << (7 * at);
        if byte < 0x80 || at == 3 {
            return Some(2 + at + length);
        }
    }
    None
}
