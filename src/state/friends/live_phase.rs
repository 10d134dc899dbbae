//! Which stage of a live game is on show, and which games need the relays.

use crate::{
    engines::live::{Code, Presence, Role, RoundStage, Seating, Verdict},
    state::{Form, LiveGame, LivePause, Mode, Phase, Purpose, Section, State, live_name},
};

impl State {
    /// The one on show, if this device has a seat in it.
    pub fn live_game(&self) -> Option<&LiveGame> {
        let mut games = self.saved.live.current();
        games.find(|entry| self.route.section == Section::Live(entry.code()))
    }

    pub fn has_relay(&self) -> bool {
        self.connectivity.has_relay
    }

    /// Whether the site is known to have none.
    pub fn lacks_relay(&self) -> bool {
        self.connectivity.tab.is_some() && !self.has_relay()
    }

    /// Whether the screen depends on the site's list of relays.
    pub fn wants_relays(&self) -> bool {
        match self.route.section {
            Section::Home => self.saved.settings.mode == Mode::Friend,
            section => matches!(section, Section::Live(_) | Section::Inviting),
        }
    }

    pub fn presence(&self) -> Presence {
        self.connectivity.presence
    }

    /// The game or invitation on show, unless another tab has it, and any that has been left.
    pub fn codes_to_connect(&self) -> Vec<Code> {
        let left = self
            .saved
            .live
            .all()
            .iter()
            .filter(|it| it.series().has_left());
        let mut codes: Vec<Code> = left.map(LiveGame::code).collect();
        if let Section::Live(code) = self.route.section
            && !self
                .live_game()
                .is_some_and(|it| self.is_in_another_tab(it))
        {
            codes.push(code);
        }
        codes.retain(|_| self.has_relay());
        codes
    }

    pub(crate) fn live_phase(&self) -> Phase {
        match self.live_game() {
            _ if self.lacks_relay() => Phase::Live(LivePause::NoRelay),
            _ if self.connectivity.is_outdated => Phase::Live(LivePause::Outdated),
            Some(entry) if self.is_in_another_tab(entry) => Phase::Live(LivePause::InAnotherTab),
            Some(entry) => self.in_seat(entry),
            None => self.looking(),
        }
    }

    fn is_in_another_tab(&self, entry: &LiveGame) -> bool {
        self.connectivity.tab.is_some_and(|tab| tab != entry.tab)
    }

    fn looking(&self) -> Phase {
        let now = self.connectivity.now.millis();
        Phase::Live(match &self.connectivity.viewed_offer {
            None => LivePause::Searching,
            Some(visit) if visit.is_taken => LivePause::SeatTaken,
            Some(visit) if visit.offer.has_expired(now) => LivePause::Expired,
            Some(visit) => {
                return Phase::Placing(Form {
                    setup: visit.setup.clone(),
                    purpose: Purpose::JoinLive(live_name(&visit.offer.host, Role::Host)),
                    rules: visit.offer.rules,
                });
            }
        })
    }

    fn in_seat(&self, entry: &LiveGame) -> Phase {
        let series = entry.series();
        Phase::Live(match (series.seating(), entry.stage(), entry.game()) {
            (Seating::Open, ..) => LivePause::Inviting,
            (Seating::Taken, ..) => LivePause::SeatTaken,
            (_, RoundStage::Over(Verdict::Fair(_) | Verdict::Unchecked(_)), Some(game)) => {
                return Phase::Over(game.clone());
            }
            (_, RoundStage::Over(_), _) => LivePause::Disputed,
            _ if series.friend_has_left() => LivePause::FriendLeft,
            (_, RoundStage::OwnFleet, _) => {
                return Phase::Placing(Form {
                    setup: entry.setup.clone(),
                    purpose: Purpose::LiveRematch(entry.friend()),
                    rules: series.offer().rules,
                });
            }
            (_, RoundStage::FriendsFleet, _) | (.., None) => LivePause::AwaitingFleet,
            (_, RoundStage::OwnShot, Some(game)) => return Phase::Aiming(game.clone()),
            (.., Some(game)) => return Phase::Waiting(game.clone()),
        })
    }
}
