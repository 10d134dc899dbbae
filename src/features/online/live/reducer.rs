//! What players and relays do to the live games.

use std::rc::Rc;

use super::{Keeper, Live, LiveGame, LivePreferences, NetworkReport, TabId, TimedReaction};
use crate::{
    engines::live::{Code, Key, Message, Reaction, Refused, Series},
    features::online::{OnlineContext, OnlineEvent, OnlinePlace},
    rules::Shape,
    shared::{Ignored, placement::Setup},
};

/// Each comes with the time.
#[derive(Clone, Debug, PartialEq)]
pub enum LiveAction {
    /// With the game that this tab was seeking before it was reloaded.
    Start(TabId, Option<Shape>),
    /// Whether the site's list has any relay.
    RelaysListed(bool),
    /// The tab is in sight again.
    Wake,
    /// The tab is being closed, or is going to another page.
    Close,
    /// Another tab has closed, and left games behind.
    Inherit,
    /// With random bytes, for any move that is made for a player who is out of time.
    Tick(Key),
    Report(NetworkReport),
    Hear(Code, Vec<Message>),
    /// The lobby has found a stranger.
    Matched(Box<Series>),
    /// The relays know that the game has been left.
    Forget(Code),

    /// "Ready" on a form, with random bytes for a private key and for the fleet's commitment.
    Ready([Key; 2]),
    Seek(Shape),
    StopSeeking,
    Resign,
    Claim,
    EndUndecided,
    /// Offers or accepts one, or withdraws the offer.
    Rematch(bool),
    React(Reaction),
    Prefer(LivePreferences),
    /// Takes the game on show over from another tab.
    PlayHere,
    Leave(Code),
}

impl Live {
    /// `guests_setup` is the form that an invitation opens with.
    pub(in super::super) fn reduce(
        &mut self,
        action: LiveAction,
        now: u64,
        guests_setup: Rc<Setup>,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        self.now = now;
        match action {
            LiveAction::Start(tab, sought) => {
                self.tab = Some(tab);
                if let Some(shape) = self.search().map(|search| search.shape).or(sought) {
                    self.begin_search(shape, None);
                }
                self.wake(cx);
                self.play_here(cx.place);
            }
            LiveAction::RelaysListed(has_relay) => self.has_relay = Some(has_relay),
            LiveAction::Wake => self.wake(cx),
            LiveAction::Close => {
                let kept = self.in_play(cx.place).filter(|game| self.keeps(game));
                for code in Vec::from_iter(kept.map(LiveGame::code)) {
                    self.hand_to(code, Keeper::NOBODY);
                }
                self.tab = None;
            }
            LiveAction::Inherit => {
                for code in Vec::from_iter(self.games.unkept()) {
                    self.keep_in_background(code);
                }
            }
            LiveAction::Tick(secret) => self.keep_time(secret, cx),
            LiveAction::Report(report) => self.network = report,
            LiveAction::Hear(code, messages) => {
                for message in &messages {
                    self.hear(code, message, &guests_setup, cx);
                }
            }
            LiveAction::Matched(series) => self.meet(*series, cx)?,
            LiveAction::Forget(code) => Rc::make_mut(&mut self.games).remove(code),
            LiveAction::Ready(secrets) => self.ready(secrets, cx)?,
            LiveAction::Seek(shape) => self.seek(shape, cx),
            LiveAction::StopSeeking => {
                self.search = None;
                if matches!(cx.place, Some(OnlinePlace::Search(_))) {
                    cx.visit(None);
                }
            }
            LiveAction::Resign => self.make_move(cx, |series| series.resign(now))?,
            LiveAction::Claim | LiveAction::EndUndecided
                if !self.game_at(cx.place).is_some_and(|it| self.may_claim(it)) =>
            {
                return Err(Ignored::WrongPhase);
            }
            LiveAction::Claim => self.make_move(cx, |series| series.claim(now))?,
            LiveAction::EndUndecided => self.make_move(cx, |series| series.stop(now))?,
            LiveAction::Rematch(is_wanted) => {
                self.make_move(cx, |it| it.set_rematch(is_wanted, now))?
            }
            LiveAction::React(reaction) => {
                let game = self
                    .game_at(cx.place)
                    .filter(|_| self.own_reaction().is_none());
                let code = game.ok_or(Ignored::WrongPhase)?.code();
                self.sent = Some(TimedReaction {
                    code,
                    reaction,
                    at: now,
                });
            }
            LiveAction::Prefer(preferences) => {
                Rc::make_mut(&mut self.games).preferences = preferences;
                self.received = None;
            }
            LiveAction::PlayHere => self.play_here(cx.place),
            LiveAction::Leave(code) => {
                self.leave(code, cx);
                if cx.shows(code) {
                    cx.visit(None);
                }
            }
        }
        Ok(())
    }

