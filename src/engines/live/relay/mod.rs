//! Talks to all of a site's relays at once, so that one that works is enough.

mod address;
mod connection;
mod packets;

pub use address::{NotARelay, RelayAddress};
use connection::QUIET_MS;
pub(super) use connection::{Connection, REPLY_MS};
pub(super) use packets::Delivery;

use super::{
    Key,
    crypto::{self, Nonce},
};

/// How often a [`Session`] wants to be ticked.
pub const TICK_MS: u32 = 500;
/// A page that has heard no relay for so long was frozen or cut off, even if its socket is open.
const BREAK_MS: u64 = 15_000;
/// How long a socket has to prove that it outlived the page's sleep.
const WAKING_MS: u64 = 2000;

/// A source of random bytes that is fit for cryptography.
pub type Entropy = Box<dyn FnMut() -> Key + Send>;

/// What the owner of a relay's socket is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Close any socket that this relay has, and then open a new one.
    Open,
    Send(Vec<u8>),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    /// Or it could not be opened.
    Closed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RelayState {
    #[default]
    Connecting,
    /// No relay works, and one has turned this page away or will not keep its messages.
    Refused,
    /// With no break since then.
    Connected { since: u64 },
}

/// Something that talks through the relays. Its owner runs a socket for each, by its place in the
/// list, and carries out the [`Session::commands`] after every other call.
pub trait Session {
    type Heard;

    fn handle(&mut self, relay: usize, event: &SocketEvent, now: u64) -> Vec<Self::Heard>;

    /// Every [`TICK_MS`].
    fn tick(&mut self, now: u64);

    /// For when the page wakes or the network changes, after which a dead socket may look open.
    fn wake(&mut self, now: u64);

    fn commands(&mut self) -> Vec<(usize, SocketCommand)>;
}

pub(super) struct Relays {
    pub connections: Vec<Connection>,
    subscriptions: Vec<String>,
    /// A topic, and what the relays say there when they lose this page.
    will: Option<(String, Vec<u8>)>,
    entropy: Entropy,
    pub connected_since: Option<u64>,
    /// When a relay was last heard.
    pub heard_at: u64,
}

impl Relays {
    pub fn new(addresses: &[RelayAddress], entropy: Entropy, now: u64) -> Self {
        let connect = |address: &RelayAddress| Connection::new(address.login.clone(), now);
        Self {
            connections: addresses.iter().map(connect).collect(),
            subscriptions: Vec::new(),
            will: None,
            entropy,
            connected_since: None,
            heard_at: now,
        }
    }

    /// It takes new connections, because a last will can be set only on connecting.
    pub fn listen(
        &mut self,
        subscriptions: Vec<String>,
        will: Option<(String, Vec<u8>)>,
        now: u64,
    ) {
        (self.subscriptions, self.will) = (subscriptions, will);
        self.connections.iter_mut().for_each(|it| it.reopen(now));
    }

    /// Subscribes again, which has each relay hand over what it keeps once more.
    pub fn ask_again(&mut self) {
        let ready = self
            .connections
            .iter_mut()
            .filter(|it| it.ready_since().is_some());
        ready.for_each(|it| it.subscribe(&self.subscriptions));
    }

    pub fn nonce(&mut self) -> Nonce {
        crypto::shortened(&(self.entropy)())
    }

    pub fn handle(&mut self, relay: usize, event: &SocketEvent, now: u64) -> Vec<Delivery> {
        let Some(connection) = self.connections.get_mut(relay) else {
            return Vec::new();
        };
        let mut deliveries = Vec::new();
        match event {
            SocketEvent::Opened => {
                // MQTT promises to take an id of 23 characters.
                let id = hex::encode(&(self.entropy)()[..11]);
                connection.greet(&id, self.will.as_ref());
            }
            SocketEvent::Closed => self.retreat(relay, now),
            SocketEvent::Received(bytes) => {
                deliveries = connection.receive(bytes, &self.subscriptions, now);
                if connection.ready_since().is_some() {
                    let is_unbroken = now.abs_diff(self.heard_at) < BREAK_MS;
                    self.connected_since =
                        self.connected_since.filter(|_| is_unbroken).or(Some(now));
                    self.heard_at = now;
                }
            }
        }
        deliveries
    }

    pub fn tick(&mut self, now: u64) {
        let was_ready = self.is_ready();
        self.connections
            .iter_mut()
            .for_each(|it| it.tick(was_ready, now));
        if was_ready {
            self.note_loss();
        }
    }

    pub fn wake(&mut self, now: u64) {
        for connection in &mut self.connections {
            match connection.ready_since() {
                Some(_) if connection.quiet_for(now) <= QUIET_MS + WAKING_MS => {
                    connection.ping(now + WAKING_MS);
                }
                _ => connection.reopen(now),
            }
        }
        self.note_loss();
    }

    /// Gives up a relay's socket. The pause before the next grows unless this one had lasted.
    pub fn retreat(&mut self, relay: usize, now: u64) {
        if let Some(connection) = self.connections.get_mut(relay) {
            connection.close(now);
        }
        self.note_loss();
    }

    /// Says something that the relays are not to keep.
    pub fn announce(&mut self, topic: &str, payload: &[u8]) {
        for connection in &mut self.connections {
            connection.publish(topic, payload, false);
        }
    }

    pub fn commands(&mut self) -> Vec<(usize, SocketCommand)> {
        let mut commands = Vec::new();
        for (relay, connection) in self.connections.iter_mut().enumerate() {
            commands.extend(connection.commands.drain(..).map(|it| (relay, it)));
        }
        commands
    }

    pub fn state(&self) -> RelayState {
        let works = |it: &Connection| it.ready_since().is_some() && !it.is_refusing();
        match self.connected_since {
            Some(since) if self.connections.iter().any(works) => RelayState::Connected { since },
            _ if self.connections.iter().any(Connection::is_refusing) => RelayState::Refused,
            _ => RelayState::Connecting,
        }
    }

    pub fn is_ready(&self) -> bool {
        self.connections.iter().any(|it| it.ready_since().is_some())
    }

    fn note_loss(&mut self) {
        self.connected_since = self.connected_since.filter(|_| self.is_ready());
    }
}
