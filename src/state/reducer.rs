//! How each action changes the state.

use std::rc::Rc;

use super::{
    Action, Change, Choice, Game, Mode, Phase, Player, Progress, Refusal, Setup, Stamp, State,
    Stored,
};
use crate::rules::{Cell, Fleet, ShotError};

impl State {
    /// The state after an action, or `None` if the action does not fit the phase.
    pub fn reduce(&self, action: Action) -> Option<Self> {
        let mut next = self.clone();
        next.apply(action)?;
        next.count_if_finished();
        Some(next)
    }

    fn apply(&mut self, action: Action) -> Option<()> {
        match action {
            Action::SetTheme(theme) => self.settings.theme = theme,
            Action::SetSound(sound) => self.settings.sound = sound,
            Action::ForgetHabits => self.record(Change::ForgetHabits),
            Action::Rate(game, accuracy) => self.record(Change::Rate(game, accuracy)),
            Action::DeletePastGames => self.record(Change::DeletePastGames),
            Action::DismissNotices => self.notices.clear(),
            Action::StorageChanged => self.outside_writes = self.outside_writes.wrapping_add(1),
            Action::Stored(stored) => self.adopt(*stored),
            Action::Cover => self.phase = Phase::resume(self.phase.progress(), self.settings),
            Action::Abandon => self.phase = self.abandon()?,
            action => self.phase = self.play(action)?,
        }
        Some(())
    }

    fn play(&mut self, action: Action) -> Option<Phase> {
        Some(match (self.phase.clone(), action) {
            (Phase::Placing(setup), action) => self.fill_in(setup, action)?,
            (Phase::Covered(setup), Action::Uncover) => Phase::Placing(setup),
            (Phase::Curtain(game), Action::Uncover) => Phase::aiming(game),
            (Phase::Aiming { game, .. }, Action::Fire(cell)) => fire(game, cell)?,
            (Phase::Aiming { mut game, .. } | Phase::Replying(mut game), Action::TakeHint)
                if game.mode() == Mode::Computer =>
            {
                Rc::make_mut(&mut game).hinted = true;
                Phase::next_turn(game)
            }
            (Phase::Reporting(game), Action::EndTurn) => Phase::next_turn(game),
            (Phase::Replying(mut current), Action::Reply { game, after, cell })
                if game == current.id() && after == current.battle.shot_count() =>
            {
                Rc::make_mut(&mut current).battle.fire(cell).ok()?;
                Phase::next_turn(current)
            }
            (Phase::Over(game), Action::PlayAgain) => Phase::Placing(self.rematch(&game)),
            (Phase::Over(game), Action::StopPlaying) => {
                let standings = self.records.scoreboard.standings(game.mode());
                self.record(Change::ResetScoreboard(game.mode()));
                let next = self.rematch(&game);
                Phase::Stopped { standings, next }
            }
            (Phase::Stopped { next, .. }, Action::PlayAgain) => Phase::Placing(next),
            _ => return None,
        })
    }

    fn fill_in(&mut self, mut setup: Setup, action: Action) -> Option<Phase> {
        setup.refusal = None;
        let fleet = setup.options(self.settings).fleet;
        match (action, setup.mode(self.settings)) {
            (Action::Choose(choice), _) if setup.first.is_none() => {
                self.settings.choose(choice);
                setup.refit(fleet, self.settings.options().fleet);
            }
            (Action::TypeName(name), _) => setup.names[setup.side().index()] = name,
            (Action::TypePlacement(text), _) => setup.placement = text,
            (Action::Arrange(draft), _) => setup.arrange(&draft),
            (Action::MoveShip(draft), _) => setup.move_ship(&draft, fleet),
            (Action::Ready(stamp), Mode::TwoPlayers) => return self.ready(setup, stamp),
            (Action::Challenge(stamp, enemy), Mode::Computer) => {
                return self.challenge(setup, stamp, enemy);
            }
            _ => return None,
        }
        Some(Phase::Placing(setup))
    }

