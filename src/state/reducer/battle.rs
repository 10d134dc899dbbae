//! Firing, and the curtain between turns.

use crate::{
    rules::Cell,
    state::{Action, Game, Hints, Misfire, Phase, Seat, Sight, State},
};

impl State {
    pub(super) fn fight(&mut self, phase: Phase, action: Action) -> Option<()> {
        match (phase, action) {
            (Phase::Covered(_) | Phase::Curtain(_), Action::Uncover) => self.look_afresh(),
            (Phase::Aiming(game), Action::Target(cell)) => self.target(&game, cell)?,
            (Phase::Aiming(game), Action::FireSalvo) if game.marks_cells() => {
                self.attempt(&game, Game::fire)?
            }
            (Phase::Reporting(game), Action::EndReport) => {
                let shooter = game.battle().last_shot()?.by;
                if shooter == game.battle().turn() {
                    self.look_afresh();
                } else {
                    self.look_away();
                }
            }
            (Phase::Waiting(game), Action::Target(cell)) => self.queue(&game, cell)?,
            (Phase::Waiting(current), Action::Answer { game, after, cells })
                if game == current.id() && after == current.battle().shot_count() =>
            {
                self.answer(Game::clone(&current), &cells)?;
            }
            (Phase::Aiming(game) | Phase::Waiting(game), Action::ShowHints(on)) => {
                let hints = if on { Hints::On } else { Hints::Used };
                let changes = on != (game.hints() == Hints::On);
                self.moment.misfire = None;
                self.store_game(Game::clone(&game).with_hints(hints).filter(|_| changes)?)?;
            }
            _ => return None,
        }
        Some(())
    }

    fn target(&mut self, game: &Game, cell: Cell) -> Option<()> {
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
    ) -> Option<()> {
        let mut game = before.clone();
        self.moment.was_hurried = false;
        self.moment.misfire = play(&mut game).err();
        if self.moment.misfire.is_some() {
            return Some(());
        }
        let has_fired = game.battle().shot_count() > before.battle().shot_count();
        if has_fired && game.players().pass_the_device() {
            self.moment.sight = Sight::Reporting;
            // The pop-up is a dialog, and there is only ever one.
            self.place.panel = None;
        }
        self.store_game(game)
    }

    /// A quick player's shot waits for the other side's.
    fn queue(&mut self, game: &Game, cell: Cell) -> Option<()> {
        if self.moment.queued.contains(&cell) {
            return None;
        }
        self.moment.misfire = game.check(game.battle().turn().other(), cell).err();
        if self.moment.misfire.is_none() {
            self.moment.queued.push(cell);
        }
        Some(())
    }

    fn answer(&mut self, mut game: Game, cells: &[Cell]) -> Option<()> {
        if let Seat::Recording(recording) = game.seat() {
            let to_come = recording.get(game.known().shots().len()..)?;
            to_come.starts_with(cells).then_some(())?;
        }
        cells.iter().try_for_each(|&cell| game.toggle(cell)).ok()?;
        game.fire().ok()?;
        self.store_game(game)?;
        (self.moment.misfire, self.moment.was_hurried) = (None, false);
        while let Phase::Aiming(game) = self.phase()
            && !self.moment.queued.is_empty()
        {
            let cell = self.moment.queued.remove(0);
            self.target(&game, cell)?;
            self.moment.was_hurried = true;
        }
        Some(())
    }
}