    /// The page has gone from one place to another.
    pub(in super::super) fn arrive(&mut self, place: Option<OnlinePlace>) {
        (self.viewed, self.was_full) = (None, false);
        self.play_here(place);
        if let Some(OnlinePlace::Search(shape)) = place
            && self.search().is_none_or(|search| search.shape != shape)
        {
            self.begin_search(shape, None);
        }
    }

    /// The tab that opened a game last is the one that plays it.
    fn play_here(&mut self, place: Option<OnlinePlace>) {
        if let Some((game, tab)) = self.game_at(place).zip(self.tab) {
            self.hand_to(game.code(), Keeper::Opened(tab));
        }
    }

    pub(super) fn keep_in_background(&mut self, code: Code) {
        self.hand_to(code, Keeper::Background(self.tab.unwrap_or_default()));
    }

    fn hand_to(&mut self, code: Code, keeper: Keeper) {
        if let Some(game) = self.games.get(code).filter(|it| it.keeper != keeper) {
            let mut game = game.clone();
            game.keeper = keeper;
            Rc::make_mut(&mut self.games).put(game);
        }
    }

    pub(super) fn store(&mut self, game: LiveGame, cx: &mut OnlineContext<'_>) {
        let was_fair = self.games.get(game.code()).and_then(LiveGame::fair_game);
        let finished = game.fair_game().filter(|_| was_fair.is_none()).cloned();
        cx.events.extend(finished.map(OnlineEvent::Finished));
        Rc::make_mut(&mut self.games).put(game);
    }

    pub(super) fn change<T>(
        &mut self,
        code: Code,
        cx: &mut OnlineContext<'_>,
        change: impl FnOnce(&mut Series) -> T,
    ) -> Option<T> {
        let game = self.games.get(code)?;
        let mut series = game.series().clone();
        let outcome = change(&mut series);
        if series != *game.series() {
            self.store(game.with(series, game.marks()), cx);
        }
        Some(outcome)
    }

    pub(super) fn make_move(
        &mut self,
        cx: &mut OnlineContext<'_>,
        play: impl FnOnce(&mut Series) -> Result<(), Refused>,
    ) -> Result<(), Ignored> {
        let game = self
            .game_at(cx.place)
            .filter(|game| !self.is_in_another_tab(game));
        let played = game
            .map(LiveGame::code)
            .and_then(|code| self.change(code, cx, play));
        played.and_then(Result::ok).ok_or(Ignored::WrongPhase)
    }

    fn hear(
        &mut self,
        code: Code,
        message: &Message,
        guests_setup: &Rc<Setup>,
        cx: &mut OnlineContext<'_>,
    ) {
        let now = self.now;
        match *message {
            Message::Reaction(reaction) if !self.games.preferences.mutes_reactions => {
                self.received = Some(TimedReaction {
                    code,
                    reaction,
                    at: now,
                });
            }
            Message::Offer { ref offer, state }
                if cx.shows(code) && self.games.get(code).is_none() =>
            {
                self.look_at(offer, state, guests_setup);
            }
            _ => _ = self.change(code, cx, |series| series.hear(message, now)),
        }
    }

    /// A round whose opponent is out of time ends undecided. The game stays, unlisted, until this
    /// tab has told the relays.
    pub(super) fn leave(&mut self, code: Code, cx: &mut OnlineContext<'_>) {
        let now = self.now;
        let is_overdue = self
            .games
            .get(code)
            .is_some_and(|game| self.may_claim(game));
        self.change(code, cx, |series| {
            if is_overdue {
                _ = series.stop(now);
            }
            series.leave(now);
        });
        self.keep_in_background(code);
    }
}
