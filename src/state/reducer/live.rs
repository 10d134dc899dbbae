//! Live games: taking a seat, hearing from the friend, and going from round to round.

use std::rc::Rc;

use crate::{
    engines::live::{Code, Key, Message, Presence, Refused, Series},
    rules::Fleet,
    state::{
        Form, Game, Ignored, LiveGame, LivePause, Name, Phase, Purpose, Section, Setup, State,
        TabId, Timestamp, ViewedOffer,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum LiveAction {
    /// The site's list of relays has been read.
    Start {
        tab: TabId,
        has_relay: bool,
        now: Timestamp,
    },
    /// The page has woken.
    Time(Timestamp),
    Presence(Presence),
    /// It always gives a new state, since the client waits to see one.
    Hear(Code, Vec<Message>),
    /// "Ready", with random bytes for a private key and for the commitment's salt.
    Ready {
        now: Timestamp,
        secret: Key,
        salt: Key,
    },
    Resign,
    Rematch,
    /// Takes the game over from another tab.
    PlayHere,
    Leave(Code),
    /// The relays know that the game has been left.
    Forget(Code),
}

impl State {
    pub(super) fn apply_live_action(&mut self, action: LiveAction) -> Result<(), Ignored> {
        match action {
            LiveAction::Start {
                tab,
                has_relay,
                now,
            } => {
                (self.connectivity.tab, self.connectivity.has_relay) = (Some(tab), has_relay);
                self.expire(now);
                self.play_here();
            }
            LiveAction::Time(now) => self.expire(now),
            LiveAction::Presence(presence) => self.connectivity.presence = presence,
            LiveAction::Hear(code, messages) => self.hear(code, &messages),
            LiveAction::Ready { now, secret, salt } => {
                let Phase::Placing(form) = self.phase() else {
                    return Err(Ignored::WrongPhase);
                };
                if let Some((name, fleet)) = self.confirm(&form) {
                    self.hide(&form, &name, fleet, now, [secret, salt])?;
                }
            }
            LiveAction::Resign => self.make_move(&Series::resign)?,
            LiveAction::Rematch => self.make_move(&Series::ask_rematch)?,
            LiveAction::PlayHere => self.play_here(),
            LiveAction::Leave(code) => self.leave(code),
            LiveAction::Forget(code) => Rc::make_mut(&mut self.saved.live).remove(code),
        }
        Ok(())
    }

    /// The tab that opened a game last is the one that plays it.
    pub(super) fn play_here(&mut self) {
        if let Some((entry, tab)) = self.live_game().zip(self.connectivity.tab)
            && entry.tab != tab
        {
            let mut entry = entry.clone();
            entry.tab = tab;
            self.store_live(entry);
        }
    }

    /// What was known of the last live game on show is no use for the next.
    pub(super) fn change_live_game(&mut self) {
        (
            self.connectivity.viewed_offer,
            self.connectivity.is_outdated,
        ) = (None, false);
        self.play_here();
    }

    /// Takes this player's marks, or their volley.
    pub(super) fn store_live_game(&mut self, game: &Game) -> Result<(), Ignored> {
        let cells = game.volley().marked();
        if game.awaits_answer() {
            return self.make_move(&|series| series.fire(cells));
        }
        let entry = self.live_game().ok_or(Ignored::WrongPhase)?;
        self.store_live(entry.with_series(entry.series().clone(), cells));
        Ok(())
    }

    pub(super) fn store_live_setup(&mut self, setup: Rc<Setup>) {
        if let Some(mut entry) = self.live_game().cloned() {
            entry.setup = setup;
            self.store_live(entry);
        } else if let Some(viewed) = &mut self.connectivity.viewed_offer {
            Rc::make_mut(viewed).setup = setup;
        }
    }

    fn store_live(&mut self, entry: LiveGame) {
        Rc::make_mut(&mut self.saved.live).put(entry);
    }

    fn make_move(
        &mut self,
        play: &dyn Fn(&mut Series) -> Result<(), Refused>,
    ) -> Result<(), Ignored> {
        let is_elsewhere = self.phase() == Phase::Live(LivePause::InAnotherTab);
        let entry = self.live_game().filter(|_| !is_elsewhere);
        let entry = entry.ok_or(Ignored::WrongPhase)?;
        let mut series = entry.series().clone();
        play(&mut series).map_err(|Refused| Ignored::WrongPhase)?;
        self.store_live(entry.with_series(series, &[]));
        Ok(())
    }

    fn hide(
        &mut self,
        form: &Form,
        name: &Name,
        fleet: Fleet,
        now: Timestamp,
        [secret, salt]: [Key; 2],
    ) -> Result<(), Ignored> {
        let (typed, now) = (name.to_string(), now.millis());
        let mut series = match (
            &form.purpose,
            self.live_game(),
            &self.connectivity.viewed_offer,
        ) {
            (Purpose::InviteLive, ..) => Series::invite(typed, form.rules, now, secret),
            (Purpose::JoinLive(_), _, Some(viewed)) => {
                Series::join(viewed.offer.clone(), typed, secret)
            }
            (Purpose::LiveRematch(_), Some(entry), _) => entry.series().clone(),
            _ => return Err(Ignored::NotOffered),
        };
        series.hide(fleet, salt, now).or(Err(Ignored::Illegal))?;
        if form.purpose == Purpose::InviteLive {
            self.store_setup(Setup::named(form.setup.names.clone()))?;
        }
        self.visit(Section::Live(series.code()));
        let next_form = Setup {
            last_fleet: Some(fleet),
            ..Setup::for_second_player(name.to_string())
        };
        let tab = self.connectivity.tab.unwrap_or_default();
        self.store_live(LiveGame::new(series, Rc::new(next_form), tab, &[]));
        Ok(())
    }

    fn hear(&mut self, code: Code, messages: &[Message]) {
        let is_on_show = self.route.section == Section::Live(code);
        self.connectivity.is_outdated |= is_on_show && messages.contains(&Message::Newer);
        if let Some(entry) = self.saved.live.get(code) {
            let mut series = entry.series().clone();
            messages.iter().for_each(|message| series.hear(message));
            if series != *entry.series() {
                self.store_live(entry.with_series(series, entry.marks()));
            }
        } else if is_on_show {
            messages.iter().for_each(|message| self.look_at(message));
        }
    }

    fn look_at(&mut self, message: &Message) {
        if let Message::Offer { offer, seated } = message {
            let blank = || Setup::for_second_player(self.own_name());
            let earlier = self.connectivity.viewed_offer.as_ref();
            self.connectivity.viewed_offer = Some(Rc::new(ViewedOffer {
                offer: offer.clone(),
                // Another relay may have an older copy.
                is_taken: seated.is_some() || earlier.is_some_and(|it| it.is_taken),
                setup: earlier.map_or_else(|| Rc::new(blank()), |it| it.setup.clone()),
            }));
        }
    }

    fn leave(&mut self, code: Code) {
        if let Some(entry) = self.saved.live.get(code) {
            let mut series = entry.series().clone();
            series.leave();
            self.store_live(entry.with_series(series, &[]));
        }
        if self.route.section == Section::Live(code) {
            self.visit(Section::Home);
        }
    }

    fn expire(&mut self, now: Timestamp) {
        self.connectivity.now = now;
        for entry in self.saved.live.clone().all() {
            match (
                entry.series().has_expired(now.millis()),
                entry.series().has_left(),
            ) {
                (true, false) => self.leave(entry.code()),
                // The relays could not be told, and may be gone for good.
                (true, true) => Rc::make_mut(&mut self.saved.live).remove(entry.code()),
                (false, _) => {}
            }
        }
    }
}
