//! Firing, and the curtain between turns.

use crate::{
    rules::Cell,
    state::{Action, Cover, Game, Hints, Ignored, Misfire, Phase, Seat, State},
};

impl State {
    pub(super) fn apply_battle_action(
        &mut self,
        phase: Phase,
        action: Action,
    ) -> Result<(), Ignored> {
        match (phase, action) {
            (Phase::Covered(_) | Phase::Curtain(_), Action::Uncover) => self.uncover(),
            (Phase::Aiming(game), Action::Target(cell)) => self.target(&game, cell)?,
            (Phase::Aiming(game), Action::FireSalvo) if game.marks_cells() => {
                self.attempt(&game, Game::fire)?
            }
            (Phase::Reporting(game), Action::EndReport) => {
                let shooter = game.log().last_shot().ok_or(Ignored::WrongPhase)?.by;
                if shooter == game.log().turn() {
                    self.uncover();
                } else {
                    self.cover_up();
                }
            }
            (Phase::Waiting(game), _) if !game.page_fires_next() => {
                return Err(Ignored::WrongPhase);
            }
            (Phase::Waiting(game), Action::Target(cell)) => self.queue(&game, cell)?,
            (Phase::Waiting(current), Action::OpponentFires { game, after, cells })
                if game == current.id() && after == current.log().shot_count() =>
            {
                self.opponent_fires(Game::clone(&current), &cells)?;
            }
            (Phase::Aiming(game) | Phase::Waiting(game), Action::ShowHints(on)) => {
                let hints = if on { Hints::On } else { Hints::Used };
                if on == (game.hints() == Hints::On) {
                    return Err(Ignored::NoChange);
                }
                self.interaction.misfire = None;
                self.store_game(
                    Game::clone(&game)
                        .with_hints(hints)
                        .ok_or(Ignored::NotOffered)?,
                )?;
            }
            _ => return Err(Ignored::WrongPhase),
        }
        Ok(())
    }

    fn target(&mut self, game: &Game, cell: Cell) -> Result<(), Ignored> {
        self.attempt(game, |game| {
            game.toggle(cell)?;
            if game.marks_cells() {
                Ok(())
            } else {
                game.fire()
            }
        })
    }

    /// Makes a person's move, or says why not.
    fn attempt(
        &mut self,
        before: &Game,
        play: impl FnOnce(&mut Game) -> Result<(), Misfire>,
    ) -> Result<(), Ignored> {
        let mut game = before.clone();
        self.interaction.was_hurried = false;
        self.interaction.misfire = play(&mut game).err();
        if self.interaction.misfire.is_some() {
            return Ok(());
        }
        let has_fired = game.log().shot_count() > before.log().shot_count();
        if has_fired && game.players().pass_the_device() {
            self.interaction.cover = Cover::PopUp;
            // The pop-up is a dialog, and there is only ever one.
            self.route.panel = None;
        }
        self.store_game(game)
    }

    /// Keeps a shot that is aimed while the other side is about to fire.
    fn queue(&mut self, game: &Game, cell: Cell) -> Result<(), Ignored> {
        if self.interaction.queued.contains(&cell) {
            return Err(Ignored::NoChange);
        }
        self.interaction.misfire = game.check(game.log().turn().other(), cell).err();
        if self.interaction.misfire.is_none() {
            self.interaction.queued.push(cell);
        }
        Ok(())
    }

    fn opponent_fires(&mut self, mut game: Game, cells: &[Cell]) -> Result<(), Ignored> {
        if let Seat::Recording(recording) = game.seat()
            && !recording
                .get(game.known().shots().len()..)
                .is_some_and(|to_come| to_come.starts_with(cells))
        {
            return Err(Ignored::Illegal);
        }
        let marked = cells.iter().try_for_each(|&cell| game.toggle(cell));
        marked
            .and_then(|()| game.fire())
            .or(Err(Ignored::Illegal))?;
        self.store_game(game)?;
        (self.interaction.misfire, self.interaction.was_hurried) = (None, false);
        while let Phase::Aiming(game) = self.phase()
            && !self.interaction.queued.is_empty()
        {
            let cell = self.interaction.queued.remove(0);
            self.target(&game, cell)?;
            self.interaction.was_hurried = true;
        }
        Ok(())
    }
}
