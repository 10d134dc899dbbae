//! Whether the opponent is there, and the short messages that find it out.

use strum::{EnumIs, FromRepr, VariantArray};

use super::super::Series;

/// A page calls after so long without a word from the opponent.
const IDLE_MS: u64 = 6000;
/// The same, while it is waiting for the answer to a shot or a call.
const EXPECTING_MS: u64 = 2000;
/// The same, while they are away. They will call when they are back.
const AWAY_MS: u64 = 20_000;
const UNANSWERED_MS: u64 = 3500;
const BETWEEN_ANSWERS_MS: u64 = 400;

/// Only advice: no result depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIs)]
pub enum Presence {
    #[default]
    Unknown,
    Here,
    Away {
        since: u64,
    },
}

/// All that players can say to each other. Each is sent as its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, VariantArray)]
pub enum Reaction {
    Hello,
    GoodShot,
    Ouch,
    SoClose,
    Thinking,
    GoodGame,
}

impl Reaction {
    /// At most one in so long is sent, and at most one is shown.
    pub const INTERVAL_MS: u64 = 3000;
}

/// A round's number, then the size of one player's moves in it. The later is the greater.
pub type Headway = [u8; 4];

/// This player's, and then the opponent's as this page has it.
pub fn progress(series: &Series) -> [Headway; 2] {
    let round = series.round();
    let sizes = [round.mine().size(), round.theirs().size()];
    sizes.map(|size| (u32::from(round.number()) << 16 | u32::from(size)).to_be_bytes())
}

/// A call and its answer each say how much the sender has of the other's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Call(Headway),
    Answer(Headway),
    /// The last will.
    Gone,
    Reaction(Reaction),
}

impl Beat {
    pub fn to_bytes(self) -> Vec<u8> {
        match self {
            Self::Call(heard) => [&[0], &heard[..]].concat(),
            Self::Answer(heard) => [&[1], &heard[..]].concat(),
            Self::Gone => vec![2],
            Self::Reaction(reaction) => vec![3, reaction as u8],
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0, heard @ ..] => heard.try_into().ok().map(Self::Call),
            [1, heard @ ..] => heard.try_into().ok().map(Self::Answer),
            [2, ..] => Some(Self::Gone),
            &[3, number] => Reaction::from_repr(number.into()).map(Self::Reaction),
            _ => None,
        }
    }
}

/// When to call, and when to answer. Any message from the opponent shows that they are there, so
/// a brisk game needs no heartbeat at all.
#[derive(Debug, Default)]
pub struct Pulse {
    pub presence: Presence,
    next_call: u64,
    /// When the first call that is still unanswered went out.
    called_at: Option<u64>,
    next_answer: u64,
    pub owes_answer: bool,
}

impl Pulse {
    pub fn hear_opponent(&mut self, now: u64) {
        (self.presence, self.called_at, self.next_call) = (Presence::Here, None, now + IDLE_MS);
    }

    /// The will of an old socket can come after the call of a new one, so it is checked.
    pub fn hear_will(&mut self, now: u64) {
        self.mark_away(now);
        self.next_call = self.next_call.min(now + BETWEEN_ANSWERS_MS);
    }

    pub fn expect_reply(&mut self, now: u64) {
        self.next_call = self.next_call.min(now + EXPECTING_MS);
    }

    /// Returns whether to call now.
    pub fn take_call(&mut self, now: u64) -> bool {
        if self
            .called_at
            .is_some_and(|at| now.abs_diff(at) >= UNANSWERED_MS)
        {
            self.mark_away(now);
        }
        // A call that is too far ahead means that the clock has been set back.
        let is_due = !(now + 1..=now + AWAY_MS).contains(&self.next_call);
        if is_due {
            let is_away = self.presence.is_away();
            self.next_call = now + if is_away { AWAY_MS } else { EXPECTING_MS };
            self.called_at.get_or_insert(now);
        }
        is_due
    }

    /// Returns whether to answer now. That needs no timer, which a hidden tab may hold back.
    pub fn take_answer(&mut self, now: u64) -> bool {
        let is_due =
            self.owes_answer && !(now + 1..=now + BETWEEN_ANSWERS_MS).contains(&self.next_answer);
        if is_due {
            (self.owes_answer, self.next_answer) = (false, now + BETWEEN_ANSWERS_MS);
        }
        is_due
    }

    fn mark_away(&mut self, now: u64) {
        if !self.presence.is_away() {
            self.presence = Presence::Away { since: now };
        }
    }
}
