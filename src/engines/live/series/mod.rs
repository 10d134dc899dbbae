//! One player's side of a live game: the invitation, the seat, and round after round.

mod clock;
mod saved;
mod seating;

pub use clock::TURN_MS;
use clock::Timing;
pub use seating::Seating;
use seating::{Guest, Rejection};
use serde::{Deserialize, Serialize};

use super::{Code, Departure, Ending, Key, Message, Moves, Offer, Refused, Role, Round, Update};
use crate::rules::{Cell, Fleet};

/// How many games each of two players has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub own: u16,
    pub opponent: u16,
}

impl Wins {
    pub fn add(&mut self, is_own: bool) {
        let count = if is_own {
            &mut self.own
        } else {
            &mut self.opponent
        };
        *count = count.saturating_add(1);
    }
}

/// Its saved form holds the fleet and the keys in the clear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Series {
    offer: Offer,
    guest: Option<Guest>,
    /// The host's private key until there is a guest, and then the secret that the two share.
    secret: Key,
    is_with_stranger: bool,
    rejection: Option<Rejection>,
    round: Round,
    /// This player's moves in the round before.
    previous: Option<Moves>,
    earlier_wins: Wins,
    timing: Timing,
    has_left: bool,
    pub(super) opponents_departure: Departure,
}

impl Series {
    fn new(offer: Offer, role: Role, guest: Option<Guest>, secret: Key, now: u64) -> Self {
        Self {
            round: Round::new(offer.code(), offer.rules, role, 0),
            offer,
            guest,
            secret,
            is_with_stranger: false,
            rejection: None,
            previous: None,
            earlier_wins: Wins::default(),
            timing: Timing {
                hidden_at: now,
                since: Some(now),
                ..Timing::default()
            },
            has_left: false,
            opponents_departure: Departure::Staying,
        }
    }

