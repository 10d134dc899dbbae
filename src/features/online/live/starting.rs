//! How a round begins: inviting, taking a seat, meeting a stranger, and hiding a fleet.

use std::rc::Rc;

use super::{Keeper, Live, LiveGame, Search, ViewedOffer, games::GuestForm};
use crate::{
    engines::live::{Code, Key, Offer, OfferState, Series},
    features::online::{OnlineContext, OnlineEvent, OnlinePlace, is_only_dealt},
    rules::{Fleet, Shape},
    shared::{
        Ignored,
        game::Name,
        placement::{Purpose, Setup},
    },
};

impl Live {
    pub(super) fn look_at(&mut self, offer: &Offer, state: OfferState, guests_setup: &Rc<Setup>) {
        let viewed = self.viewed.get_or_insert_with(|| ViewedOffer {
            offer: offer.clone(),
            state,
            setup: guests_setup.clone(),
        });
        // Another relay may have an older copy.
        if viewed.state == OfferState::Open {
            viewed.state = state;
        }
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
        if is_only_dealt(&viewed.setup, &setup) && self.games.form(code).is_none() {
            viewed.setup = setup;
        } else {
            Rc::make_mut(&mut self.games).put_form(GuestForm { code, setup });
        }
    }

    pub(super) fn ready(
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
    pub(super) fn seek(&mut self, shape: Shape, cx: &mut OnlineContext<'_>) {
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

    pub(super) fn begin_search(&mut self, shape: Shape, no_show: Option<Name>) {
        self.search = Some(Search {
            shape,
            since: self.now,
            no_show,
        });
    }

    /// A player who is busy elsewhere is called, and not moved.
    pub(super) fn meet(
        &mut self,
        series: Series,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        self.search.take().ok_or(Ignored::WrongPhase)?;
        if matches!(cx.place, Some(OnlinePlace::Search(_))) {
            cx.visit(Some(OnlinePlace::Live(series.code())));
        }
        let keeper = Keeper::Background(self.tab.unwrap_or_default());
        self.store(LiveGame::new(series, Rc::default(), keeper, &[]), cx);
        Ok(())
    }
}
