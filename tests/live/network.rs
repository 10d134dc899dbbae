//! Devices and an MQTT relay in memory, on a seeded network that drops, repeats and reorders.

use battleship::{
    engines::live::{Client, Code, Command, Message, Offer, RoundStage, Series},
    rules::{Cell, Fleet, Hits, Rules, Shape},
};
use mqttrs::{Connack, ConnectReturnCode, Packet, Publish, QosPid, Suback};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::SliceRandom};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const RULES: Rules = Rules::standard(Shape::THREE, Hits::Named);

pub struct Device {
    pub series: Option<Series>,
    pub client: Client,
    /// Everything that its client has handed over.
    pub heard: Vec<Message>,
    pub is_online: bool,
    subscriptions: Vec<String>,
    will: Option<(String, Vec<u8>)>,
}

pub struct Network {
    pub devices: Vec<Device>,
    pub retained: Vec<(String, Vec<u8>)>,
    /// Every packet that a device has sent.
    pub wire: Vec<Vec<u8>>,
    /// The chance that a message is dropped, and that it is delivered again later.
    pub badness: f64,
    pub rng: Rng,
    in_flight: Vec<(usize, Vec<u8>)>,
}

impl Network {
    /// With only the host, who has no fleet yet.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut network = Self {
            devices: Vec::new(),
            retained: Vec::new(),
            wire: Vec::new(),
            badness: 0.0,
            rng: Rng::seed_from_u64(seed),
            in_flight: Vec::new(),
        };
        let host = Series::invite("Alice".into(), rules, 0, network.rng.random());
        network.add(host.code(), Some(host));
        network
    }

    /// With both seated, and their fleets hidden.
    pub fn paired(rules: Rules, seed: u64) -> Self {
        let mut network = Self::new(rules, seed);
        network.hide(HOST);
        network.join("Bobby");
        network.settle();
        network
    }

    pub fn add(&mut self, code: Code, series: Option<Series>) -> usize {
        let client = self.client(code, series.as_ref());
        self.devices.push(Device {
            series,
            client,
            heard: Vec::new(),
            is_online: true,
            subscriptions: Vec::new(),
            will: None,
        });
        self.devices.len() - 1
    }

    pub fn offer(&self) -> Offer {
        self.series(HOST).offer().clone()
    }

    pub fn join(&mut self, name: &str) -> usize {
        let series = Series::join(self.offer(), name.into(), self.rng.random());
        let device = self.add(series.code(), Some(series));
        self.hide(device);
        device
    }

    pub fn series(&self, device: usize) -> &Series {
        self.devices[device].series.as_ref().unwrap()
    }

    pub fn stage(&self, device: usize) -> RoundStage {
        self.series(device).round().stage()
    }

    pub fn change<T>(&mut self, device: usize, change: impl FnOnce(&mut Series) -> T) -> T {
        let Device { series, client, .. } = &mut self.devices[device];
        let outcome = change(series.as_mut().unwrap());
        client.follow(series.as_ref());
        outcome
    }

    pub fn hide(&mut self, device: usize) {
        let rules = self.offer().rules;
        let fleet = Fleet::random(rules.shape, rules.touching, &mut self.rng);
        let salt = self.rng.random();
        self.change(device, |it| it.hide(fleet, salt, 0)).unwrap();
    }

    /// Fires at random, if it is that device's shot.
    pub fn fire(&mut self, device: usize) {
        if self.stage(device) == RoundStage::OwnShot {
            let cells = volley(self.devices[device].series.as_ref().unwrap(), &mut self.rng);
            self.change(device, |it| it.fire(&cells)).unwrap();
        }
    }

    pub fn play_round(&mut self) {
        for _ in 0..200 {
            for device in [HOST, GUEST] {
                self.fire(device);
                self.settle();
            }
        }
    }

    /// The page opens again from these saved bytes.
    pub fn reload_from(&mut self, device: usize, saved: &[u8]) {
        let series = Series::from_bytes(saved).unwrap();
        self.devices[device].client = self.client(series.code(), Some(&series));
        self.devices[device].series = Some(series);
    }

    pub fn reload(&mut self, device: usize) {
        let before = self.series(device).clone();
        self.reload_from(device, &before.to_bytes());
        assert_eq!(*self.series(device), before);
    }

    pub fn set_online(&mut self, device: usize, is_online: bool) {
        self.disconnect(device);
        self.devices[device].is_online = is_online;
        self.devices[device].client.reconnect();
    }

    pub fn restart_relay(&mut self) {
        self.retained.clear();
        self.in_flight.clear();
        for device in &mut self.devices {
            (device.subscriptions, device.will) = (Vec::new(), None);
            device.client.closed(0);
        }
    }

    pub fn tick(&mut self) {
        for device in &mut self.devices {
            device.client.tick();
        }
    }

    /// Carries out what the devices want, and delivers one message. Returns whether there was one.
    pub fn advance(&mut self) -> bool {
        for device in 0..self.devices.len() {
            while let commands = self.devices[device].client.commands()
                && !commands.is_empty()
            {
                for (_, command) in commands {
                    self.obey(device, command);
                }
            }
        }
        if self.in_flight.is_empty() {
            return false;
        }
        let next = match self.badness > 0.0 {
            true => self.rng.random_range(..self.in_flight.len()),
            false => 0,
        };
        let (device, packet) = self.in_flight.remove(next);
        if self.rng.random_bool(self.badness) {
            self.in_flight.push((device, packet.clone()));
        }
        if !self.rng.random_bool(self.badness) {
            self.deliver(device, &packet);
        }
        true
    }

    pub fn settle(&mut self) {
        while self.advance() {}
    }

    pub fn publish(&mut self, topic: &str, payload: &[u8], retain: bool) {
        if retain {
            self.retained.retain(|(other, _)| other != topic);
            let kept = (topic.to_owned(), payload.to_vec());
            self.retained.extend((!payload.is_empty()).then_some(kept));
        }
        for (number, device) in self.devices.iter().enumerate() {
            if device.subscriptions.iter().any(|it| matches(it, topic)) {
                self.in_flight.push((number, publication(topic, payload)));
            }
        }
    }

    pub fn deliver(&mut self, device: usize, bytes: &[u8]) {
        let device = &mut self.devices[device];
        for message in device.client.received(0, bytes) {
            device.series.iter_mut().for_each(|it| it.hear(&message));
            device.heard.push(message);
        }
        device.client.follow(device.series.as_ref());
    }

    fn client(&mut self, code: Code, series: Option<&Series>) -> Client {
        let mut rng = Rng::seed_from_u64(self.rng.random());
        Client::new(code, series, 1, Box::new(move || rng.random()))
    }

    fn disconnect(&mut self, device: usize) {
        self.in_flight.retain(|(to, _)| *to != device);
        self.devices[device].subscriptions.clear();
        if let Some((topic, payload)) = self.devices[device].will.take() {
            self.publish(&topic, &payload, false);
        }
    }

    fn obey(&mut self, device: usize, command: Command) {
        match command {
            _ if !self.devices[device].is_online => self.devices[device].client.closed(0),
            Command::Open => {
                self.disconnect(device);
                self.devices[device].client.opened(0);
            }
            Command::Send(bytes) => {
                self.serve(device, mqttrs::decode_slice(&bytes).unwrap().unwrap());
                self.wire.push(bytes);
            }
        }
    }

    fn serve(&mut self, device: usize, packet: Packet<'_>) {
        match packet {
            Packet::Connect(connect) => {
                let will = connect.last_will;
                self.devices[device].will = will.map(|it| (it.topic.into(), it.message.into()));
                let accepted = Connack {
                    session_present: false,
                    code: ConnectReturnCode::Accepted,
                };
                self.deliver(device, &encode(accepted.into()));
            }
            Packet::Subscribe(subscribe) => {
                let filters = subscribe.topics.into_iter().map(|it| it.topic_path);
                let filters: Vec<String> = filters.collect();
                self.devices[device].subscriptions = filters.clone();
                self.deliver(device, &encode(Suback::new(subscribe.pid, vec![]).into()));
                for (topic, payload) in self.retained.clone() {
                    if filters.iter().any(|filter| matches(filter, &topic)) {
                        self.deliver(device, &publication(&topic, &payload));
                    }
                }
            }
            Packet::Pingreq => self.deliver(device, &encode(Packet::Pingresp)),
            Packet::Publish(_) if self.rng.random_bool(self.badness) => {}
            Packet::Publish(it) => self.publish(it.topic_name, it.payload, it.retain),
            other => panic!("a client sent {other:?}"),
        }
    }
}

/// A legal volley, at random.
pub fn volley(series: &Series, rng: &mut Rng) -> Vec<Cell> {
    let log = series.round().log();
    let mut open: Vec<Cell> = log.known_to(log.turn()).open_cells().iter().collect();
    open.shuffle(rng);
    open[..log.next_turn().shots].to_vec()
}

pub fn publication(topic_name: &str, payload: &[u8]) -> Vec<u8> {
    encode(Packet::Publish(Publish {
        dup: false,
        qospid: QosPid::AtMostOnce,
        retain: false,
        topic_name,
        payload,
    }))
}

fn encode(packet: Packet<'_>) -> Vec<u8> {
    let mut bytes = vec![0; 1 << 14];
    let length = mqttrs::encode_slice(&packet, &mut bytes).unwrap();
    bytes[..length].to_vec()
}

fn matches(filter: &str, topic: &str) -> bool {
    filter == topic
        || filter
            .strip_suffix('+')
            .is_some_and(|it| topic.starts_with(it))
}
