//! Time in a series. There is no referee, so each page trusts only its own clock and record.

use rand::{Rng, seq::IteratorRandom};

use super::{
    super::{
        Connectivity, DAY_MS, Ending, Presence, Refused, Round, RoundStage, TimeControl, Update,
        round::Ruling,
    },
    Series,
};

/// For a shot, in a game with a clock.
pub const TURN_MS: u64 = 30_000;
/// For a stranger to change the fleet that they were dealt.
const PLACING_MS: u64 = 45_000;
/// How long the opponent must owe a move, with this page connected, before it can be claimed.
const CLAIM_MS: u64 = 45_000;
/// Room for a slow network or page, between what one side may do and what the other may conclude.
const GRACE_MS: u64 = 10_000;
/// A connection that is this old has brought whatever the relay was keeping.
const CATCH_UP_MS: u64 = 3000;
/// A stranger who is away for longer than a reload takes is not coming.
const NO_SHOW_MS: u64 = 5000;
const MISSED_TURNS_TO_CONCEDE: u8 = 3;
/// How long a series is kept with nothing happening in it.
const LIFE_MS: u64 = 30 * DAY_MS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Timing {
    /// When this player last hid a fleet.
    pub hidden_at: u64,
    /// When the round last moved on. Version 1 did not save it.
    pub since: Option<u64>,
    /// Whether this player's last volley came after their time.
    pub fired_late: bool,
    /// How many turns in a row the page has fired for this player.
    pub missed_turns: u8,
}

impl Series {
    pub fn is_timed(&self) -> bool {
        self.offer.time_control == TimeControl::Timed
    }

    /// When this player last hid a fleet.
    pub fn date(&self) -> u64 {
        self.timing.hidden_at
    }

    /// When the round last moved on.
    pub fn last_move(&self) -> u64 {
        self.timing.since.unwrap_or(self.timing.hidden_at)
    }

    /// By this page's record. The relays may have a later move: see [`Connectivity::is_abandoned`].
    pub fn has_expired(&self, now: u64) -> bool {
        now.saturating_sub(self.last_move()) > LIFE_MS
    }

    /// Whether a relay was heard late enough to show that the opponent has not moved meanwhile.
    pub(in super::super) fn is_abandoned(&self, connected_since: u64, heard_at: u64) -> bool {
        self.has_expired(heard_at) && heard_at >= connected_since + CATCH_UP_MS
    }

    /// Starts timing the wait in a series that was saved without that.
    pub fn note_time(&mut self, now: u64) {
        self.timing.since.get_or_insert(now);
    }

    /// What is on the clock of whoever is to move. `None` while no clock runs.
    pub fn time_left(&self, now: u64) -> Option<u64> {
        let allowed = match self.round.stage() {
            _ if self.is_finished() => return None,
            RoundStage::OwnFleet if self.is_with_stranger => PLACING_MS,
            RoundStage::OwnShot | RoundStage::OpponentsShot if self.is_timed() => TURN_MS,
            _ => return None,
        };
        Some(allowed.saturating_sub(self.waited(now)))
    }

    /// Whether the page should now move for its player. It first hears any claim that was waiting.
    pub fn is_out_of_time(&self, connected_since: u64, now: u64) -> bool {
        let has_caught_up = now.saturating_sub(connected_since) >= CATCH_UP_MS;
        has_caught_up && self.round.stage().is_own_move() && self.time_left(now) == Some(0)
    }

    /// How many turns in a row the page has fired for this player.
    pub fn missed_turns(&self) -> u8 {
        self.timing.missed_turns
    }

    /// Fires at random for a player whose time has ended. The third time in a row it resigns.
    ///
    /// # Errors
    /// Unless it is this player's shot.
    pub fn miss_turn(&mut self, rng: &mut impl Rng, now: u64) -> Result<(), Refused> {
        if self.round.stage() != RoundStage::OwnShot {
            return Err(Refused);
        }
        let (log, missed) = (self.round.log(), self.timing.missed_turns.saturating_add(1));
        let open = log.known_to(self.round.side()).open_cells();
        let cells = open.iter().sample(rng, log.next_turn().shots);
        match missed < MISSED_TURNS_TO_CONCEDE {
            true => self.fire(&cells, now)?,
            false => self.resign(now)?,
        }
        self.timing.missed_turns = missed;
        Ok(())
    }

