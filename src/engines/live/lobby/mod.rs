//! Finds a stranger who wants the same game.
//!
//! Seekers knock at whoever they hear. Of two who have heard each other, the lower key proposes and
//! the higher accepts. One who is waiting for a reply holds any proposal from below until it
//! has one. Waits only run upwards, so they cannot form a circle.

mod crowd;
mod signal;

use crowd::{Allowance, Crowd};
use signal::{LobbyTopics, Signal};

use super::{
    DealtName, Entropy, Key, RelayAddress, RelayState, Series, Session, SocketCommand, SocketEvent,
    crypto, relay::Relays,
};
use crate::rules::Rules;

const ANNOUNCE_MS: u64 = 2000;
/// How long a proposal binds its sender. A knock or proposal is held for half of that, so that an
/// acceptance arrives in time.
const PROPOSAL_MS: u64 = 3000;
const MOST_HELD: usize = 16;
/// The socket stays open so long after a match, for the acceptance to get out.
const LINGER_MS: u64 = 1000;

#[derive(Clone, Copy)]
enum Search {
    Free,
    Proposed { to: Key, exchanged: Key, at: u64 },
    Matched { at: u64 },
}

/// A knock or a proposal that has yet to be answered.
struct Held {
    signal: Signal,
    from: Key,
    at: u64,
}

/// How a search is going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LobbyReport {
    pub name: DealtName,
    pub relay: RelayState,
    /// About how many others are seeking the same game.
    pub others: usize,
}

/// A [`Session`] that hears one thing: the series with the stranger that it has found.
pub struct Seeker {
    rules: Rules,
    secret: Key,
    key: Key,
    topics: LobbyTopics,
    relays: Relays,
    search: Search,
    crowd: Crowd,
    held: Vec<Held>,
    announced_at: Option<u64>,
    /// Each bounds what a flood can cost. Past the first, the page leaves the relay for a while.
    messages: Allowance,
    key_exchanges: Allowance,
    knocks_at_newcomers: Allowance,
    knocks_at_regulars: Allowance,
    knocks_back: Allowance,
}

impl Seeker {
    /// `secret` is random, and new for each search.
    pub fn new(
        rules: Rules,
        secret: Key,
        relays: &[RelayAddress],
        entropy: Entropy,
        now: u64,
    ) -> Self {
        let (key, topics) = (crypto::public_key(secret), LobbyTopics::new(rules));
        let mut relays = Relays::new(relays, entropy, now);
        let will = (topics.everyone(), Signal::Gone.to_bytes(&key));
        relays.listen(vec![topics.everyone(), topics.one(&key)], Some(will), now);
        Self {
            rules,
            secret,
            key,
            topics,
            relays,
            search: Search::Free,
            crowd: Crowd::default(),
            held: Vec::new(),
            announced_at: None,
            messages: Allowance::of(2000),
            key_exchanges: Allowance::of(10),
            knocks_at_newcomers: Allowance::of(5),
            knocks_at_regulars: Allowance::of(10),
            knocks_back: Allowance::of(10),
        }
    }

    pub fn report(&self) -> LobbyReport {
        LobbyReport {
            name: DealtName::of(&self.key),
            relay: self.relays.state(),
            others: self.crowd.regulars(),
        }
    }

    pub fn is_matched(&self) -> bool {
        matches!(self.search, Search::Matched { .. })
    }

    /// Whether it has found someone, and its sockets may be closed.
    pub fn is_done(&self, now: u64) -> bool {
        matches!(self.search, Search::Matched { at } if now.abs_diff(at) >= LINGER_MS)
    }

    fn hear(&mut self, signal: Signal, from: Key, is_direct: bool, now: u64) -> Option<Series> {
        match (signal, is_direct, self.search) {
            _ if from == self.key || self.is_matched() => {}
            (Signal::Seeking, false, search) => {
                let knocks = match self.crowd.hear(from, now) {
                    true => &mut self.knocks_at_regulars,
                    false => &mut self.knocks_at_newcomers,
                };
                if matches!(search, Search::Free) && knocks.spend(now) {
                    self.tell(&from, Signal::Knock);
                }
            }
            (Signal::Gone, false, search) => {
                self.crowd.remove(&from);
                self.held.retain(|held| held.from != from);
                if matches!(search, Search::Proposed { to, .. } if to == from) {
                    self.search = Search::Free;
                }
            }
            (Signal::Knock, true, Search::Free)
                if from < self.key && self.knocks_back.spend(now) =>
            {
                self.tell(&from, Signal::Knock)
            }
            (Signal::Knock, true, _) if from > self.key => self.hold(signal, from, now),
            (Signal::Proposal(_), true, _) if from < self.key => self.hold(signal, from, now),
            (_, true, Search::Proposed { to, exchanged, .. })
                if to == from && signal == Signal::acceptance(&exchanged) =>
            {
                return Some(self.match_with(from, exchanged, now));
            }
            _ => {}
        }
        None
    }

