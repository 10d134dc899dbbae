//! Which stage of a live game is on show, and which games need the relays.

use super::{LiveGame, LivePause, Online, OnlinePlace, OnlineScreen, live_name};
use crate::{
    engines::live::{Code, Presence, Role, RoundStage, Seating, Verdict},
    shared::{
        placement::{Form, Purpose},
        play::Phase,
    },
};

impl Online {
    /// If this device has a seat in it.
    pub fn live_game(&self, code: Code) -> Option<&LiveGame> {
        self.live.current().find(|entry| entry.code() == code)
    }

    pub fn live_game_at(&self, place: Option<OnlinePlace>) -> Option<&LiveGame> {
        match place? {
            OnlinePlace::Live(code) => self.live_game(code),
            _ => None,
        }
    }

    pub fn has_relay(&self) -> bool {
        self.connectivity.has_relay
    }

    /// Whether the site is known to have none.
    pub fn lacks_relay(&self) -> bool {
        self.connectivity.tab.is_some() && !self.has_relay()
    }

    pub fn presence(&self) -> Presence {
        self.connectivity.presence
    }

    /// The game or invitation on show, unless another tab has it, and any that has been left.
    pub fn codes_to_connect(&self, place: Option<OnlinePlace>) -> Vec<Code> {
        let left = self.live.all().iter().filter(|it| it.series().has_left());
        let mut codes: Vec<Code> = left.map(LiveGame::code).collect();
        if let Some(OnlinePlace::Live(code)) = place
            && !self
                .live_game(code)
                .is_some_and(|it| self.is_in_another_tab(it))
        {
            codes.push(code);
        }
        codes.retain(|_| self.has_relay());
        codes
    }

    pub(crate) fn live_phase(&self, code: Code) -> Phase<OnlineScreen> {
        match self.live_game(code) {
            _ if self.lacks_relay() => pause(LivePause::NoRelay),
            _ if self.connectivity.is_outdated => pause(LivePause::Outdated),
            Some(entry) if self.is_in_another_tab(entry) => pause(LivePause::InAnotherTab),
            Some(entry) => self.in_seat(entry),
            None => self.looking(),
        }
    }

    pub(super) fn is_in_another_tab(&self, entry: &LiveGame) -> bool {
        self.connectivity.tab.is_some_and(|tab| tab != entry.tab)
    }

    fn looking(&self) -> Phase<OnlineScreen> {
        let now = self.connectivity.now.millis();
        pause(match &self.connectivity.viewed_offer {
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

    fn in_seat(&self, entry: &LiveGame) -> Phase<OnlineScreen> {
        let series = entry.series();
        pause(match (series.seating(), entry.stage(), entry.game()) {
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

fn pause(pause: LivePause) -> Phase<OnlineScreen> {
    Phase::Own(OnlineScreen::Live(pause))
}
