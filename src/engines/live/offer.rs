//! An invitation to play live. Its code is a hash of all of it, so nobody else can alter it.

use super::{Code, Key, sealing, wire};
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The host's name, as it was sent.
    pub host: String,
    pub rules: Rules,
    /// When it was made, in milliseconds since 1970.
    pub date: u64,
    pub(super) host_key: Key,
}

impl Offer {
    pub const LIFE_MS: u64 = 24 * 60 * 60 * 1000;

    pub fn code(&self) -> Code {
        Code::of(&sealing::hash("code", &[&self.to_bytes()]))
    }

    pub fn has_expired(&self, now: u64) -> bool {
        now.saturating_sub(self.date) > Self::LIFE_MS
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let rules = self.rules.to_codes();
        let (date, name) = (self.date.to_be_bytes(), self.host.as_str());
        wire::pack(&[&self.host_key, &rules, &date, name.as_bytes()])
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [host_key, rules, date, name] = wire::unpack(bytes)?[..] else {
            return None;
        };
        Some(Self {
            host: read_name(name)?,
            rules: Rules::from_codes(rules)?,
            date: u64::from_be_bytes(wire::fixed(date)?),
            host_key: wire::fixed(host_key)?,
        })
    }
}

pub(super) fn read_name(bytes: &[u8]) -> Option<String> {
    str::from_utf8(bytes).ok().map(str::to_owned)
}
