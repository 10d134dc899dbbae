//! One relay: MQTT 3.1.1 over a socket that may fail at any time.

use mqttrs::{
    Connect, LastWill, Packet, Pid, Protocol, Publish, QoS, QosPid, Subscribe, SubscribeTopic,
};

use super::{
    SocketCommand,
    address::Login,
    packets::{self, Delivery, Incoming, PacketReader},
};

/// A background tab may tick only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 600;
/// A relay that is silent for so long gets a ping.
pub const QUIET_MS: u64 = 6000;
/// How long the relay has to answer a ping.
pub const REPLY_MS: u64 = 6000;
const GREETING_MS: u64 = 10_000;
/// A connection that lasts this long clears the relay's record of failures.
const STABLE_MS: u64 = 10_000;
const FIRST_PAUSE_MS: u64 = 500;
/// The longest pause in the first tries at the only relay, which may just be restarting.
const EAGER_PAUSE_MS: u64 = 2000;
const EAGER_TRIES: u32 = 30;
const LONGEST_PAUSE_MS: u64 = 16_000;
/// A relay that drops so many connections in a row, soon after taking them, is refusing.
const DROPS_TO_REFUSAL: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Opening,
    Greeting,
    Subscribing,
    Ready {
        since: u64,
    },
    /// Waiting to try again.
    Closed {
        since: u64,
    },
}

#[derive(Debug)]
pub struct Connection {
    login: Option<Login>,
    step: Step,
    pub commands: Vec<SocketCommand>,
    reader: PacketReader,
    heard_at: u64,
    /// When to give the socket up, unless the relay is heard first.
    deadline: Option<u64>,
    /// Pings that the relay has yet to answer.
    pings: u32,
    failures: u32,
    drops: u32,
}

impl Connection {
    pub fn new(login: Option<Login>, now: u64) -> Self {
        Self {
            login,
            step: Step::Opening,
            commands: vec![SocketCommand::Open],
            reader: PacketReader::default(),
            heard_at: now,
            deadline: Some(now + GREETING_MS),
            pings: 0,
            failures: 0,
            drops: 0,
        }
    }

    pub fn reopen(&mut self, now: u64) {
        let (failures, drops) = (self.failures, self.drops);
        *self = Self {
            failures,
            drops,
            ..Self::new(self.login.take(), now)
        };
    }

    /// `will` is a topic and the payload that the relay sends there if the socket is lost.
    pub fn greet(&mut self, client_id: &str, will: Option<&(String, Vec<u8>)>) {
        self.step = Step::Greeting;
        let login = self.login.clone();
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
            username: login.as_ref().map(|login| &login.name[..]),
            password: login.as_ref().and_then(|login| login.password.as_deref()),
        }));
    }

    /// The socket has been lost, or is given up.
    pub fn close(&mut self, now: u64) {
        match self.step {
            Step::Closed { .. } => return,
            Step::Ready { since } if now.saturating_sub(since) >= STABLE_MS => {
                (self.failures, self.drops) = (0, 0);
                return self.reopen(now);
            }
            Step::Opening => self.drops = 0,
            _ => self.drops = self.drops.saturating_add(1),
        }
        self.failures = self.failures.saturating_add(1);
        (self.step, self.deadline) = (Step::Closed { since: now }, None);
        self.commands = vec![SocketCommand::Close];
    }

    pub fn tick(&mut self, another_is_ready: bool, now: u64) {
        let is_eager = !another_is_ready && self.drops == 0 && self.failures < EAGER_TRIES;
        let longest = if is_eager {
            EAGER_PAUSE_MS
        } else {
            LONGEST_PAUSE_MS
        };
        let pause = (FIRST_PAUSE_MS << self.failures.saturating_sub(1).min(8)).min(longest);
        match self.step {
            Step::Closed { since } if now.abs_diff(since) >= pause => self.reopen(now),
            _ if self.deadline.is_some_and(|deadline| now >= deadline) => self.close(now),
            Step::Ready { since } if self.drops > 0 && now.abs_diff(since) >= STABLE_MS => {
                self.drops = 0;
            }
            _ if self.pings == 0 && self.quiet_for(now) >= QUIET_MS => self.ping(now + REPLY_MS),
            _ => {}
        }
    }

    pub fn publish(&mut self, topic_name: &str, payload: &[u8], retain: bool) {
        if self.ready_since().is_some() {
            let qospid = QosPid::AtMostOnce;
            self.send(&Packet::Publish(Publish {
                dup: false,
                qospid,
                retain,
                topic_name,
                payload,
            }));
        }
    }

    /// The answer shows that the socket is alive, and that the relay has all that was sent before.
    pub fn ping(&mut self, deadline: u64) {
        if self.ready_since().is_some() {
            self.pings += 1;
            self.deadline = Some(self.deadline.map_or(deadline, |it| it.min(deadline)));
            self.send(&Packet::Pingreq);
        }
    }

    pub fn ready_since(&self) -> Option<u64> {
        match self.step {
            Step::Ready { since } => Some(since),
            _ => None,
        }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.step, Step::Closed { .. })
    }

    pub fn is_refusing(&self) -> bool {
        self.drops >= DROPS_TO_REFUSAL
    }

    pub fn awaits_pong(&self) -> bool {
        self.pings > 0
    }

    pub fn quiet_for(&self, now: u64) -> u64 {
        now.abs_diff(self.heard_at)
    }

    pub fn receive(&mut self, bytes: &[u8], subscriptions: &[String], now: u64) -> Vec<Delivery> {
        let mut deliveries = Vec::new();
        for packet in self.reader.read(bytes) {
            match (packet, self.step) {
                (_, Step::Opening | Step::Closed { .. }) => break,
                (Incoming::Accepted, Step::Greeting) => {
                    self.step = Step::Subscribing;
                    self.subscribe(subscriptions);
                }
                (Incoming::Subscribed, Step::Subscribing) => self.step = Step::Ready { since: now },
                (Incoming::Refused, Step::Greeting | Step::Subscribing) => {
                    self.close(now);
                    self.drops = self.drops.max(DROPS_TO_REFUSAL);
                }
                (Incoming::Pong, _) => self.pings = self.pings.saturating_sub(1),
                (Incoming::Published(delivery), _) => deliveries.push(delivery),
                _ => {}
            }
        }
        if self.ready_since().is_some() {
            self.heard_at = now;
            self.deadline = self.awaits_pong().then_some(now + REPLY_MS);
        }
        deliveries
    }

    pub fn subscribe(&mut self, topics: &[String]) {
        let topics = topics.iter().map(|topic| SubscribeTopic {
            topic_path: topic.clone(),
            qos: QoS::AtMostOnce,
        });
        self.send(&Subscribe::new(Pid::new(), topics.collect()).into());
    }

    fn send(&mut self, packet: &Packet<'_>) {
        self.commands
            .extend(packets::encode(packet).map(SocketCommand::Send));
    }
}
