//! Devices on a [`Broker`], with one clock.

use battleship::{
    engines::live::{
        Client, Code, Connectivity, Entropy, Key, Message, Offer, RelayAddress, RoundEnd,
        RoundStage, Series, Session, SocketEvent, TICK_MS, TimeControl,
    },
    rules::{Cell, Fleet, Hits, Rules, Shape},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IteratorRandom};

use crate::broker::{Broker, Socket};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const RULES: Rules = Rules::standard(Shape::THREE, Hits::Named);

pub struct Device {
    pub series: Option<Series>,
    pub client: Client,
    /// Everything that its client has handed over.
    pub heard: Vec<Message>,
    /// A closed page neither hears nor ticks.
    pub is_open: bool,
}

pub struct Network {
    pub devices: Vec<Device>,
    /// Each player's private key.
    pub secrets: Vec<Key>,
    pub broker: Broker,
    pub now: u64,
    pub rng: Rng,
}

impl Network {
    /// With only the host, who has no fleet yet.
    pub fn new(rules: Rules, time_control: TimeControl, seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let (secret, now) = (rng.random(), 1_000_000);
        let host = Series::invite("Alice".into(), rules, time_control, secret, now);
        let (devices, secrets, broker) = (Vec::new(), vec![secret], Broker::new(seed));
        let mut network = Self {
            devices,
            secrets,
            broker,
            now,
            rng,
        };
        network.add(host.code(), Some(host));
        network
    }

    /// With the host's fleet hidden, and no guest.
    pub fn inviting(rules: Rules, time_control: TimeControl, seed: u64) -> Self {
        let mut network = Self::new(rules, time_control, seed);
        network.hide(HOST);
        network
    }

    /// With both seated, and their fleets hidden.
    pub fn paired(rules: Rules, seed: u64) -> Self {
        Self::inviting(rules, TimeControl::Untimed, seed).with_guest()
    }

    pub fn with_guest(mut self) -> Self {
        self.join("Bobby");
        self.run();
        self
    }

    /// After each has fired so many times.
    pub fn after(mut self, turns: usize) -> Self {
        for device in [GUEST, HOST].repeat(turns) {
            self.fire(device);
            self.run();
        }
        self
    }

    pub fn add(&mut self, code: Code, series: Option<Series>) -> usize {
        let client = self.client(code, series.as_ref());
        self.devices.push(Device {
            series,
            client,
            heard: Vec::new(),
            is_open: true,
        });
        self.broker.sockets.push(Socket::default());
        self.devices.len() - 1
    }

    pub fn offer(&self) -> Offer {
        self.series(HOST).offer().clone()
    }

    pub fn join(&mut self, name: &str) -> usize {
        let secret = self.rng.random();
        self.secrets.push(secret);
        let series = Series::join(self.offer(), name.into(), secret, self.now);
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

    pub fn end(&self, device: usize) -> Option<RoundEnd> {
        self.stage(device).end()
    }

    pub fn connectivity(&self, device: usize) -> Connectivity {
        self.devices[device].client.connectivity()
    }

    pub fn change<T>(&mut self, device: usize, change: impl FnOnce(&mut Series, u64) -> T) -> T {
        let Device { series, client, .. } = &mut self.devices[device];
        let series = series.as_mut().unwrap();
        let outcome = change(series, self.now);
        client.follow(series, self.now);
        outcome
    }

    pub fn hide(&mut self, device: usize) {
        let rules = self.offer().rules;
        let fleet = Fleet::random(rules.shape, rules.touching, &mut self.rng);
        let secret = self.rng.random();
        self.change(device, |it, now| it.hide(fleet, secret, now))
            .unwrap();
    }

    /// Fires at random, if it is that device's shot.
    pub fn fire(&mut self, device: usize) {
        if self.stage(device) == RoundStage::OwnShot {
            let cells = volley(self.devices[device].series.as_ref().unwrap(), &mut self.rng);
            self.change(device, |it, now| it.fire(&cells, now)).unwrap();
        }
    }

    /// The page opens again from these saved bytes.
    pub fn reload_from(&mut self, device: usize, saved: &[u8]) {
        let series = Series::from_bytes(saved).unwrap();
        let client = self.client(series.code(), Some(&series));
        self.broker.disconnect(device);
        self.devices[device] = Device {
            series: Some(series),
            client,
            heard: Vec::new(),
            is_open: true,
        };
    }

    pub fn reload(&mut self, device: usize) {
        let before = self.series(device).clone();
        self.reload_from(device, &before.to_bytes());
        assert_eq!(*self.series(device), before);
    }

    pub fn close_page(&mut self, device: usize) {
        self.broker.disconnect(device);
        self.devices[device].is_open = false;
    }

    pub fn set_online(&mut self, device: usize, is_online: bool) {
        self.broker.sockets[device].is_offline = !is_online;
        match is_online {
            true => self.devices[device].client.wake(self.now),
            false => self.broker.hang_up(device),
        }
    }

    pub fn tick(&mut self) {
        self.now += u64::from(TICK_MS);
        for device in self.devices.iter_mut().filter(|it| it.is_open) {
            device.client.tick(self.now);
        }
    }

    pub fn wait(&mut self, seconds: u32) {
        self.run();
        for _ in 0..seconds * 1000 / TICK_MS {
            self.tick();
            self.run();
        }
    }

    /// Carries out what the devices want, and delivers one message. Returns whether there was one.
    pub fn step(&mut self) -> bool {
        for (number, device) in self
            .devices
            .iter_mut()
            .enumerate()
            .filter(|it| it.1.is_open)
        {
            for (_, command) in device.client.commands() {
                self.broker.obey(number, command);
            }
        }
        let event = self.broker.next_event();
        event
            .map(|(device, event)| self.handle(device, &event))
            .is_some()
    }

    /// Until nothing more happens without time passing.
    pub fn run(&mut self) {
        while self.step() {}
    }

    pub fn handle(&mut self, device: usize, event: &SocketEvent) {
        let Device {
            series,
            client,
            heard,
            ..
        } = &mut self.devices[device];
        for message in client.handle(0, event, self.now) {
            if let Some(series) = series {
                series.hear(&message, self.now);
                client.follow(series, self.now);
            }
            heard.push(message);
        }
    }

    fn client(&mut self, code: Code, series: Option<&Series>) -> Client {
        Client::new(code, series, &relay(), entropy(&mut self.rng), self.now)
    }
}

pub fn relay() -> [RelayAddress; 1] {
    ["ws://ann:s%2Fcret@localhost/mqtt".parse().unwrap()]
}

pub fn entropy(rng: &mut Rng) -> Entropy {
    let mut rng = Rng::seed_from_u64(rng.random());
    Box::new(move || rng.random())
}

/// A legal volley, at random.
pub fn volley(series: &Series, rng: &mut Rng) -> Vec<Cell> {
    let log = series.round().log();
    let open = log.known_to(log.turn()).open_cells();
    open.iter().sample(rng, log.next_turn().shots)
}

/// The other's update, as a page that has only just connected would get it.
pub fn update_from(other: &Series, now: u64) -> Message {
    Message::Update {
        update: other.update(),
        connected_since: now,
    }
}
