//! What happens to the live games as time passes, and which of them need the relays.

use std::rc::Rc;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Live, LiveGame};
use crate::{
    engines::live::{Code, DAY_MS, Key, RelayState, RoundStage},
    features::online::{OnlineContext, OnlinePlace},
    rules::Fleet,
};

/// A finished game stays connected for so long, for its last message and any offer of a rematch.
const AFTERMATH_MS: u64 = 60 * 60 * 1000;
/// A search goes on by itself only if the stranger who did not stay was found so recently.
const RESUME_MS: u64 = 3 * 60 * 1000;
/// An expired game waits so long for a relay, which may be gone for good.
const UNHEARD_MS: u64 = 365 * DAY_MS;

impl Live {
    /// The games that this tab is to keep connected.
    pub(super) fn in_play(&self, place: Option<OnlinePlace>) -> impl Iterator<Item = &LiveGame> {
        self.games.all().iter().filter(move |game| {
            match place == Some(OnlinePlace::Live(game.code())) {
                true => !self.is_in_another_tab(game),
                false => self.keeps(game) && self.needs_relays(game),
            }
        })
    }

    /// Whether anything has to be told the time each second.
    pub(super) fn needs_ticks(&self, place: Option<OnlinePlace>) -> bool {
        let is_timed = |game: &LiveGame| game.series().is_timed() && !game.series().is_finished();
        matches!(place, Some(OnlinePlace::Live(_) | OnlinePlace::Search(_)))
            || self
                .in_play(place)
                .any(|game| is_timed(game) || self.is_abandoned(game))
    }

    /// Drops what has expired, unless a relay may yet bring a move in it, and takes over what no
    /// tab may be keeping.
    pub(super) fn wake(&mut self, cx: &mut OnlineContext<'_>) {
        let (now, games) = (self.now, self.games.clone());
        for game in games.all() {
            let (code, series) = (game.code(), game.series());
            let is_forgotten = series.is_with_stranger() && !self.is_recent(game);
            let awaits_news =
                self.needs_relays(game) && now.saturating_sub(series.last_move()) < UNHEARD_MS;
            if series.has_left() && (series.has_expired(now) || is_forgotten) {
                Rc::make_mut(&mut self.games).remove(code);
            } else if series.has_expired(now) && !awaits_news {
                self.give_up(code, cx);
            } else if self.needs_relays(game) && !self.keeps(game) && !cx.shows(code) {
                self.keep_in_background(code);
            }
            self.change(code, cx, |series| series.note_time(now));
        }
    }

    pub(super) fn keep_time(&mut self, secret: Key, cx: &mut OnlineContext<'_>) {
        let now = self.now;
        let games = Vec::from_iter(self.in_play(cx.place).cloned());
        let rng = &mut Xoshiro256PlusPlus::from_seed(secret);
        for game in games {
            let (series, connectivity) = (game.series(), self.connectivity(game.code()));
            let is_about_to_move = cx.shows(game.code()) && game.stage().is_own_move();
            let is_out_of_time = matches!(connectivity.relay, RelayState::Connected { since } if series.is_out_of_time(since, now));
            match game.stage() {
                _ if self.is_abandoned(&game) && !is_about_to_move => self.give_up(game.code(), cx),
                _ if series.is_no_show(connectivity, now) => self.seek_again(&game, cx),
                _ if !is_out_of_time => {}
                RoundStage::OwnFleet if cx.shows(game.code()) => {
                    let rules = series.offer().rules;
                    let entered = game.setup.placement.fleet(rules);
                    let fleet =
                        entered.unwrap_or_else(|_| Fleet::random(rules.shape, rules.touching, rng));
                    _ = self.hide(series.clone(), fleet, secret, cx);
                }
                // They did not answer the call, and the stranger should not wait for them.
                RoundStage::OwnFleet => self.leave(game.code(), cx),
                _ => _ = self.change(game.code(), cx, |series| series.miss_turn(rng, now)),
            }
        }
    }

    /// The report may be older than a move that has just come.
    fn is_abandoned(&self, game: &LiveGame) -> bool {
        let series = game.series();
        self.connectivity(game.code()).is_abandoned
            && series.has_expired(self.now)
            && !series.has_left()
    }

    /// Leaves an expired game. If the opponent owes a move, the round ends undecided.
    fn give_up(&mut self, code: Code, cx: &mut OnlineContext<'_>) {
        let now = self.now;
        self.change(code, cx, |series| series.stop(now));
        self.leave(code, cx);
    }

    fn is_recent(&self, game: &LiveGame) -> bool {
        self.now.saturating_sub(game.series().last_move()) < AFTERMATH_MS
    }

    fn needs_relays(&self, game: &LiveGame) -> bool {
        let (series, round) = (game.series(), game.series().round());
        // A friend may come back for these days later. A stranger does not.
        let awaits_friend = (round.awaits_fleet() || round.mine().wants_rematch())
            && !series.opponent_has_left()
            && !series.is_with_stranger();
        !series.is_finished() || series.has_left() || awaits_friend || self.is_recent(game)
    }

    fn seek_again(&mut self, game: &LiveGame, cx: &mut OnlineContext<'_>) {
        let (shape, is_on_show) = (game.series().offer().rules.shape, cx.shows(game.code()));
        self.leave(game.code(), cx);
        if is_on_show || self.now.saturating_sub(game.series().last_move()) < RESUME_MS {
            self.begin_search(shape, Some(game.opponent()));
        }
        if is_on_show {
            cx.visit(Some(OnlinePlace::Search(shape)));
        }
    }
}
