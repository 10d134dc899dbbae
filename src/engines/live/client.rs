//! Keeps every relay up to date with one series, and finds out whether the friend is there.

use super::{
    Code, Command, Message, Seating, Series,
    connection::{Connection, Delivery, Stage},
    mail::{Mailbox, Opened, Post},
    sealing::Nonce,
};

/// The kinds of heartbeat. A page answers a call at once, even while its timers are held back.
const CALL: u8 = 0;
const ANSWER: u8 = 1;
const GONE: u8 = 2;

const TICKS_TO_CALL: u32 = 4;
const TICKS_TO_AWAY: u32 = 12;
const TICKS_TO_REPEAT: u32 = 4;
const TICKS_TO_REPEAT_UNWATCHED: u32 = 20;

/// Only advice: no rule depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// No relay can be reached.
    #[default]
    Connecting,
    FriendAway,
    FriendHere,
}

/// A round's number, then the size of a part in it.
type Progress = [u8; 4];

struct Relay {
    connection: Connection,
    /// What has been published since it was last opened.
    posted: Vec<Post>,
}

/// Tell it what happens to each socket, call [`Client::tick`] on time and [`Client::follow`] after
/// each change to the series, and then carry out its [`Client::commands`].
pub struct Client {
    code: Code,
    mailbox: Mailbox,
    subscriptions: Vec<String>,
    relays: Vec<Relay>,
    random: Box<dyn FnMut() -> Nonce + Send>,
    posts: Vec<Post>,
    /// Whether the series has been left, so that the posts are its last.
    is_leaving: bool,
    /// Whether a message has been handed over since the series was last seen.
    is_stale: bool,
    said: Progress,
    heard: Progress,
    /// How much of what was said the friend last claimed to have.
    acknowledged: Progress,
    /// Ticks since the friend's last heartbeat.
    quiet: u32,
    /// Ticks since the posts last changed.
    waited: u32,
}

impl Client {
    pub const TICK_MS: u32 = 500;

    /// With no series, it only looks at the invitation. `random` must be fit for cryptography.
    pub fn new(
        code: Code,
        series: Option<&Series>,
        relays: usize,
        random: Box<dyn FnMut() -> [u8; 24] + Send>,
    ) -> Self {
        let mailbox = Mailbox::new(code, series);
        let relay = |_| Relay {
            connection: Connection::default(),
            posted: Vec::new(),
        };
        let mut client = Self {
            code,
            subscriptions: mailbox.subscriptions(),
            mailbox,
            relays: (0..relays).map(relay).collect(),
            random,
            posts: Vec::new(),
            is_leaving: false,
            is_stale: false,
            said: Progress::default(),
            heard: Progress::default(),
            acknowledged: Progress::default(),
            quiet: 0,
            waited: 0,
        };
        client.reconnect();
        client.follow(series);
        client
    }

    pub fn code(&self) -> Code {
        self.code
    }

    /// Publishes what is new in the series, which must have been saved first. Call it after
    /// hearing messages too, even if they changed nothing.
    pub fn follow(&mut self, series: Option<&Series>) {
        self.is_stale = false;
        let mailbox = Mailbox::new(self.code, series);
        if mailbox != self.mailbox {
            // A last will can be set only on connecting.
            (self.subscriptions, self.mailbox) = (mailbox.subscriptions(), mailbox);
            self.reconnect();
        }
        let Some(series) = series else {
            return self.posts.clear();
        };
        let round = series.round();
        let progress =
            |size: u16| (u32::from(round.number()) << 16 | u32::from(size)).to_be_bytes();
        let said = progress(round.mine().size());
        // A request is sealed anew each time, which would make it news each time.
        let is_asking_still =
            series.seating() == Seating::Asked && said == self.said && !series.has_left();
        if !is_asking_still {
            let posts = self.mailbox.posts(series, &(self.random)());
            if posts != self.posts {
                (self.posts, self.waited) = (posts, 0);
            }
        }
        (self.said, self.heard) = (said, progress(round.theirs().size()));
        self.is_leaving = series.has_left();
        self.publish();
    }

    /// For when the page wakes or the network changes, after which a dead socket may look open.
    pub fn reconnect(&mut self) {
        for relay in &mut self.relays {
            relay.connection.open();
        }
    }

    /// A relay's socket has opened.
    pub fn opened(&mut self, relay: usize) {
        // MQTT promises to take an id of 23 characters.
        let id = hex::encode(&(self.random)()[..11]);
        let will = self.beat(GONE);
        if let Some(relay) = self.relays.get_mut(relay) {
            let will = will.as_ref().map(|(topic, beat)| (&topic[..], &beat[..]));
            relay.connection.greet(&id, will);
            relay.posted.clear();
        }
    }

