//! An invitation to play live. Its code is a hash of all of it, so nobody else can alter it.

use serde::{Deserialize, Serialize};

use super::{Code, DAY_MS, Key, crypto, wire};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TimeControl {
    #[default]
    Untimed,
    /// Each turn has [`TURN_MS`](super::TURN_MS).
    Timed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The host's name, as it was sent.
    pub host: String,
    pub rules: Rules,
    pub time_control: TimeControl,
    /// When it was made.
    pub date: u64,
    pub(super) host_key: Key,
}

/// What the host says has become of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferState {
    Open,
    /// By the guest with this public key.
    Taken(Key),
    Withdrawn,
}

impl Offer {
    pub fn code(&self) -> Code {
        Code::of(&crypto::hash("code", &[&self.to_bytes()]))
    }

    /// Whether it is too late for a guest to accept it.
    pub fn has_expired(&self, now: u64) -> bool {
        now.saturating_sub(self.date) > DAY_MS
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (rules, date) = (self.rules.to_codes(), self.date.to_be_bytes());
        let mut fields: Vec<&[u8]> = vec![&self.host_key, &rules, &date, self.host.as_bytes()];
        if self.time_control == TimeControl::Timed {
            fields.push(&[1]);
        }
        wire::pack(&fields)
    }

    /// `None` if it is malformed, or no game can have its rules.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [host_key, rules, date, name, clock] = wire::unpack(bytes)?;
        Some(Self {
            host: wire::text(name)?,
            rules: Rules::from_codes(rules)?,
            time_control: match clock {
                [] => TimeControl::Untimed,
                [1] => TimeControl::Timed,
                _ => return None,
            },
            date: u64::from_be_bytes(wire::fixed(date)?),
            host_key: wire::fixed(host_key)?,
        })
    }
}

impl OfferState {
    pub(super) fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Open => &[],
            Self::Taken(key) => key,
            Self::Withdrawn => &[0],
        }
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [] => Some(Self::Open),
            [0] => Some(Self::Withdrawn),
            key => wire::fixed(key).map(Self::Taken),
        }
    }
}
