//! One relay: MQTT 3.1.1 over a socket that may fail at any time. Time is counted in ticks.

use mqttrs::{
    Connect, ConnectReturnCode, LastWill, Packet, Pid, Protocol, Publish, QoS, QosPid, Subscribe,
    SubscribeTopic,
};

/// A background tab may tick only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 600;
/// Room for two rounds, or for the longest name. A longer packet is skipped unread.
const MAX_PACKET: usize = 4096;
const TICKS_TO_PING: u32 = 8;
const TICKS_TO_GIVE_UP: u32 = 20;
const MAX_PAUSE: u32 = 4;
/// While another relay works.
const MAX_IDLE_PAUSE: u32 = 32;

/// What the owner of the socket is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Drop any socket that this relay has, and open a new one.
    Open,
    Send(Vec<u8>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Opening,
    Greeting,
    /// Subscribed, and receiving what the relay has kept. Publishing now could overwrite it.
    CatchingUp,
    Ready,
    /// Waiting to try again.
    Closed,
}

/// A message from the relay.
pub struct Delivery {
    pub topic: String,
    pub payload: Vec<u8>,
    /// Whether it came before this connection had published anything.
    pub is_kept: bool,
}

#[derive(Debug, Default)]
pub struct Connection {
    pub stage: Stage,
    pub commands: Vec<Command>,
    /// Ticks since the relay was last heard, or since the socket closed.
    silence: u32,
    failures: u32,
    /// Pings that the relay has yet to answer.
    pings: u32,
    unread: Vec<u8>,
    /// Bytes still to come of a packet that is too long.
    skipping: usize,
}

impl Connection {
    pub fn open(&mut self) {
        *self = Self {
            commands: vec![Command::Open],
            failures: self.failures,
            ..Self::default()
        };
    }

    /// `will` is a topic and the payload that the relay sends there if the socket is lost.
    pub fn greet(&mut self, client_id: &str, will: Option<(&str, &[u8])>) {
        self.stage = Stage::Greeting;
        self.send(&Packet::Connect(Connect {
            protocol: Protocol::MQTT311,
            keep_alive: KEEP_ALIVE_SECONDS,
            client_id,
            clean_session: true,
            last_will: will.map(|(topic, message)| LastWill {
                topic,
                message,
                qos: QoS::AtMostOnce,
                retain: false,
            }),
            username: None,
            password: None,
        }));
    }

    pub fn close(&mut self) {
        match self.stage {
            Stage::Closed => {}
            Stage::Ready => self.open(),
            _ => {
                (self.stage, self.silence) = (Stage::Closed, 0);
                self.failures = self.failures.saturating_add(1);
            }
        }
    }

    pub fn tick(&mut self, another_is_ready: bool) {
        self.silence += 1;
        let longest = if another_is_ready {
            MAX_IDLE_PAUSE
        } else {
            MAX_PAUSE
        };
        let pause = 2_u32.saturating_pow(self.failures.saturating_sub(1));
        match self.stage {
            Stage::Closed if self.silence >= pause.min(longest) => self.open(),
            Stage::Closed => {}
            _ if self.silence >= TICKS_TO_GIVE_UP => self.close(),
            Stage::Ready if self.silence == TICKS_TO_PING => self.ping(),
            _ => {}
        }
    }

    pub fn publish(&mut self, topic_name: &str, payload: &[u8], retain: bool) {
        if self.stage == Stage::Ready {
            self.send(&Packet::Publish(Publish {
                dup: false,
                qospid: QosPid::AtMostOnce,
                retain,
                topic_name,
                payload,
            }));
        }
    }

    /// The answer shows that the relay has all that was sent before.
    pub fn ping(&mut self) {
        self.pings += 1;
        self.send(&Packet::Pingreq);
    }

    pub fn is_confirmed(&self) -> bool {
        self.stage == Stage::Ready && self.pings == 0
    }

    /// A socket's message may hold several packets, or part of one.
    pub fn receive(&mut self, bytes: &[u8], subscriptions: &[String]) -> Vec<Delivery> {
        let (mut unread, mut deliveries) = (std::mem::take(&mut self.unread), Vec::new());
        unread.extend_from_slice(bytes);
        let mut rest = &unread[..];
        while self.stage != Stage::Closed && self.stage != Stage::Opening {
            self.silence = 0;
            let skipped = self.skipping.min(rest.len());
            (rest, self.skipping) = (&rest[skipped..], self.skipping - skipped);
            match packet_length(rest) {
                Some(length) if length > MAX_PACKET => self.skipping = length,
                Some(length) if length <= rest.len() => {
                    deliveries.extend(self.read(&rest[..length], subscriptions));
                    rest = &rest[length..];
                }
                _ => {
                    self.unread = rest.to_vec();
                    break;
                }
            }
        }
        deliveries
    }

    fn read(&mut self, bytes: &[u8], subscriptions: &[String]) -> Option<Delivery> {
        // The decoder panics on some malformed packets, so it gets only the shapes that a relay
        // has reason to send: CONNACK, PUBLISH at QoS 0, SUBACK and PINGRESP.
        let ([0x20, 2, ..] | [0x30 | 0x31, ..] | [0x90, 2..=127, ..] | [0xD0, 0]) = bytes else {
            return None;
        };
        match (mqttrs::decode_slice(bytes).ok()??, self.stage) {
            (Packet::Connack(it), Stage::Greeting) if it.code == ConnectReturnCode::Accepted => {
                let topics = subscriptions.iter().map(|topic| SubscribeTopic {
                    topic_path: topic.clone(),
                    qos: QoS::AtMostOnce,
                });
                self.stage = Stage::CatchingUp;
                self.send(&Subscribe::new(Pid::new(), topics.collect()).into());
            }
            (Packet::Connack(_), Stage::Greeting) => self.close(),
            (Packet::Suback(_), Stage::CatchingUp) => self.ping(),
            (Packet::Pingresp, Stage::CatchingUp | Stage::Ready) => {
                (self.stage, self.failures) = (Stage::Ready, 0);
                self.pings = self.pings.saturating_sub(1);
            }
            (Packet::Publish(publish), stage) => {
                return Some(Delivery {
                    topic: publish.topic_name.to_owned(),
                    payload: publish.payload.to_vec(),
                    is_kept: stage != Stage::Ready,
                });
            }
            _ => {}
        }
        None
    }

    fn send(&mut self, packet: &Packet<'_>) {
        let mut bytes = [0; MAX_PACKET];
        if mqttrs::encode_slice(packet, &mut bytes).is_ok()
            && let Some(packet) = packet_length(&bytes).and_then(|length| bytes.get(..length))
        {
            self.commands.push(Command::Send(packet.to_vec()));
        }
    }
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
