//! How two players come to share a series: by an invitation, or as strangers.

use super::{
    super::{
        Code, DealtName, Key, Moves, Nickname, Offer, OfferState, Role, TimeControl, crypto,
        round::Ruling, wire,
    },
    Series,
};
use crate::rules::Rules;

const REQUEST: &str = "request";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// The host has no guest yet.
    Open,
    /// The guest has asked for the seat.
    Asked,
    /// Another guest has it.
    Taken,
    /// The host took the invitation back before seating anyone.
    Withdrawn,
    Seated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub(super) enum Rejection {
    Taken = 1,
    Withdrawn = 2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Guest {
    pub key: Key,
    pub name: String,
}

impl Series {
    /// A host's, with no fleet yet. `secret` is random.
    pub fn invite(
        host: String,
        rules: Rules,
        time_control: TimeControl,
        secret: Key,
        now: u64,
    ) -> Self {
        let host_key = crypto::public_key(secret);
        let offer = Offer {
            host,
            rules,
            time_control,
            date: now,
            host_key,
        };
        Self::new(offer, Role::Host, None, secret, now)
    }

    /// A guest's. It asks for the seat once it has a fleet. `secret` is random.
    pub fn join(offer: Offer, name: String, secret: Key, now: u64) -> Self {
        let key = crypto::public_key(secret);
        let shared = pair_secret(offer.code(), &key, crypto::exchange(secret, offer.host_key));
        Self::new(offer, Role::Guest, Some(Guest { key, name }), shared, now)
    }

    /// Between the holders of two public keys, of which the lower is the host's.
    pub(in super::super) fn between_strangers(
        rules: Rules,
        own: Key,
        other: Key,
        exchanged: Key,
        now: u64,
    ) -> Self {
        let offer = Offer {
            host: String::new(),
            rules,
            time_control: TimeControl::Timed,
            date: 0,
            host_key: own.min(other),
        };
        let role = if own < other { Role::Host } else { Role::Guest };
        let guest = Guest {
            key: own.max(other),
            name: String::new(),
        };
        let shared = pair_secret(offer.code(), &guest.key, exchanged);
        Self {
            is_with_stranger: true,
            ..Self::new(offer, role, Some(guest), shared, now)
        }
    }

    pub fn is_with_stranger(&self) -> bool {
        self.is_with_stranger
    }

    pub fn seating(&self) -> Seating {
        let has_met = self.is_with_stranger || self.round.number() > 0;
        match (self.role(), self.rejection) {
            _ if has_met || self.opponent_is_in_round() => Seating::Seated,
            (Role::Host, _) => Seating::Open,
            (Role::Guest, None) => Seating::Asked,
            (Role::Guest, Some(Rejection::Taken)) => Seating::Taken,
            (Role::Guest, Some(Rejection::Withdrawn)) => Seating::Withdrawn,
        }
    }

    /// `None` for the guest while the seat is open.
    pub fn name(&self, role: Role) -> Option<Nickname<'_>> {
        let host = || DealtName::of(&self.offer.host_key);
        Some(match (role, self.is_with_stranger) {
            (Role::Host, false) => Nickname::Typed(&self.offer.host),
            (Role::Host, true) => Nickname::Dealt(host()),
            (Role::Guest, false) => Nickname::Typed(&self.guest.as_ref()?.name),
            (Role::Guest, true) => {
                Nickname::Dealt(DealtName::of(self.guests_key()?).unlike(host()))
            }
        })
    }

    pub(in super::super) fn guests_key(&self) -> Option<&Key> {
        self.guest.as_ref().map(|guest| &guest.key)
    }

    /// What only the two players know. `None` until there are two.
    pub(in super::super) fn shared_secret(&self) -> Option<&Key> {
        self.guest.as_ref().map(|_| &self.secret)
    }

    /// A guest's key, with their commitment and name for the host's eyes alone.
    pub(in super::super) fn request(&self) -> Option<Vec<u8>> {
        let (guest, commitment) = (self.guest.as_ref()?, &self.round.mine().commitment);
        let request = [commitment, guest.name.as_bytes()].concat();
        // The same request must give the same bytes, or it would be news each time.
        let nonce = crypto::shortened(&crypto::hash("nonce", &[&self.secret, &request]));
        let encrypted = crypto::encrypt(&request_key(&self.secret), REQUEST, &nonce, &request);
        (!commitment.is_empty()).then(|| wire::pack(&[&guest.key, &encrypted]))
    }

    /// Anyone with the code could have said it, so the host's own update overrules it.
    pub(super) fn hear_of_seat(&mut self, state: OfferState) {
        if self.seating() == Seating::Asked {
            self.rejection = match state {
                OfferState::Taken(key) if Some(&key) != self.guests_key() => Some(Rejection::Taken),
                OfferState::Withdrawn => Some(Rejection::Withdrawn),
                OfferState::Open | OfferState::Taken(_) => None,
            };
        }
    }

    /// Returns the guest, if the seat was open and their request is sound. It may have waited on
    /// the relay for longer than the offer lasted.
    pub(super) fn seat(&mut self, request: &[u8]) -> Option<&Guest> {
        if self.seating() != Seating::Open || self.has_left {
            return None;
        }
        let [key, encrypted] = wire::unpack(request)?;
        let key = wire::fixed(key)?;
        let shared = pair_secret(self.code(), &key, crypto::exchange(self.secret, key));
        let request = crypto::decrypt(&request_key(&shared), REQUEST, encrypted)?;
        let (commitment, name) = request.split_first_chunk::<32>()?;
        let name = wire::text(name)?;
        let moves = Moves {
            commitment: commitment.to_vec(),
            ..Moves::default()
        };
        self.secret = shared;
        self.round.hear(&moves, Ruling::CannotTell);
        Some(self.guest.insert(Guest { key, name }))
    }
}

fn pair_secret(code: Code, guest_key: &Key, exchanged: Key) -> Key {
    crypto::hash("pair", &[code.as_bytes(), guest_key, &exchanged])
}

fn request_key(shared: &Key) -> Key {
    crypto::hash("key", &[shared, REQUEST.as_bytes()])
}
