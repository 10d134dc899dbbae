//! Keeps every relay up to date with one series, and finds out whether the opponent is there.

mod hearing;
mod heartbeat;
mod retention;

use heartbeat::{Beat, Pulse};
pub use heartbeat::{Presence, Reaction};
use retention::Retention;

use super::{
    Code, Departure, Entropy, Message, RelayAddress, RelayState, RoundStage, Seating, Series,
    Session, SocketCommand, SocketEvent, Update,
    relay::{Connection, REPLY_MS, Relays},
    topics::{Retained, Topics},
};

/// How long a relay has to hand over what it kept. MQTT marks no end to that.
const RETAINED_MS: u64 = 1000;
/// How often a visitor asks for an invitation that has not come. A cluster can fail to deliver one
/// that is published just as it is asked for.
const ASKING_MS: u64 = 3000;

/// What a page knows of its connection to one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Connectivity {
    pub relay: RelayState,
    pub presence: Presence,
    /// Whether a relay is known to have this player's invitation, or their request for the seat.
    pub is_on_relay: bool,
    /// Whether a relay has been heard after [`Series::opponents_deadline`].
    pub is_overdue: bool,
    /// Whether the series has expired, and a relay has had time to say otherwise.
    pub is_abandoned: bool,
    /// Whether the last word from the other side was in a later version of the protocol.
    pub needs_update: bool,
}

/// A [`Session`] that must also be told of each saved change: see [`Client::follow`].
pub struct Client {
    code: Code,
    relays: Relays,
    topics: Topics,
    /// As it was last saved.
    series: Option<Series>,
    wanted: Vec<Retained>,
    /// For each relay.
    retention: Vec<Retention>,
    /// Whether the series was loaded, and a relay may yet bring moves that the save has lost.
    may_be_behind: bool,
    /// Such moves. Nothing is published until the series has taken them up.
    lost: Option<Update>,
    /// When a visitor last asked for the invitation. `None` once it has come.
    asked_at: Option<u64>,
    pulse: Pulse,
    last_reaction: Option<u64>,
    is_on_relay: bool,
    needs_update: bool,
}

impl Client {
    /// With no series, it only looks at the invitation.
    pub fn new(
        code: Code,
        series: Option<&Series>,
        relays: &[RelayAddress],
        entropy: Entropy,
        now: u64,
    ) -> Self {
        let mut client = Self {
            code,
            relays: Relays::new(relays, entropy, now),
            topics: Topics::new(code, series),
            series: None,
            wanted: Vec::new(),
            retention: relays.iter().map(|_| Retention::default()).collect(),
            may_be_behind: series.is_some_and(|series| {
                series.seating() == Seating::Seated && series.round().own_fleet().is_some()
            }),
            lost: None,
            asked_at: series.is_none().then_some(now),
            pulse: Pulse::default(),
            last_reaction: None,
            is_on_relay: false,
            needs_update: false,
        };
        client.listen(now);
        if let Some(series) = series {
            client.follow(series, now);
        }
        client
    }

    /// Publishes what is new in the series, which must have been saved first.
    pub fn follow(&mut self, series: &Series, now: u64) {
        if self.series.as_ref() == Some(series) {
            return;
        }
        let topics = Topics::new(self.code, Some(series));
        if topics != self.topics {
            self.topics = topics;
            self.listen(now);
        }
        if series.round().stage() == RoundStage::OpponentsAnswer {
            self.pulse.expect_reply(now);
        }
        self.lost.take_if(|update| !series.is_behind(update));
        self.wanted = self.topics.retained(series);
        self.series = Some(series.clone());
        self.publish(now);
    }

    pub fn code(&self) -> Code {
        self.code
    }

    /// Whether it only looks at an invitation.
    pub fn is_visitor(&self) -> bool {
        self.series.is_none()
    }

    pub fn react(&mut self, reaction: Reaction) {
        self.send(Beat::Reaction(reaction));
    }

    pub fn connectivity(&self) -> Connectivity {
        let refuses = |kept: &Retention| self.wanted.iter().any(|it| kept.refuses(it));
        let relay = match self.relays.state() {
            RelayState::Connected { .. } if self.ready().all(|(_, kept)| refuses(kept)) => {
                RelayState::Refused
            }
            state => state,
        };
        let is_connected = matches!(relay, RelayState::Connected { .. });
        Connectivity {
            relay,
            presence: if is_connected {
                self.pulse.presence
            } else {
                Presence::Unknown
            },
            is_on_relay: self.is_on_relay,
            is_overdue: is_connected
                && self.deadline().is_some_and(|it| self.relays.heard_at >= it),
            is_abandoned: is_connected && self.is_abandoned(),
            needs_update: self.needs_update,
        }
    }

    /// Whether this player has left, and each relay that can be reached has their last word.
    pub fn is_done(&self) -> bool {
        let has_left =
            |series: &Series| series.has_left() && series.update().departure == Departure::Left;
        let knows = |(connection, kept): (&Connection, &Retention)| {
            let has_all = self.wanted.iter().all(|it| kept.has(it));
            connection.is_closed() || (has_all && !connection.awaits_pong())
        };
        let mut relays = self.relays.connections.iter().zip(&self.retention);
        self.series.as_ref().is_some_and(has_left) && self.relays.is_ready() && relays.all(knows)
    }