    fn ready(&self, setup: Setup, stamp: Stamp) -> Option<Phase> {
        let Some(first) = setup.first.clone() else {
            return Some(match setup.confirm_first(self.settings.options()) {
                Ok(first) => Phase::Placing(Setup {
                    names: setup.names,
                    first: Some(first),
                    ..Setup::default()
                }),
                Err(refusal) => refuse(setup, refusal),
            });
        };
        match setup.confirm_second(&first) {
            Ok((name, fleet)) => first.against(Player::Person(name), fleet, stamp).map(begin),
            Err(refusal) => Some(refuse(setup, refusal)),
        }
    }

    fn challenge(&self, setup: Setup, stamp: Stamp, enemy: Fleet) -> Option<Phase> {
        let computer = Player::Computer(self.settings.level);
        match setup.confirm_first(self.settings.options()) {
            Ok(first) => first.against(computer, enemy, stamp).map(begin),
            Err(refusal) => Some(refuse(setup, refusal)),
        }
    }

    fn abandon(&mut self) -> Option<Phase> {
        if !self.phase.is_under_way() {
            return None;
        }
        Some(Phase::Placing(match self.phase.progress() {
            Progress::Setup(setup) => Setup {
                names: setup.names,
                ..Setup::default()
            },
            Progress::Game(game) => {
                if game.leaving_loses() {
                    self.record(Change::Forfeit(game.id()));
                }
                self.rematch(&game)
            }
        }))
    }

    /// An empty form with the game's names and options.
    fn rematch(&mut self, game: &Game) -> Setup {
        let options = game.battle.options();
        self.settings.choose(Choice::Mode(game.mode()));
        self.settings.choose(Choice::Fleet(options.fleet));
        self.settings.choose(Choice::Hits(options.hits));
        Setup::after(game)
    }

    /// Checked after every action, so that a game is counted however its end arrives: by a shot,
    /// or from a page that closed, or lost a race with another tab, before it was counted.
    fn count_if_finished(&mut self) {
        if let Some(game) = self.phase.game()
            && game.battle.winner().is_some()
            && !self.records.has_counted(game.id())
        {
            self.record(Change::Finish(game));
        }
    }

    fn record(&mut self, change: Change) {
        Rc::make_mut(&mut self.records).apply(&change);
        self.unsaved.push(change);
    }

    fn adopt(&mut self, stored: Stored) {
        self.notices.extend(stored.notices);
        let mode = self.settings.mode;
        self.settings = stored.settings.unwrap_or(self.settings);
        // A change of mode alone can make the form a secret.
        if stored.progress.is_some() || self.settings.mode != mode {
            let progress = stored.progress.unwrap_or_else(|| self.phase.progress());
            self.phase = Phase::resume(progress, self.settings);
        }
        self.unsaved.drain(..stored.settled.min(self.unsaved.len()));
        if let Some(records) = stored.records {
            self.records = records;
            for change in &self.unsaved {
                Rc::make_mut(&mut self.records).apply(change);
            }
        }
    }
}

fn begin(game: Game) -> Phase {
    Phase::next_turn(Rc::new(game))
}

fn refuse(setup: Setup, refusal: Refusal) -> Phase {
    let refusal = Some(refusal);
    Phase::Placing(Setup { refusal, ..setup })
}

fn fire(mut game: Rc<Game>, cell: Cell) -> Option<Phase> {
    match (Rc::make_mut(&mut game).battle.fire(cell), game.mode()) {
        (Ok(_), Mode::TwoPlayers) => Some(Phase::Reporting(game)),
        (Ok(_), Mode::Computer) => Some(Phase::next_turn(game)),
        (Err(ShotError::AlreadyTried(cell)), _) => {
            let repeated = Some(cell);
            Some(Phase::Aiming { game, repeated })
        }
        (Err(_), _) => None,
    }
}