    pub fn code(&self) -> Code {
        self.round.code
    }

    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    pub fn role(&self) -> Role {
        self.round.role
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn wins(&self) -> Wins {
        let mut wins = self.earlier_wins;
        if let Some(winner) = self.round.winner() {
            wins.add(winner == self.round.side());
        }
        wins
    }

    /// Once they have, the series is kept only until [`Client::is_done`](super::Client::is_done).
    pub fn has_left(&self) -> bool {
        self.has_left
    }

    pub fn opponent_has_left(&self) -> bool {
        self.opponents_departure != Departure::Staying
    }

    /// Whether nothing is under way, so that dropping the series would cost no game.
    pub fn is_finished(&self) -> bool {
        let is_over = self.round.stage().end().is_some();
        let is_refused = matches!(self.seating(), Seating::Taken | Seating::Withdrawn);
        is_over || is_refused || self.has_left || self.opponent_has_left()
    }

    /// Orders two copies of one series: the later is the greater.
    pub fn progress(&self) -> impl Ord + use<> {
        let moves = [self.round.mine(), self.round.theirs()].map(Moves::size);
        let heard = (self.opponents_departure, self.rejection.is_some());
        (self.has_left, self.round.number(), moves, heard)
    }

    /// Commits to a fleet for this round. `secret` is random, and new for each round.
    ///
    /// # Errors
    /// Unless the round is waiting for this player's fleet, and this one keeps the rules.
    pub fn hide(&mut self, fleet: Fleet, secret: Key, now: u64) -> Result<(), Refused> {
        self.timed(now, |series| series.round.hide(fleet, secret))?;
        self.timing.hidden_at = now;
        Ok(())
    }

    /// # Errors
    /// Unless it is this player's shot, and the volley is legal.
    pub fn fire(&mut self, cells: &[Cell], now: u64) -> Result<(), Refused> {
        let is_late = self.is_late(now);
        self.timed(now, |series| series.round.fire(cells))?;
        (self.timing.fired_late, self.timing.missed_turns) = (is_late, 0);
        Ok(())
    }

    /// # Errors
    /// Unless a battle is under way.
    pub fn resign(&mut self, now: u64) -> Result<(), Refused> {
        self.timed(now, |series| series.round.end_by(Ending::Resigns))
    }

    /// Offers or accepts a rematch, or withdraws the offer.
    ///
    /// # Errors
    /// Unless the round allows one, and this is a change.
    pub fn set_rematch(&mut self, is_wanted: bool, now: u64) -> Result<(), Refused> {
        self.timed(now, |series| {
            series.round.set_rematch(is_wanted)?;
            if is_wanted && series.round.theirs().wants_rematch() {
                series.begin_rematch();
            }
            Ok(())
        })
    }

    /// Whether a battle has begun, and has not ended.
    pub fn leaving_resigns(&self) -> bool {
        self.round.stage().is_battle() && self.round.has_begun()
    }

    /// Ends the series. A battle that has begun is resigned.
    pub fn leave(&mut self, now: u64) {
        if self.leaving_resigns() {
            _ = self.resign(now);
        }
        self.round.object_if_out_of_step();
        self.has_left = true;
    }

    /// A message that is old, or is not for this player, changes nothing.
    pub fn hear(&mut self, message: &Message, now: u64) {
        self.timed(now, |series| match message {
            Message::Offer { state, .. } => series.hear_of_seat(*state),
            Message::Request(request) => _ = series.seat(request),
            Message::Update {
                update,
                connected_since,
            } if series.guest.is_some() => {
                series.read(update, *connected_since, now);
            }
            Message::OwnUpdate(update) if series.is_behind(update) => {
                series.round.restore(&update.moves);
            }
            Message::Update { .. } | Message::OwnUpdate(_) | Message::Reaction(_) => {}
        });
    }

    /// All that this player has to say.
    pub fn update(&self) -> Update {
        // A round that ended on time is in no record, so a leaver has no use for its check.
        let ended_on_time = matches!(
            self.round.mine().ending,
            Some(Ending::Claims | Ending::Stops)
        );
        let awaits_fleet = self.round.awaits_fleet() && !self.opponent_has_left() && !ended_on_time;
        Update {
            round: self.round.number(),
            moves: self.round.mine().clone(),
            previous: self
                .previous
                .clone()
                .filter(|_| !self.opponent_is_in_round()),
            departure: match self.has_left {
                false => Departure::Staying,
                true if awaits_fleet => Departure::AwaitingFleet,
                true => Departure::Left,
            },
            proof: self.round.proof_of(self.round.mine()),
        }
    }

    /// Whether this page can prove that it wrote an update, which says more than was saved.
    pub(super) fn is_behind(&self, update: &Update) -> bool {
        let is_proven =
            update.proof.is_some() && update.proof == self.round.proof_of(&update.moves);
        is_proven && !self.round.mine().cover(&update.moves)
    }

    fn opponent_is_in_round(&self) -> bool {
        !self.round.theirs().commitment.is_empty()
    }

    fn read(&mut self, update: &Update, connected_since: u64, now: u64) {
        let ruling = self.ruling(update, connected_since, now);
        // Answering a first shot would turn a leave that cost nothing into a resignation.
        let has_walked_away =
            self.has_left && !self.round.has_begun() && self.round.mine().ending.is_none();
        // One update can end a round and start the next.
        while let Some(moves) = update
            .moves_in(self.round.number())
            .filter(|_| !has_walked_away)
        {
            self.round.hear(moves, ruling);
            let (mine, theirs) = (self.round.mine(), self.round.theirs());
            // An acceptance that crossed the offer's withdrawal stands.
            let was_accepted = update.round > self.round.number() && mine.rematch > 0;
            let is_agreed = theirs.wants_rematch() && (mine.wants_rematch() || was_accepted);
            if !(is_agreed && self.begin_rematch()) {
                break;
            }
        }
        self.opponents_departure = self.opponents_departure.max(update.departure);
        if self.opponent_has_left() {
            self.round.hear_departure();
        }
    }

    /// Returns whether it has begun.
    fn begin_rematch(&mut self) -> bool {
        let round = &self.round;
        let is_allowed = round.allows_rematch() && !self.has_left;
        let Some(number) = round.number().checked_add(1).filter(|_| is_allowed) else {
            return false;
        };
        (self.earlier_wins, self.previous) = (self.wins(), Some(round.mine().clone()));
        self.round = Round::new(round.code, self.offer.rules, round.role, number);
        self.timing.missed_turns = 0;
        true
    }
}
