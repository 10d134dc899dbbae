//! One player's side of a live game: the invitation, the seat, and round after round.

use super::{Code, Key, Letter, Message, Offer, Part, Refused, Role, Round, offer, sealing, wire};
use crate::rules::{Cell, Fleet, Rules};

/// How long a series lasts after this player last hid a fleet.
const LIFE_MS: u64 = 30 * Offer::LIFE_MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// The host has no guest yet.
    Open,
    /// The guest has asked for the seat.
    Asked,
    /// Another guest has it.
    Taken,
    Seated,
}

/// How many games each of two friends has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub own: u16,
    pub friend: u16,
}

impl Wins {
    pub fn add(&mut self, is_own: bool) {
        let count = if is_own {
            &mut self.own
        } else {
            &mut self.friend
        };
        *count = count.saturating_add(1);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Guest {
    pub key: Key,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    code: Code,
    offer: Offer,
    role: Role,
    pub(super) guest: Option<Guest>,
    /// The host's private key until there is a guest, and then the secret that the two share.
    pub(super) secret: Key,
    round: Round,
    /// This player's part of the round before.
    previous: Option<Part>,
    earlier_wins: Wins,
    date: u64,
    is_refused: bool,
    has_left: bool,
    friend_has_left: bool,
}

impl Series {
    /// A host's, with no fleet yet. `now` is in milliseconds since 1970.
    pub fn invite(host: String, rules: Rules, now: u64, secret: Key) -> Self {
        let offer = Offer {
            host,
            rules,
            date: now,
            host_key: sealing::public_key(secret),
        };
        Self::new(offer, Role::Host, None, secret)
    }

    /// A guest's. It asks for the seat once it has a fleet.
    pub fn join(offer: Offer, name: String, secret: Key) -> Self {
        let key = sealing::public_key(secret);
        let shared = shared_secret(
            offer.code(),
            &key,
            sealing::exchange(secret, offer.host_key),
        );
        Self::new(offer, Role::Guest, Some(Guest { key, name }), shared)
    }

    fn new(offer: Offer, role: Role, guest: Option<Guest>, secret: Key) -> Self {
        let code = offer.code();
        Self {
            round: Round::new(code, offer.rules, role, 0),
            date: offer.date,
            code,
            offer,
            role,
            guest,
            secret,
            previous: None,
            earlier_wins: Wins::default(),
            is_refused: false,
            has_left: false,
            friend_has_left: false,
        }
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// When this player last hid a fleet.
    pub fn date(&self) -> u64 {
        self.date
    }

    /// `None` for the guest while the seat is open.
    pub fn name(&self, role: Role) -> Option<&str> {
        match role {
            Role::Host => Some(&self.offer.host),
            Role::Guest => self.guest.as_ref().map(|guest| &guest.name[..]),
        }
    }

    pub fn friend(&self) -> Option<&str> {
        self.name(self.role.other())
    }

    pub fn seating(&self) -> Seating {
        match self.role {
            _ if self.round.number() > 0 || self.friend_is_in_round() => Seating::Seated,
            Role::Host => Seating::Open,
            Role::Guest if self.is_refused => Seating::Taken,
            Role::Guest => Seating::Asked,
        }
    }

    pub fn wins(&self) -> Wins {
        let mut wins = self.earlier_wins;
        if let Some(winner) = self.round.credited() {
            wins.add(winner == self.round.side());
        }
        wins
    }

    /// Once it has, the series is kept only until the relays have been told.
    pub fn has_left(&self) -> bool {
        self.has_left
    }

    pub fn friend_has_left(&self) -> bool {
        self.friend_has_left
    }

    pub fn has_expired(&self, now: u64) -> bool {
        match self.seating() {
            Seating::Asked | Seating::Seated => now.saturating_sub(self.date) > LIFE_MS,
            Seating::Open | Seating::Taken => self.offer.has_expired(now),
        }
    }

    /// Orders two copies of one series: the later is the greater.
    pub fn progress(&self) -> (bool, u16, u16) {
        let said = self.round.mine().size() + self.round.theirs().size();
        (self.has_left, self.round.number(), said)
    }

    /// Commits to a fleet for this round.
    ///
    /// # Errors
    /// If one is hidden already, or this one breaks the rules.
    pub fn hide(&mut self, fleet: Fleet, salt: Key, now: u64) -> Result<(), Refused> {
        self.round.hide(fleet, salt)?;
        self.date = now;
        Ok(())
    }

    /// # Errors
    /// Unless it is this player's shot, and the volley is legal.
    pub fn fire(&mut self, cells: &[Cell]) -> Result<(), Refused> {
        self.round.fire(cells)
    }

    /// # Errors
    /// Unless a battle is under way.
    pub fn resign(&mut self) -> Result<(), Refused> {
        self.round.resign()
    }

    /// # Errors
    /// Unless the round has ended and passed the check.
    pub fn ask_rematch(&mut self) -> Result<(), Refused> {
        self.round.ask_rematch()?;
        self.begin_rematch();
        Ok(())
    }

    /// Ends the series, and resigns any battle that is under way.
    pub fn leave(&mut self) {
        _ = self.round.resign();
        self.has_left = true;
    }

    /// A message that is old, or is not for this player, changes nothing.
    pub fn hear(&mut self, message: &Message) {
        match (message, self.seating()) {
            (Message::Ask { key, sealed }, Seating::Open) => _ = self.seat(*key, sealed),
            (Message::Offer { seated, .. }, Seating::Asked) => {
                let own_key = self.guest.as_ref().map(|guest| guest.key);
                self.is_refused = seated.is_some() && *seated != own_key;
            }
            (Message::Letter(letter), _) if self.guest.is_some() => self.read(letter),
            (Message::OwnLetter(letter), _) => {
                if let Some(part) = letter.part_of(self.round.number()) {
                    self.round.recall(part);
                }
            }
            _ => {}
        }
    }

    /// All that this player has to say.
    pub fn letter(&self) -> Letter {
        Letter {
            round: self.round.number(),
            part: self.round.mine().clone(),
            previous: self.previous.clone().filter(|_| !self.friend_is_in_round()),
            has_left: self.has_left,
        }
    }

    fn friend_is_in_round(&self) -> bool {
        !self.round.theirs().commitment.is_empty()
    }

    /// Returns the guest, if their request is sound.
    fn seat(&mut self, key: Key, sealed: &[u8]) -> Option<&Guest> {
        let shared = shared_secret(self.code, &key, sealing::exchange(self.secret, key));
        let (name, commitment) = super::mail::open_request(&shared, sealed)?;
        let name = offer::read_name(&name)?;
        self.secret = shared;
        self.round.hear(&Part {
            commitment: commitment.to_vec(),
            ..Part::default()
        });
        Some(self.guest.insert(Guest { key, name }))
    }

    fn read(&mut self, letter: &Letter) {
        self.friend_has_left |= letter.has_left;
        // One letter can end a round and start the next.
        while let Some(part) = letter.part_of(self.round.number()) {
            self.round.hear(part);
            if !self.begin_rematch() {
                break;
            }
        }
    }

    /// Returns whether both have asked for it, so that it has begun.
    fn begin_rematch(&mut self) -> bool {
        let round = &self.round;
        let is_agreed =
            round.mine().wants_rematch && round.theirs().wants_rematch && round.allows_rematch();
        let Some(number) = round.number().checked_add(1).filter(|_| is_agreed) else {
            return false;
        };
        (self.earlier_wins, self.previous) = (self.wins(), Some(round.mine().clone()));
        self.round = Round::new(self.code, self.offer.rules, self.role, number);
        true
    }

    /// For saving. It holds the fleet and the keys in the clear.
    pub fn to_bytes(&self) -> Vec<u8> {
        let guest = self.guest.as_ref();
        let guest = guest.map(|it| [&it.key, it.name.as_bytes()].concat());
        let is_guest = self.role == Role::Guest;
        let flags = [
            is_guest,
            self.is_refused,
            self.has_left,
            self.friend_has_left,
        ];
        let previous = self.previous.as_ref().map(Part::to_bytes);
        wire::pack(&[
            &self.offer.to_bytes(),
            &guest.unwrap_or_default(),
            &self.secret,
            &self.round.to_bytes(),
            &previous.unwrap_or_default(),
            [self.earlier_wins.own, self.earlier_wins.friend]
                .map(u16::to_be_bytes)
                .as_flattened(),
            &self.date.to_be_bytes(),
            &flags.map(u8::from),
        ])
    }

    /// The round is replayed, with the checks that play uses.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [offer, guest, secret, round, previous, wins, date, flags] = wire::unpack(bytes)?[..]
        else {
            return None;
        };
        let [is_guest, is_refused, has_left, friend_has_left] =
            wire::fixed(flags)?.map(|it| it != 0);
        let guest = match guest.split_first_chunk() {
            Some((&key, name)) => {
                let name = offer::read_name(name)?;
                Some(Guest { key, name })
            }
            None => None,
        };
        let (offer, wins) = (Offer::from_bytes(offer)?, wire::fixed::<4>(wins)?);
        let [own, friend] = [0, 2].map(|at| u16::from_be_bytes([wins[at], wins[at + 1]]));
        let role = if is_guest { Role::Guest } else { Role::Host };
        let series = Self {
            round: Round::from_bytes(round, offer.code(), offer.rules, role)?,
            previous: Part::from_bytes(previous),
            earlier_wins: Wins { own, friend },
            date: u64::from_be_bytes(wire::fixed(date)?),
            is_refused,
            has_left,
            friend_has_left,
            ..Self::new(offer, role, guest, wire::fixed(secret)?)
        };
        (series.guest.is_none() == (series.seating() == Seating::Open)).then_some(series)
    }
}

fn shared_secret(code: Code, guest_key: &Key, exchanged: Key) -> Key {
    sealing::hash("pair", &[code.as_bytes(), guest_key, &exchanged])
}