    fn hold(&mut self, signal: Signal, from: Key, at: u64) {
        self.held.retain(|held| held.from != from);
        if self.held.len() >= MOST_HELD {
            self.held.remove(0);
        }
        self.held.push(Held { signal, from, at });
    }

    /// While free, accepts a proposal, or else answers the latest knock with one.
    fn answer_held(&mut self, now: u64) -> Option<Series> {
        self.held
            .retain(|held| now.abs_diff(held.at) < PROPOSAL_MS / 2);
        while matches!(self.search, Search::Free)
            && !self.held.is_empty()
            && self.key_exchanges.spend(now)
        {
            let proposal = self.held.iter().rposition(|it| it.signal != Signal::Knock);
            let Held { signal, from, .. } =
                self.held.remove(proposal.unwrap_or(self.held.len() - 1));
            let exchanged = crypto::exchange(self.secret, from);
            if signal == Signal::Knock {
                self.tell(&from, Signal::proposal(&exchanged));
                self.search = Search::Proposed {
                    to: from,
                    exchanged,
                    at: now,
                };
            } else if signal == Signal::proposal(&exchanged) {
                self.tell(&from, Signal::acceptance(&exchanged));
                return Some(self.match_with(from, exchanged, now));
            }
        }
        None
    }

    fn match_with(&mut self, other: Key, exchanged: Key, now: u64) -> Series {
        self.search = Search::Matched { at: now };
        self.tell_everyone(Signal::Gone);
        Series::between_strangers(self.rules, self.key, other, exchanged, now)
    }

    fn announce_if_due(&mut self, now: u64) {
        let is_due = self
            .announced_at
            .is_none_or(|at| now.abs_diff(at) >= ANNOUNCE_MS);
        if !self.relays.is_ready() {
            self.announced_at = None;
        } else if is_due && !self.is_matched() {
            self.announced_at = Some(now);
            self.tell_everyone(Signal::Seeking);
        }
    }

    fn tell(&mut self, to: &Key, signal: Signal) {
        self.relays
            .announce(&self.topics.one(to), &signal.to_bytes(&self.key));
    }

    fn tell_everyone(&mut self, signal: Signal) {
        self.relays
            .announce(&self.topics.everyone(), &signal.to_bytes(&self.key));
    }
}

impl Session for Seeker {
    type Heard = Series;

    fn handle(&mut self, relay: usize, event: &SocketEvent, now: u64) -> Vec<Series> {
        if matches!(self.search, Search::Proposed { at, .. } if now.abs_diff(at) >= PROPOSAL_MS) {
            self.search = Search::Free;
        }
        let (everyone, mut found) = (self.topics.everyone(), Vec::new());
        for delivery in self.relays.handle(relay, event, now) {
            if !self.messages.spend(now) {
                self.relays.retreat(relay, now);
                break;
            }
            let read = Signal::from_bytes(&delivery.payload).filter(|_| !delivery.is_retained);
            if let Some((signal, from)) = read {
                found.extend(self.hear(signal, from, delivery.topic != everyone, now));
            }
        }
        found.extend(self.answer_held(now));
        self.announce_if_due(now);
        found
    }

    fn tick(&mut self, now: u64) {
        self.relays.tick(now);
        self.crowd.forget_stale(now);
        // In a rush everyone knocks at the same few newcomers, so this spreads the knocks.
        let [high, low, ..] = self.relays.nonce();
        let other = self
            .crowd
            .any_below(&self.key, u16::from_be_bytes([high, low]));
        if let (Search::Free, Some(other)) = (self.search, other) {
            self.tell(&other, Signal::Knock);
        }
        self.announce_if_due(now);
    }

    fn wake(&mut self, now: u64) {
        self.relays.wake(now);
    }

    fn commands(&mut self) -> Vec<(usize, SocketCommand)> {
        self.relays.commands()
    }
}
