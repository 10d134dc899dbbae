//! Counting a game, and going from one to the next.

use std::rc::Rc;

use crate::{
    rules::Rules,
    state::{
        Game, Home, Ignored, LinkStage, LiveGame, Mode, Pace, Phase, Players, Route, Section,
        Setup, State,
    },
};

impl State {
    /// Checked after every action, so that a game is counted however its end arrives: by a shot,
    /// or from a page that closed, or lost a race with another tab, before it was counted.
    pub(super) fn count_finished_games(&mut self, before: &Self) {
        let home = match &self.saved.home {
            Home::Game(game) => Some(game.clone()),
            _ => None,
        };
        let by_link = match self.route.section {
            Section::LinkGame(key) => self.saved.links.get(key).and_then(|it| match it.stage() {
                LinkStage::Battle(game) => Some(game.clone()),
                _ => None,
            }),
            _ => None,
        };
        // A finished game by link can stay listed for longer than the records remember its id.
        let by_link = by_link.filter(|game| {
            let mut listed = before.saved.links.all().iter();
            self.saved.records.remembers_every_id() || !listed.any(|it| it.game() == Some(game))
        });
        let live = self.live_game().and_then(|entry| {
            let was_fair = before
                .saved
                .live
                .get(entry.code())
                .and_then(LiveGame::fair_game);
            let is_news = self.saved.records.remembers_every_id() || was_fair.is_none();
            entry.fair_game().filter(|_| is_news).cloned()
        });
        for game in home.into_iter().chain(by_link).chain(live) {
            if game.log().is_over() && !self.saved.records.has_counted(game.id()) {
                self.records_mut().count(&game);
            }
        }
    }

    /// Also clears `remembered` on the game under way.
    pub(super) fn forget_habits(&mut self) {
        self.records_mut().habits = Rc::default();
        if let Home::Game(game) = &mut self.saved.home
            && !game.log().is_over()
        {
            Rc::make_mut(game).forget_habits();
        }
    }

    pub(super) fn abandon(&mut self) -> Result<(), Ignored> {
        if self.route.section != Section::Home || !self.saved.home.is_under_way() {
            return Err(Ignored::WrongPhase);
        }
        let game = match self.saved.home.clone() {
            Home::Game(game) | Home::FinalCount { game, .. } => game,
            Home::Setup(setup) => {
                self.saved.settings.mode = Mode::TwoPlayers;
                self.open_form(Setup {
                    rematch: setup.rematch,
                    ..Setup::named(setup.names.clone())
                });
                return Ok(());
            }
        };
        if let Some(level) = game.players().level().filter(|_| game.leaving_loses()) {
            self.records_mut().forfeit(game.id(), level);
        }
        self.play_like(&game, false);
        Ok(())
    }

    pub(super) fn play_again(&mut self) -> Result<(), Ignored> {
        match (self.phase(), self.route.section) {
            (Phase::Over(game), Section::Home) => {
                self.play_like(&game, game.players().lone_side().is_none());
            }
            (Phase::Over(game), Section::LinkGame(_))
                if self.saved.home.is_under_way() || self.saved.home.has_a_typed_fleet() =>
            {
                let mode = self.saved.settings.mode;
                self.choose_like(&game);
                self.saved.settings.mode = mode;
                self.invitation_form = Rc::new(Setup::after(&game));
                self.visit(Section::Inviting);
            }
            (Phase::Over(game), Section::LinkGame(_)) => self.play_like(&game, false),
            (Phase::FinalCount(_), _) => {
                let game = self.saved.home.game().cloned().ok_or(Ignored::WrongPhase)?;
                self.play_like(&game, false);
            }
            _ => return Err(Ignored::WrongPhase),
        }
        Ok(())
    }

    pub(super) fn stop_playing(&mut self, game: Rc<Game>) -> Result<(), Ignored> {
        let mode = game.players().mode();
        let standings = self.saved.records.scoreboard.standings(mode);
        let standings = standings
            .filter(|_| self.route.section == Section::Home)
            .ok_or(Ignored::NotOffered)?;
        self.records_mut().scoreboard.end_count(mode);
        self.saved.home = Home::FinalCount { standings, game };
        Ok(())
    }

    pub(super) fn keep_counting(&mut self) -> Result<(), Ignored> {
        let Home::FinalCount { standings, game } = self.saved.home.clone() else {
            return Err(Ignored::WrongPhase);
        };
        self.records_mut().scoreboard.resume(&standings);
        self.saved.home = Home::Game(game);
        Ok(())
    }

    /// Opens an empty form with a game's names, mode and rules.
    fn play_like(&mut self, game: &Game, rematch: bool) {
        self.choose_like(game);
        self.open_form(Setup {
            rematch,
            ..Setup::after(game)
        });
    }

    fn choose_like(&mut self, game: &Game) {
        let settings = &mut self.saved.settings;
        settings.mode = game.players().mode();
        if let Some(chosen) = settings.rules_mut() {
            let played = game.log().rules();
            *chosen = match played.shape.fixed_rules() {
                // What the fleet fixed was no choice, and must not carry over to another fleet.
                Some(_) => Rules {
                    hits: chosen.hits,
                    touching: chosen.touching,
                    ..played
                },
                None => played,
            };
        }
        if settings.mode == Mode::Friend {
            settings.pace = Pace::OwnTime;
        }
        settings.level = game.players().level().unwrap_or(settings.level);
        if let Players::Two { sharing, .. } = game.players() {
            settings.sharing = *sharing;
        }
    }

    fn open_form(&mut self, setup: Setup) {
        self.saved.home = Home::Setup(Rc::new(setup));
        self.route = Route::default();
        self.uncover();
    }
}
