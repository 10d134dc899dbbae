//! Live games: taking a seat, hearing from the friend, and going from round to round.

use std::rc::Rc;

use super::{LiveGame, Online, OnlineContext, OnlineEvent, OnlinePlace, TabId, ViewedOffer};
use crate::{
    engines::live::{Code, Key, Message, Presence, Refused, Series},
    shared::{
        Ignored,
        game::{Game, Timestamp},
        placement::{Purpose, Setup},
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

impl Online {
    pub(super) fn reduce_live(
        &mut self,
        action: LiveAction,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        match action {
            LiveAction::Start {
                tab,
                has_relay,
                now,
            } => {
                (self.connectivity.tab, self.connectivity.has_relay) = (Some(tab), has_relay);
                self.expire(now, cx);
                self.play_here(cx.place);
            }
            LiveAction::Time(now) => self.expire(now, cx),
            LiveAction::Presence(presence) => self.connectivity.presence = presence,
            LiveAction::Hear(code, messages) => self.hear(code, &messages, cx),
            LiveAction::Ready { now, secret, salt } => self.hide(now, secret, salt, cx)?,
            LiveAction::Resign => self.make_move(&Series::resign, cx)?,
            LiveAction::Rematch => self.make_move(&Series::ask_rematch, cx)?,
            LiveAction::PlayHere => self.play_here(cx.place),
            LiveAction::Leave(code) => self.leave(code, cx),
            LiveAction::Forget(code) => Rc::make_mut(&mut self.live).remove(code),
        }
        Ok(())
    }

    /// The tab that opened a game last is the one that plays it.
    fn play_here(&mut self, place: Option<OnlinePlace>) {
        if let Some((entry, tab)) = self.live_game_at(place).zip(self.connectivity.tab)
            && entry.tab != tab
        {
            let mut entry = entry.clone();
            entry.tab = tab;
            Rc::make_mut(&mut self.live).put(entry);
        }
    }

    /// What was known of the last live game on show is no use for the next.
    pub(super) fn change_live_game(&mut self, place: Option<OnlinePlace>) {
        self.connectivity.viewed_offer = None;
        self.connectivity.is_outdated = false;
        self.play_here(place);
    }

    /// Takes this player's marks, or their volley.
    pub(super) fn keep_live_game(
        &mut self,
        game: &Game,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        let cells = game.volley().marked();
        if game.awaits_answer() {
            return self.make_move(&|series| series.fire(cells), cx);
        }
        let entry = self.live_game_at(cx.place).ok_or(Ignored::WrongPhase)?;
        self.store_live(entry.with_series(entry.series().clone(), cells), cx);
        Ok(())
    }

    pub(super) fn keep_live_setup(&mut self, code: Code, setup: Rc<Setup>) {
        if let Some(mut entry) = self.live_game(code).cloned() {
            entry.setup = setup;
            Rc::make_mut(&mut self.live).put(entry);
        } else if let Some(viewed) = &mut self.connectivity.viewed_offer {
            Rc::make_mut(viewed).setup = setup;
        }
    }

    fn store_live(&mut self, entry: LiveGame, cx: &mut OnlineContext<'_>) {
        let was_fair = self.live.get(entry.code()).and_then(LiveGame::fair_game);
        let finished = entry.fair_game().filter(|_| was_fair.is_none()).cloned();
        cx.events.extend(finished.map(OnlineEvent::Finished));
        Rc::make_mut(&mut self.live).put(entry);
    }

    fn make_move(
        &mut self,
        play: &dyn Fn(&mut Series) -> Result<(), Refused>,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        let entry = self
            .live_game_at(cx.place)
            .filter(|it| !self.is_in_another_tab(it));
        let entry = entry.ok_or(Ignored::WrongPhase)?;
        let mut series = entry.series().clone();
        play(&mut series).map_err(|Refused| Ignored::WrongPhase)?;
        self.store_live(entry.with_series(series, &[]), cx);
        Ok(())
    }

    fn hide(
        &mut self,
        now: Timestamp,
        secret: Key,
        salt: Key,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        let form = cx.form.take().ok_or(Ignored::WrongPhase)?;
        let Some((name, fleet)) = cx.editing.confirm(&form) else {
            return Ok(());
        };
        let (typed, now) = (name.to_string(), now.millis());
        let (seat, viewed) = (self.live_game_at(cx.place), &self.connectivity.viewed_offer);
        let mut series = match (&form.purpose, seat, viewed) {
            (Purpose::InviteLive, ..) => {
                cx.events.push(OnlineEvent::Invited);
                Series::invite(typed, form.rules, now, secret)
            }
            (Purpose::JoinLive(_), _, Some(viewed)) => {
                Series::join(viewed.offer.clone(), typed, secret)
            }
            (Purpose::LiveRematch(_), Some(entry), _) => entry.series().clone(),
            _ => return Err(Ignored::NotOffered),
        };
        series.hide(fleet, salt, now).or(Err(Ignored::Illegal))?;
        cx.visit(Some(OnlinePlace::Live(series.code())));
        let next_form = Setup {
            last_fleet: Some(fleet),
            ..Setup::for_second_player(name.to_string())
        };
        let tab = self.connectivity.tab.unwrap_or_default();
        self.store_live(LiveGame::new(series, Rc::new(next_form), tab, &[]), cx);
        Ok(())
    }

    fn hear(&mut self, code: Code, messages: &[Message], cx: &mut OnlineContext<'_>) {
        let is_on_show = cx.place == Some(OnlinePlace::Live(code));
        self.connectivity.is_outdated |= is_on_show && messages.contains(&Message::Newer);
        if let Some(entry) = self.live.get(code) {
            let mut series = entry.series().clone();
            messages.iter().for_each(|message| series.hear(message));
            if series != *entry.series() {
                self.store_live(entry.with_series(series, entry.marks()), cx);
            }
        } else if is_on_show {
            messages
                .iter()
                .for_each(|message| self.look_at(message, cx));
        }
    }

    fn look_at(&mut self, message: &Message, cx: &OnlineContext<'_>) {
        if let Message::Offer { offer, seated } = message {
            let earlier = self.connectivity.viewed_offer.as_ref();
            self.connectivity.viewed_offer = Some(Rc::new(ViewedOffer {
                offer: offer.clone(),
                // Another relay may have an older copy.
                is_taken: seated.is_some() || earlier.is_some_and(|it| it.is_taken),
                setup: earlier.map_or_else(|| self.guests_setup(cx), |it| it.setup.clone()),
            }));
        }
    }

    fn leave(&mut self, code: Code, cx: &mut OnlineContext<'_>) {
        if let Some(entry) = self.live.get(code) {
            let mut series = entry.series().clone();
            series.leave();
            self.store_live(entry.with_series(series, &[]), cx);
        }
        if cx.place == Some(OnlinePlace::Live(code)) {
            cx.visit(None);
        }
    }

    fn expire(&mut self, now: Timestamp, cx: &mut OnlineContext<'_>) {
        self.connectivity.now = now;
        for entry in self.live.clone().all() {
            match (
                entry.series().has_expired(now.millis()),
                entry.series().has_left(),
            ) {
                (true, false) => self.leave(entry.code(), cx),
                // The relays could not be told, and may be gone for good.
                (true, true) => Rc::make_mut(&mut self.live).remove(entry.code()),
                (false, _) => {}
            }
        }
    }
}