    /// When the opponent's time runs out, if this page stays connected until then. `None` unless
    /// they owe something and it is timed.
    pub fn opponents_deadline(&self, connected_since: u64) -> Option<u64> {
        let since = self.timing.since.filter(|_| !self.is_finished())?;
        let watched_from = since.max(connected_since);
        Some(match self.round.stage() {
            stage if !stage.is_opponents_move() => return None,
            RoundStage::OpponentsFleet if self.is_with_stranger => {
                watched_from.saturating_add(PLACING_MS + GRACE_MS)
            }
            RoundStage::OpponentsFleet => return None,
            _ if self.is_timed() => watched_from.saturating_add(CLAIM_MS),
            _ => since
                .saturating_add(DAY_MS)
                .max(connected_since + CATCH_UP_MS),
        })
    }

    /// Whether a stranger has gone before the first shot, so that the search should go on.
    pub fn is_no_show(&self, connectivity: Connectivity, now: u64) -> bool {
        let is_gone = match connectivity.presence {
            Presence::Away { since } => now.saturating_sub(since) >= NO_SHOW_MS,
            Presence::Here | Presence::Unknown => false,
        };
        let round = &self.round;
        let is_unplayed =
            round.number() == 0 && !round.has_begun() && round.mine().ending.is_none();
        let is_over = self.opponent_has_left() || round.stage().end().is_some();
        self.is_with_stranger
            && is_unplayed
            && !self.has_left
            && (is_gone || is_over || connectivity.is_overdue)
    }

    /// Claims the win on time. The caller waits for [`Connectivity::is_overdue`].
    ///
    /// # Errors
    /// Unless the battle has begun, and the opponent has owed a move for long enough.
    pub fn claim(&mut self, now: u64) -> Result<(), Refused> {
        self.end_on_time(Ending::Claims, now)
    }

    /// Ends the round undecided, where [`Series::claim`] could have won it.
    ///
    /// # Errors
    /// As for a claim.
    pub fn stop(&mut self, now: u64) -> Result<(), Refused> {
        self.end_on_time(Ending::Stops, now)
    }

    fn end_on_time(&mut self, ending: Ending, now: u64) -> Result<(), Refused> {
        let is_owed = self.round.has_begun() && self.round.stage().is_opponents_move();
        if !is_owed || self.waited(now) < self.claimable_after() {
            return Err(Refused);
        }
        self.timed(now, |series| series.round.end_by(ending))
    }

    /// What this page would make of an update that says that its player's time has run out.
    pub(super) fn ruling(&self, update: &Update, connected_since: u64, now: u64) -> Ruling {
        // Whoever answers a late volley has played on, and can no longer claim for it.
        let moves = update.moves_in(self.round.number());
        let plays_on = moves.is_some_and(|it| it.answers.len() > self.round.theirs().answers.len());
        let let_time_pass = match self.round.stage() {
            RoundStage::OwnShot => self.is_late(now),
            RoundStage::OpponentsAnswer => self.timing.fired_late && !plays_on,
            _ => false,
        };
        let saw_whole_round = connected_since <= self.timing.hidden_at.saturating_add(CATCH_UP_MS);
        let saw_whole_wait = now.saturating_sub(connected_since) >= self.claimable_after();
        match (let_time_pass, saw_whole_round || saw_whole_wait) {
            (true, _) => Ruling::True,
            (false, true) => Ruling::False,
            (false, false) => Ruling::CannotTell,
        }
    }

    /// Whether the present wait is so long that the other page may be offering a claim.
    pub(super) fn is_late(&self, now: u64) -> bool {
        self.waited(now) >= self.claimable_after() - GRACE_MS
    }

    /// Makes a change, and restarts the wait if the round has moved on.
    pub(super) fn timed<T>(&mut self, now: u64, change: impl FnOnce(&mut Self) -> T) -> T {
        let position = |round: &Round| (round.number(), round.stage(), round.log().shot_count());
        let before = position(&self.round);
        let outcome = change(self);
        if position(&self.round) != before {
            self.timing.since = Some(now);
        }
        outcome
    }

    fn waited(&self, now: u64) -> u64 {
        self.timing
            .since
            .map_or(0, |since| now.saturating_sub(since))
    }

    fn claimable_after(&self) -> u64 {
        if self.is_timed() { CLAIM_MS } else { DAY_MS }
    }
}
