//! Counting a game, and going from one to the next.

use std::rc::Rc;

use crate::state::{Change, Game, Phase, Place, Players, Progress, Setup, Stage, State, Venue};

impl State {
    /// Checked after every action, so that a game is counted however its end arrives: by a shot,
    /// or from a page that closed, or lost a race with another tab, before it was counted.
    pub(super) fn count_finished_games(&mut self, before: &Self) {
        let home = match &self.saved.home {
            Progress::Game(game) => Some(game.clone()),
            _ => None,
        };
        let by_link = match self.place.venue {
            Venue::Friend(key) => self.saved.links.get(key).and_then(|it| match it.stage() {
                Stage::Battle(game) => Some(game.clone()),
                _ => None,
            }),
            _ => None,
        };
        // A finished game by link can stay listed for longer than the records remember its id.
        let by_link = by_link.filter(|game| {
            let mut listed = before.saved.links.all().iter();
            self.saved.records.remembers_every_id() || !listed.any(|it| it.game() == Some(game))
        });
        for game in home.into_iter().chain(by_link) {
            if game.battle().is_over() && !self.saved.records.has_counted(game.id()) {
                self.record(Change::Finish(game));
            }
        }
    }

    pub(super) fn abandon(&mut self) -> Option<()> {
        if self.place.venue != Venue::Home || !self.saved.home.is_under_way() {
            return None;
        }
        let Some(game) = self.saved.home.game().cloned() else {
            self.open_form(Setup::named(self.saved.home.names()));
            return Some(());
        };
        if let Some(level) = game.players().level().filter(|_| game.leaving_loses()) {
            self.record(Change::Forfeit(game.id(), level));
        }
        self.play_like(&game, false);
        Some(())
    }

    pub(super) fn play_again(&mut self) -> Option<()> {
        match (self.phase(), self.place.venue) {
            (Phase::Over(game), Venue::Home) => {
                self.play_like(&game, game.players().alone().is_none());
            }
            (Phase::Over(game), Venue::Friend(_)) if !self.saved.home.is_under_way() => {
                self.play_like(&game, false);
            }
            (Phase::Stopped(_), _) => self.play_like(&self.saved.home.game()?.clone(), false),
            _ => return None,
        }
        Some(())
    }

    pub(super) fn stop_playing(&mut self, game: Rc<Game>) -> Option<()> {
        let mode = game.players().mode();
        let standings = self.saved.records.scoreboard.standings(mode);
        let standings = standings.filter(|_| self.place.venue == Venue::Home)?;
        self.record(Change::EndCount(mode));
        self.saved.home = Progress::Stopped { standings, game };
        Some(())
    }

    pub(super) fn keep_counting(&mut self) -> Option<()> {
        let Progress::Stopped { standings, game } = self.saved.home.clone() else {
            return None;
        };
        self.record(Change::ResumeCount(standings));
        self.saved.home = Progress::Game(game);
        Some(())
    }

    /// Opens an empty form with a game's names, mode and rules.
    fn play_like(&mut self, game: &Game, rematch: bool) {
        let settings = &mut self.saved.settings;
        settings.mode = game.players().mode();
        if let Some(rules) = settings.rules_mut() {
            *rules = game.battle().rules();
        }
        settings.level = game.players().level().unwrap_or(settings.level);
        if let Players::Two { screen, .. } = game.players() {
            settings.screen = *screen;
        }
        self.open_form(Setup {
            rematch,
            ..Setup::after(game)
        });
    }

    fn open_form(&mut self, setup: Setup) {
        self.saved.home = Progress::Setup(Rc::new(setup));
        self.place = Place::default();
        self.look_afresh();
    }
}
