//! A series as it is saved: in the encoding of its messages, in hexadecimal. Version 2 only adds
//! fields at the end, so what version 1 saved reads as it is.

use super::{
    super::{Departure, Moves, Offer, Role, Round, wire},
    Guest, Rejection, Seating, Series, Timing, Wins,
};

impl Series {
    pub fn to_bytes(&self) -> Vec<u8> {
        let guest = self
            .guest
            .as_ref()
            .map(|it| [&it.key, it.name.as_bytes()].concat());
        let previous = self.previous.as_ref().map(Moves::to_bytes);
        let wins = [self.earlier_wins.own, self.earlier_wins.opponent].map(u16::to_be_bytes);
        let Timing {
            hidden_at,
            since,
            fired_late,
            missed_turns,
        } = self.timing;
        let seat = [
            (self.role() == Role::Guest).into(),
            self.rejection.map_or(0, |rejection| rejection as u8),
            self.has_left.into(),
            self.opponents_departure.to_byte(),
        ];
        wire::pack(&[
            &self.offer.to_bytes(),
            &guest.unwrap_or_default(),
            &self.secret,
            &self.round.to_bytes(),
            &previous.unwrap_or_default(),
            wins.as_flattened(),
            &hidden_at.to_be_bytes(),
            &seat,
            since.map(u64::to_be_bytes).as_slice().as_flattened(),
            &[
                self.is_with_stranger.into(),
                fired_late.into(),
                missed_turns,
            ],
        ])
    }

    /// The round is replayed, with the checks that play uses.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [
            offer,
            guest,
            secret,
            round,
            previous,
            wins,
            hidden_at,
            seat,
            since,
            flags,
        ] = wire::unpack(bytes)?;
        let [is_guest, rejection, has_left, departure] = wire::fixed(seat)?;
        let [is_with_stranger, fired_late, missed_turns] = wire::fixed(flags).unwrap_or_default();
        let guest = match guest.split_first_chunk() {
            Some((&key, name)) => Some(Guest {
                key,
                name: wire::text(name)?,
            }),
            None => None,
        };
        let (offer, wins) = (Offer::from_bytes(offer)?, wire::fixed::<4>(wins)?);
        let [own, opponent] = [0, 2].map(|at| u16::from_be_bytes([wins[at], wins[at + 1]]));
        let role = if is_guest == 0 {
            Role::Host
        } else {
            Role::Guest
        };
        let series = Self {
            is_with_stranger: is_with_stranger != 0,
            rejection: Rejection::from_repr(rejection.into()),
            round: Round::from_bytes(round, offer.code(), offer.rules, role)?,
            previous: Moves::from_bytes(previous),
            earlier_wins: Wins { own, opponent },
            timing: Timing {
                hidden_at: u64::from_be_bytes(wire::fixed(hidden_at)?),
                since: wire::fixed(since).map(u64::from_be_bytes),
                fired_late: fired_late != 0,
                missed_turns,
            },
            has_left: has_left != 0,
            opponents_departure: Departure::from_byte(departure)?,
            ..Self::new(offer, role, guest, wire::fixed(secret)?, 0)
        };
        (series.guest.is_none() == (series.seating() == Seating::Open)).then_some(series)
    }
}

impl TryFrom<String> for Series {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = hex::decode(text).ok();
        let series = bytes.and_then(|bytes| Self::from_bytes(&bytes));
        series.ok_or("not a series")
    }
}

impl From<Series> for String {
    fn from(series: Series) -> Self {
        hex::encode(series.to_bytes())
    }
}
