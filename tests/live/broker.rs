//! An MQTT relay in memory, on a seeded network that drops, repeats and reorders.

use std::collections::{BTreeMap, VecDeque};

use battleship::engines::live::{SocketCommand, SocketEvent};
use mqttrs::{Packet, Publish, QosPid};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    Working,
    Down,
    RefusesLogin,
    RefusesSubscriptions,
    IgnoresPublishes,
    DisconnectsOnPublish,
    /// It keeps the retained messages back until [`Broker::hand_over`].
    SlowToHandOver,
}

#[derive(Default)]
pub struct Socket {
    pub is_offline: bool,
    /// It stays open, and carries nothing.
    pub is_dead: bool,
    pub times_opened: usize,
    pub login: Option<(String, Vec<u8>)>,
    subscriptions: Vec<String>,
    will: Option<(String, Vec<u8>)>,
}

pub struct Broker {
    pub manner: Manner,
    pub sockets: Vec<Socket>,
    pub retained: BTreeMap<String, Vec<u8>>,
    /// Every packet that it has been sent.
    pub wire: Vec<Vec<u8>>,
    /// The chance that a message is dropped, and that it is delivered again later.
    pub badness: f64,
    rng: Rng,
    /// What the relay itself says comes first, and is never lost.
    replies: VecDeque<(usize, SocketEvent)>,
    in_flight: VecDeque<(usize, Vec<u8>)>,
}

impl Broker {
    pub fn new(seed: u64) -> Self {
        Self {
            manner: Manner::Working,
            sockets: Vec::new(),
            retained: BTreeMap::new(),
            wire: Vec::new(),
            badness: 0.0,
            rng: Rng::seed_from_u64(!seed),
            replies: VecDeque::new(),
            in_flight: VecDeque::new(),
        }
    }

    /// The next thing to happen to a socket.
    pub fn next_event(&mut self) -> Option<(usize, SocketEvent)> {
        while self.replies.is_empty() && !self.in_flight.is_empty() {
            let reach = if self.badness > 0.0 {
                self.in_flight.len()
            } else {
                1
            };
            let (to, packet) = self.in_flight.remove(self.rng.random_range(..reach))?;
            if self.rng.random_bool(self.badness) {
                self.in_flight.push_back((to, packet.clone()));
            }
            if !self.rng.random_bool(self.badness) && !self.sockets[to].is_dead {
                self.reply(to, &packet);
            }
        }
        self.replies.pop_front()
    }

    pub fn obey(&mut self, socket: usize, command: SocketCommand) {
        let is_cut_off = self.sockets[socket].is_offline || self.manner == Manner::Down;
        match command {
            SocketCommand::Open => {
                self.disconnect(socket);
                self.sockets[socket].times_opened += 1;
                let event = if is_cut_off {
                    SocketEvent::Closed
                } else {
                    SocketEvent::Opened
                };
                self.replies.push_back((socket, event));
            }
            SocketCommand::Close => self.disconnect(socket),
            SocketCommand::Send(_) if is_cut_off || self.sockets[socket].is_dead => {}
            SocketCommand::Send(bytes) => {
                self.serve(socket, mqttrs::decode_slice(&bytes).unwrap().unwrap());
                self.wire.push(bytes);
            }
        }
    }

    pub fn publish(&mut self, topic: &str, payload: &[u8], retain: bool) {
        if retain && payload.is_empty() {
            self.retained.remove(topic);
        } else if retain {
            self.retained.insert(topic.into(), payload.into());
        }
        for (number, socket) in self.sockets.iter().enumerate() {
            if socket.listens_to(topic) {
                self.in_flight
                    .push_back((number, publication(topic, payload, false)));
            }
        }
    }

    pub fn hand_over(&mut self, socket: usize) {
        for (topic, payload) in self.retained.clone() {
            if self.sockets[socket].listens_to(&topic) {
                self.reply(socket, &publication(&topic, &payload, true));
            }
        }
    }

    /// Closes a socket, and tells its page.
    pub fn hang_up(&mut self, socket: usize) {
        self.disconnect(socket);
        self.replies.push_back((socket, SocketEvent::Closed));
    }

    /// It comes back empty, and sends no last wills.
    pub fn restart(&mut self) {
        self.retained.clear();
        for socket in 0..self.sockets.len() {
            self.sockets[socket].will = None;
            self.hang_up(socket);
        }
    }

    pub fn disconnect(&mut self, socket: usize) {
        self.in_flight.retain(|(to, _)| *to != socket);
        self.replies.retain(|(to, _)| *to != socket);
        self.sockets[socket].subscriptions.clear();
        if let Some((topic, payload)) = self.sockets[socket].will.take() {
            self.publish(&topic, &payload, false);
        }
    }

    fn reply(&mut self, socket: usize, bytes: &[u8]) {
        self.replies
            .push_back((socket, SocketEvent::Received(bytes.into())));
    }

    fn serve(&mut self, socket: usize, packet: Packet<'_>) {
        match (packet, self.manner) {
            (Packet::Connect(_), Manner::RefusesLogin) => self.reply(socket, &[0x20, 2, 0, 5]),
            (Packet::Connect(connect), _) => {
                let (will, login) = (connect.last_will, connect.username.zip(connect.password));
                self.sockets[socket].will = will.map(|it| (it.topic.into(), it.message.into()));
                self.sockets[socket].login = login.map(|it| (it.0.into(), it.1.into()));
                self.reply(socket, &[0x20, 2, 0, 0]);
            }
            (Packet::Subscribe(_), Manner::RefusesSubscriptions) => {
                self.reply(socket, &[0x90, 4, 0, 1, 0, 0x80]);
            }
            (Packet::Subscribe(subscribe), manner) => {
                let filters = subscribe.topics.into_iter().map(|it| it.topic_path);
                self.sockets[socket].subscriptions = filters.collect();
                self.reply(socket, &[0x90, 3, 0, 1, 0]);
                if manner != Manner::SlowToHandOver {
                    self.hand_over(socket);
                }
            }
            (Packet::Pingreq, _) => self.reply(socket, &[0xD0, 0]),
            (Packet::Publish(_), Manner::IgnoresPublishes) => {}
            (Packet::Publish(_), Manner::DisconnectsOnPublish) => self.hang_up(socket),
            (Packet::Publish(_), _) if self.rng.random_bool(self.badness) => {}
            (Packet::Publish(it), _) => self.publish(it.topic_name, it.payload, it.retain),
            (other, _) => panic!("a page sent {other:?}"),
        }
    }
}

impl Socket {
    fn listens_to(&self, topic: &str) -> bool {
        self.subscriptions.iter().any(|filter| {
            let room = filter.strip_suffix('+');
            filter == topic || room.is_some_and(|room| topic.starts_with(room))
        })
    }
}

pub fn publication(topic_name: &str, payload: &[u8], retain: bool) -> Vec<u8> {
    let qospid = QosPid::AtMostOnce;
    let packet = Packet::Publish(Publish {
        dup: false,
        qospid,
        retain,
        topic_name,
        payload,
    });
    let mut bytes = vec![0; payload.len() + 200];
    let length = mqttrs::encode_slice(&packet, &mut bytes).unwrap();
    bytes.truncate(length);
    bytes
}
