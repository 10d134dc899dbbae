//! Which step of a live game is on show.

use super::{Keeper, Live, LiveGame, ViewedOffer, live_name};
use crate::{
    engines::live::{
        Code, Decision, Nickname, OfferState, RelayState, Role, RoundEnd, RoundStage, Seating,
    },
    shared::{
        placement::{Form, Purpose},
        play::Phase,
    },
};

/// A relay that has been connected for so long has handed over whatever it has.
const HANDOVER_MS: u64 = 2000;
/// After so long without the opponent, the page says what can be done.
const SILENCE_MS: u64 = 60_000;

/// What a live game shows when it has no form, battle or usual end to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveScreen {
    NoRelay,
    InAnotherTab,
    /// For the invitation that a code names.
    Looking,
    NotFound,
    Outdated,
    Expired,
    Withdrawn,
    SeatTaken,
    /// No relay is known to have the invitation yet.
    Publishing,
    Inviting,
    AwaitingFleet,
    /// The round has ended, but not by a sinking or a resignation that stands.
    Ended(RoundEnd),
    OpponentLeft,
    Left,
}

impl Live {
    pub fn phase(&self, code: Code) -> Phase<LiveScreen> {
        match (self.games.get(code), &self.viewed) {
            _ if self.lacks_relay() => Phase::Own(LiveScreen::NoRelay),
            (Some(game), _) if game.series().has_left() => Phase::Own(LiveScreen::Left),
            (Some(game), _) if self.is_in_another_tab(game) => Phase::Own(LiveScreen::InAnotherTab),
            (Some(game), _) => self.in_seat(game),
            (None, Some(viewed)) => self.looking_at(viewed, code),
            (None, None) if self.connectivity(code).needs_update => {
                Phase::Own(LiveScreen::Outdated)
            }
            (None, None) if self.has_heard_all(code) => Phase::Own(LiveScreen::NotFound),
            (None, None) => Phase::Own(LiveScreen::Looking),
        }
    }

    /// Whether the player may claim the round, or end it undecided.
    pub fn may_claim(&self, game: &LiveGame) -> bool {
        let is_owed = game.stage().is_opponents_move() && game.series().round().has_begun();
        is_owed && self.connectivity(game.code()).is_overdue
    }

    /// Whether the opponent has owed something for long enough to need advice, and is away or has
    /// yet to begin. Before the first answer nothing can be claimed, so that needs its own way out.
    pub fn is_stalled(&self, game: &LiveGame) -> bool {
        let is_away = self.connectivity(game.code()).presence.is_away();
        let waited = self.now.saturating_sub(game.series().last_move());
        let is_idle = is_away || !game.series().round().has_begun();
        game.stage().is_opponents_move() && is_idle && waited >= SILENCE_MS
    }

    pub(super) fn is_in_another_tab(&self, game: &LiveGame) -> bool {
        matches!((game.keeper, self.tab), (Keeper::Opened(keeper), Some(tab)) if keeper != tab)
    }

    fn has_heard_all(&self, code: Code) -> bool {
        matches!(self.connectivity(code).relay, RelayState::Connected { since } if self.now >= since + HANDOVER_MS)
    }

    fn looking_at(&self, viewed: &ViewedOffer, code: Code) -> Phase<LiveScreen> {
        let ViewedOffer {
            offer,
            state,
            setup,
        } = viewed;
        match state {
            OfferState::Taken(_) => Phase::Own(LiveScreen::SeatTaken),
            _ if offer.has_expired(self.now) => Phase::Own(LiveScreen::Expired),
            OfferState::Withdrawn => Phase::Own(LiveScreen::Withdrawn),
            OfferState::Open => Phase::Placing(Form {
                setup: self.games.form(code).unwrap_or(setup).clone(),
                purpose: Purpose::JoinLive(live_name(Nickname::Typed(&offer.host), Role::Host)),
                rules: offer.rules,
            }),
        }
    }

    fn in_seat(&self, game: &LiveGame) -> Phase<LiveScreen> {
        let (series, code) = (game.series(), game.code());
        let has_expired = series.offer().has_expired(self.now);
        Phase::Own(
            match (series.seating(), game.stage(), game.view().cloned()) {
                // A guest who accepted in time may be waiting on the relay.
                (Seating::Open, ..) if has_expired && self.has_heard_all(code) => {
                    LiveScreen::Expired
                }
                (Seating::Open, ..) if has_expired => LiveScreen::Looking,
                (Seating::Open, ..) if self.connectivity(code).is_on_relay => LiveScreen::Inviting,
                (Seating::Open, ..) => LiveScreen::Publishing,
                (Seating::Taken, ..) => LiveScreen::SeatTaken,
                (Seating::Withdrawn, ..) => LiveScreen::Withdrawn,
                (_, RoundStage::Over(RoundEnd::Won(_) | RoundEnd::Lost(_)), Some(view))
                    if view.log().is_over() =>
                {
                    return Phase::Over(view);
                }
                // The winner's fleet is usually a moment behind their last shot.
                (_, RoundStage::Over(RoundEnd::Unproven(Decision::Sinking)), Some(view)) => {
                    return Phase::Waiting(view);
                }
                (_, RoundStage::Over(end), _) => LiveScreen::Ended(end),
                _ if series.opponent_has_left() => LiveScreen::OpponentLeft,
                (_, RoundStage::OwnFleet, _) => return Phase::Placing(next_form(game)),
                (_, RoundStage::OpponentsFleet, _) | (.., None) => LiveScreen::AwaitingFleet,
                (_, RoundStage::OwnShot, Some(view)) => return Phase::Aiming(view),
                (.., Some(view)) => return Phase::Waiting(view),
            },
        )
    }
}

fn next_form(game: &LiveGame) -> Form {
    let purpose = match game.series().round().number() {
        0 => Purpose::Stranger,
        _ => Purpose::LiveRematch,
    };
    Form {
        setup: game.setup.clone(),
        purpose: purpose(game.opponent()),
        rules: game.series().offer().rules,
    }
}
