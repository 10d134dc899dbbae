//! What players and relays do to the live games.

use std::rc::Rc;

use super::{
    Keeper, Live, LiveGame, LivePreferences, NetworkReport, Search, TabId, TimedReaction,
    ViewedOffer, games::GuestForm,
};
use crate::{
    engines::live::{Code, Key, Message, Offer, OfferState, Reaction, Refused, Series},
    features::online::{OnlineContext, OnlineEvent, OnlinePlace},
    rules::{Cell, Fleet, Shape},
    shared::{
        Ignored,
        game::Misfire,
        placement::{Author, Purpose, Setup},
        play::{Phase, PlayAction},
    },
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
                let shape = self.search().map(|search| search.shape).or(sought);
                self.search = shape.map(|shape| Search {
                    shape,
                    since: now,
                    no_show: None,
                });
                self.wake(cx);
                self.play_here(cx.place);
            }
            LiveAction::RelaysListed(has_relay) => self.has_relay = Some(has_relay),
            LiveAction::Wake => self.wake(cx),
            LiveAction::Tick(secret) => self.keep_time(secret, cx),
            LiveAction::Report(report) => self.network = report,
            LiveAction::Hear(code, messages) => {
                messages
                    .iter()
                    .for_each(|it| self.hear(code, it, &guests_setup, cx));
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
            LiveAction::Claim | LiveAction::EndUndecided => {
                let end = if action == LiveAction::Claim {
                    Series::claim
                } else {
                    Series::stop
                };
                self.game_at(cx.place)
                    .filter(|game| self.may_claim(game))
                    .ok_or(Ignored::WrongPhase)?;
                self.make_move(cx, |series| end(series, now))?;
            }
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
                (Rc::make_mut(&mut self.games).preferences, self.received) = (preferences, None);
            }
            LiveAction::PlayHere => self.play_here(cx.place),
            LiveAction::Leave(code) => {
                self.leave(code, cx);
                if cx.place == Some(OnlinePlace::Live(code)) {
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
            self.search = Some(Search {
                shape,
                since: self.now,
                no_show: None,
            });
        }
    }

    /// A shot goes straight to the series. Returns why a click was not one.
    pub(in super::super) fn aim(
        &mut self,
        action: &PlayAction,
        cx: &mut OnlineContext<'_>,
    ) -> Result<Option<Misfire>, Ignored> {
        let game = self.game_at(cx.place).ok_or(Ignored::WrongPhase)?.clone();
        let Phase::Aiming(view) = self.phase(game.code()) else {
            return Err(Ignored::WrongPhase);
        };
        let volley = match *action {
            PlayAction::Target(cell) => view.toggled(cell),
            PlayAction::FireSalvo if view.marks_cells() => Ok(view.volley().clone()),
            _ => return Err(Ignored::WrongPhase),
        };
        match volley {
            Err(misfire) => return Ok(Some(misfire)),
            Ok(volley) if view.marks_cells() && *action != PlayAction::FireSalvo => {
                self.store(game.with(game.series().clone(), volley.marked()), cx);
            }
            Ok(volley) if volley.left() > 0 => return Ok(Some(Misfire::SalvoShort(volley.left()))),
            Ok(volley) => self.fire(volley.marked(), cx)?,
        }
        Ok(None)
    }

    /// A guest's form is saved only once they have changed something on it.
    pub(in super::super) fn keep_setup(&mut self, code: Code, setup: Rc<Setup>) {
        if let Some(mut game) = self.games.get(code).cloned() {
            game.setup = setup;
            return Rc::make_mut(&mut self.games).put(game);
        }
        let Some(viewed) = &mut self.viewed else {
            return;
        };
        let is_only_dealt =
            viewed.setup.names == setup.names && setup.placement.author == Author::Page;
        if is_only_dealt && self.games.form(code).is_none() {
            Rc::make_mut(viewed).setup = setup;
        } else {
            Rc::make_mut(&mut self.games).put_form(GuestForm { code, setup });
        }
    }

    fn fire(&mut self, cells: &[Cell], cx: &mut OnlineContext<'_>) -> Result<(), Ignored> {
        let now = self.now;
        self.make_move(cx, |series| series.fire(cells, now))
    }

    /// The tab that opened a game last is the one that plays it.
    fn play_here(&mut self, place: Option<OnlinePlace>) {
        if let Some((game, tab)) = self.game_at(place).zip(self.tab) {
            self.hand_to(game.code(), Keeper::Opened(tab));
        }
    }

    pub(super) fn hand_to(&mut self, code: Code, keeper: Keeper) {
        if let Some(mut game) = self
            .games
            .get(code)
            .filter(|game| game.keeper != keeper)
            .cloned()
        {
            game.keeper = keeper;
            Rc::make_mut(&mut self.games).put(game);
        }
    }

    fn store(&mut self, game: LiveGame, cx: &mut OnlineContext<'_>) {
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

    fn make_move(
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

    fn ready(
        &mut self,
        [key, secret]: [Key; 2],
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        let form = cx.form.take().ok_or(Ignored::WrongPhase)?;
        let Some((name, fleet)) = cx.editing.confirm(&form) else {
            return Ok(());
        };
        let seat = self.game_at(cx.place).map(|game| game.series().clone());
        self.was_full = seat.is_none() && self.games.is_full();
        let series = match (&form.purpose, seat, self.offer()) {
            _ if self.was_full => return Ok(()),
            (_, Some(series), _) => series,
            (&Purpose::InviteLive(time_control), ..) => {
                cx.events.push(OnlineEvent::Invited);
                Series::invite(name.to_string(), form.rules, time_control, key, self.now)
            }
            // The screen now says so.
            (Purpose::JoinLive(_), _, Some(offer)) if offer.has_expired(self.now) => return Ok(()),
            (Purpose::JoinLive(_), _, Some(offer)) => {
                Series::join(offer.clone(), name.to_string(), key, self.now)
            }
            _ => return Err(Ignored::NotOffered),
        };
        cx.visit(Some(OnlinePlace::Live(series.code())));
        self.hide(series, fleet, secret, cx)
    }

    pub(super) fn hide(
        &mut self,
        mut series: Series,
        fleet: Fleet,
        secret: Key,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        series
            .hide(fleet, secret, self.now)
            .or(Err(Ignored::Illegal))?;
        let next_form = Setup {
            last_fleet: Some(fleet),
            ..Setup::default()
        };
        let keeper = Keeper::Opened(self.tab.unwrap_or_default());
        self.store(LiveGame::new(series, Rc::new(next_form), keeper, &[]), cx);
        Ok(())
    }

    /// From the end of a game with a stranger, it leaves that game.
    fn seek(&mut self, shape: Shape, cx: &mut OnlineContext<'_>) {
        if let Some(game) = self
            .game_at(cx.place)
            .filter(|game| game.series().is_finished())
        {
            self.leave(game.code(), cx);
        }
        self.was_full = self.games.is_full();
        if !self.was_full {
            cx.visit(Some(OnlinePlace::Search(shape)));
        }
    }

    /// A player who is busy elsewhere is called, and not moved.
    fn meet(&mut self, series: Series, cx: &mut OnlineContext<'_>) -> Result<(), Ignored> {
        self.search.take().ok_or(Ignored::WrongPhase)?;
        if matches!(cx.place, Some(OnlinePlace::Search(_))) {
            cx.visit(Some(OnlinePlace::Live(series.code())));
        }
        let keeper = Keeper::Background(self.tab.unwrap_or_default());
        self.store(LiveGame::new(series, Rc::default(), keeper, &[]), cx);
        Ok(())
    }

    fn hear(
        &mut self,
        code: Code,
        message: &Message,
        guests_setup: &Rc<Setup>,
        cx: &mut OnlineContext<'_>,
    ) {
        let (now, is_on_show) = (self.now, cx.place == Some(OnlinePlace::Live(code)));
        match *message {
            Message::Reaction(reaction) if !self.games.preferences.mutes_reactions => {
                self.received = Some(TimedReaction {
                    code,
                    reaction,
                    at: now,
                });
            }
            Message::Offer { ref offer, state } if is_on_show && self.games.get(code).is_none() => {
                self.look_at(offer, state, guests_setup);
            }
            _ => _ = self.change(code, cx, |series| series.hear(message, now)),
        }
    }

    fn look_at(&mut self, offer: &Offer, state: OfferState, guests_setup: &Rc<Setup>) {
        let blank = || ViewedOffer {
            offer: offer.clone(),
            state,
            setup: guests_setup.clone(),
        };
        let viewed = Rc::make_mut(self.viewed.get_or_insert_with(|| Rc::new(blank())));
        // Another relay may have an older copy.
        if viewed.state == OfferState::Open {
            viewed.state = state;
        }
    }

    /// The game stays, unlisted, until this tab has told the relays.
    pub(super) fn leave(&mut self, code: Code, cx: &mut OnlineContext<'_>) {
        let now = self.now;
        self.change(code, cx, |series| series.leave(now));
        self.hand_to(code, Keeper::Background(self.tab.unwrap_or_default()));
    }
}