    fn ready(&self) -> impl Iterator<Item = (&Connection, &Retention)> {
        let relays = self.relays.connections.iter().zip(&self.retention);
        relays.filter(|(connection, _)| connection.ready_since().is_some())
    }

    fn deadline(&self) -> Option<u64> {
        self.series
            .as_ref()?
            .opponents_deadline(self.relays.connected_since?)
    }

    fn is_abandoned(&self) -> bool {
        let connected = self.series.as_ref().zip(self.relays.connected_since);
        connected.is_some_and(|(series, since)| series.is_abandoned(since, self.relays.heard_at))
    }

    fn listen(&mut self, now: u64) {
        let will = self.encrypted(Beat::Gone);
        self.relays.listen(self.topics.subscriptions(), will, now);
    }

    fn publish(&mut self, now: u64) {
        // The player's own update is the last of what is wanted.
        let has_caught_up = |(connection, kept): (&Connection, &Retention)| {
            let has_waited = connection
                .ready_since()
                .is_some_and(|it| now.abs_diff(it) >= RETAINED_MS);
            has_waited || self.wanted.last().is_some_and(|own| kept.has_heard(own))
        };
        self.may_be_behind = self.may_be_behind && !self.ready().any(has_caught_up);
        if self.may_be_behind || self.lost.is_some() {
            return;
        }
        let is_leaving = self.series.as_ref().is_some_and(Series::has_left);
        for (relay, kept) in self.retention.iter_mut().enumerate() {
            if self.relays.connections[relay].ready_since().is_none() {
                continue;
            }
            for Retained { channel, body } in
                self.wanted.iter().filter(|it| kept.take_turn(it, now))
            {
                let payload = body
                    .as_ref()
                    .map(|body| channel.encrypt(body, &self.relays.nonce()));
                let connection = &mut self.relays.connections[relay];
                connection.publish(&channel.topic, &payload.unwrap_or_default(), true);
                if is_leaving && body.is_none() {
                    connection.ping(now + REPLY_MS);
                }
            }
        }
    }

    /// Does whatever has fallen due.
    fn catch_up(&mut self, now: u64) {
        let series = self.series.as_ref().filter(|_| self.relays.is_ready());
        if let Some(series) = series.filter(|series| !series.opponent_has_left()) {
            let [_, heard] = heartbeat::progress(series);
            let is_asking = series.seating() == Seating::Asked;
            if self.pulse.take_answer(now) {
                self.send(Beat::Answer(heard));
            }
            if self.pulse.take_call(now) {
                self.send(Beat::Call(heard));
                // A host acknowledges a request only by seating its sender.
                if is_asking {
                    self.retention.iter_mut().for_each(Retention::doubt);
                }
            }
        }
        self.publish(now);
    }

    /// Its topic and payload. `None` until there is an opponent.
    fn encrypted(&mut self, beat: Beat) -> Option<(String, Vec<u8>)> {
        let channel = self.topics.own_beat()?;
        let payload = channel.encrypt(&beat.to_bytes(), &self.relays.nonce());
        Some((channel.topic.clone(), payload))
    }

    fn send(&mut self, beat: Beat) {
        if let Some((topic, payload)) = self.encrypted(beat) {
            self.relays.announce(&topic, &payload);
        }
    }
}

impl Session for Client {
    type Heard = Message;

    fn handle(&mut self, relay: usize, event: &SocketEvent, now: u64) -> Vec<Message> {
        if let (SocketEvent::Opened, Some(kept)) = (event, self.retention.get_mut(relay)) {
            *kept = Retention::default();
        }
        let was_ready = self.relays.is_ready();
        let deliveries = self.relays.handle(relay, event, now);
        if !was_ready && self.relays.is_ready() {
            self.pulse = Pulse::default();
        }
        let messages = deliveries
            .iter()
            .filter_map(|it| self.hear(relay, it, now))
            .collect();
        self.catch_up(now);
        messages
    }

    fn tick(&mut self, now: u64) {
        self.relays.tick(now);
        if self
            .asked_at
            .is_some_and(|at| now.abs_diff(at) >= ASKING_MS)
        {
            self.asked_at = Some(now);
            self.relays.ask_again();
        }
        // A socket can look open when it is dead, and then the silence is not the opponent's.
        if self
            .deadline()
            .is_some_and(|it| self.relays.heard_at < it && it <= now)
        {
            for connection in &mut self.relays.connections {
                if !connection.awaits_pong() {
                    connection.ping(now + REPLY_MS);
                }
            }
        }
        self.catch_up(now);
    }

    fn wake(&mut self, now: u64) {
        self.relays.wake(now);
        self.pulse.expect_reply(now);
    }

    fn commands(&mut self) -> Vec<(usize, SocketCommand)> {
        self.relays.commands()
    }
}