    /// A relay's socket has closed, or could not be opened.
    pub fn closed(&mut self, relay: usize) {
        if let Some(relay) = self.relays.get_mut(relay) {
            relay.connection.close();
        }
    }

    /// Returns the messages for the series to hear.
    pub fn received(&mut self, relay: usize, bytes: &[u8]) -> Vec<Message> {
        let was_connected = self.is_connected();
        let Some(Relay { connection, .. }) = self.relays.get_mut(relay) else {
            return Vec::new();
        };
        let mut messages = Vec::new();
        for delivery in connection.receive(bytes, &self.subscriptions) {
            messages.extend(self.open(&delivery));
        }
        self.is_stale |= !messages.is_empty();
        if !was_connected && self.is_connected() {
            self.quiet = TICKS_TO_AWAY - TICKS_TO_CALL;
            self.send_beat(CALL);
        }
        self.publish();
        messages
    }

    /// Every [`Client::TICK_MS`].
    pub fn tick(&mut self) {
        let is_connected = self.is_connected();
        for relay in &mut self.relays {
            relay.connection.tick(is_connected);
        }
        (self.quiet, self.waited) = (self.quiet.saturating_add(1), self.waited.wrapping_add(1));
        if self.quiet.is_multiple_of(TICKS_TO_CALL) {
            self.send_beat(CALL);
        }
        let interval = match self.presence() {
            Presence::FriendHere => TICKS_TO_REPEAT,
            _ => TICKS_TO_REPEAT_UNWATCHED,
        };
        if self.acknowledged < self.said && self.waited.is_multiple_of(interval) {
            self.repeat();
        }
    }

    /// Each with the number of its relay.
    pub fn commands(&mut self) -> Vec<(usize, Command)> {
        let mut commands = Vec::new();
        for (number, relay) in self.relays.iter_mut().enumerate() {
            commands.extend(relay.connection.commands.drain(..).map(|it| (number, it)));
        }
        commands
    }

    pub fn presence(&self) -> Presence {
        match self.is_connected() {
            false => Presence::Connecting,
            true if self.quiet < TICKS_TO_AWAY => Presence::FriendHere,
            true => Presence::FriendAway,
        }
    }

    /// Whether the series has been left, and each relay that can be reached has its last posts.
    pub fn is_done(&self) -> bool {
        let is_settled = |it: &Relay| {
            it.connection.stage == Stage::Closed
                || (it.connection.is_confirmed() && it.posted == self.posts)
        };
        self.is_leaving && self.is_connected() && self.relays.iter().all(is_settled)
    }

    fn is_connected(&self) -> bool {
        let mut relays = self.relays.iter();
        relays.any(|relay| relay.connection.stage == Stage::Ready)
    }

    fn open(&mut self, delivery: &Delivery) -> Option<Message> {
        match self.mailbox.open(&delivery.topic, &delivery.payload)? {
            Opened::Message(message) => match *message {
                Message::OwnLetter(_) if !delivery.is_kept => None,
                message => Some(message),
            },
            Opened::Beat(beat) => {
                let (&kind, heard) = beat.split_first()?;
                if kind == GONE {
                    self.quiet = TICKS_TO_AWAY + TICKS_TO_CALL - 1;
                } else {
                    (self.quiet, self.acknowledged) = (0, heard.try_into().ok()?);
                }
                if kind == CALL {
                    self.send_beat(ANSWER);
                }
                None
            }
        }
    }

    fn repeat(&mut self) {
        for relay in &mut self.relays {
            relay.posted.retain(|post| post.body.is_none());
        }
        self.publish();
    }

    fn publish(&mut self) {
        let is_due =
            |it: &&mut Relay| it.connection.stage == Stage::Ready && it.posted != self.posts;
        for relay in self
            .relays
            .iter_mut()
            .filter(|it| !self.is_stale && is_due(it))
        {
            for post in self.posts.iter().filter(|it| !relay.posted.contains(it)) {
                let Post { channel, body } = post;
                let sealed = body.as_ref().map(|it| channel.seal(it, &(self.random)()));
                let payload = sealed.unwrap_or_default();
                relay.connection.publish(&channel.topic, &payload, true);
            }
            relay.posted.clone_from(&self.posts);
            if self.is_leaving {
                relay.connection.ping();
            }
        }
    }

    /// Its topic and payload. `None` until there is a friend.
    fn beat(&mut self, kind: u8) -> Option<(String, Vec<u8>)> {
        let channel = self.mailbox.own_beat()?;
        let sealed = channel.seal(&[&[kind], &self.heard[..]].concat(), &(self.random)());
        Some((channel.topic.clone(), sealed))
    }

    fn send_beat(&mut self, kind: u8) {
        if let Some((topic, beat)) = self.beat(kind) {
            for relay in &mut self.relays {
                relay.connection.publish(&topic, &beat, false);
            }
        }
    }
}
