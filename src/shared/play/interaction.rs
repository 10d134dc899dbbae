//! Firing, and the curtain between turns.

use std::rc::Rc;

use super::Phase;
use crate::{
    rules::Cell,
    shared::{
        Ignored,
        game::{Game, GameId, Hints, Misfire, Seat, Viewer},
        placement::{Editing, Form, FormAction, Setup},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    /// "OK" on the curtain.
    Uncover,
    /// A cell is fired at or, in Salvo, marked or unmarked.
    Target(Cell),
    FireSalvo,
    /// "OK" on the pop-up.
    EndReport,
    /// The computer's or a recording's volley after so many shots. A late one is dropped.
    OpponentFires {
        game: GameId,
        after: usize,
        cells: Vec<Cell>,
    },
    ShowHints(bool),
}

/// What lasts only while the same person is looking at the same game. At first, anyone may be.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interaction {
    cover: Cover,
    pub editing: Editing,
    pub misfire: Option<Misfire>,
    /// Cells aimed at while the other side was about to fire, to be fired next.
    pub queued: Vec<Cell>,
    /// Whether the latest shot was one of those, which left no time to see the other side's.
    pub was_hurried: bool,
}

/// What lies over the screen. It matters only where the device changes hands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Cover {
    /// Nobody knows who is looking.
    #[default]
    Curtain,
    Lifted,
    /// The report of the last shots.
    PopUp,
}

impl Interaction {
    /// The right person is looking, and has nothing in hand.
    pub fn uncovered() -> Self {
        Self {
            cover: Cover::Lifted,
            ..Self::default()
        }
    }

    /// The tab is out of sight, and may come back to another person.
    pub fn draw_the_curtain(&mut self) {
        self.cover = Cover::Curtain;
    }

    pub fn is_reporting(&self) -> bool {
        self.cover == Cover::PopUp
    }

    pub fn placing<Own>(&self, form: Form) -> Phase<Own> {
        if self.cover == Cover::Curtain && form.is_private() {
            Phase::Covered(form)
        } else {
            Phase::Placing(form)
        }
    }

    pub fn playing<Own>(&self, game: &Rc<Game>) -> Phase<Own> {
        let phase = match (game.seat(), self.cover) {
            (_, Cover::PopUp) => Phase::Reporting,
            (Seat::Empty, _) => Phase::Over,
            (Seat::Person, Cover::Curtain) if game.players().pass_the_device() => Phase::Curtain,
            (Seat::Person, _) => Phase::Aiming,
            (Seat::Computer(_) | Seat::Recording(_) | Seat::Elsewhere, _) => Phase::Waiting,
        };
        phase(game.clone())
    }

    /// Who a game is drawn for. Every grid and sentence follows from this.
    pub fn viewer(&self, game: &Game) -> Viewer {
        let (players, log) = (game.players(), game.log());
        let holder = match self.cover {
            _ if !players.pass_the_device() => players.lone_side(),
            // Under the pop-up the turn has passed on, but the device has not.
            Cover::PopUp => log.last_shot().map(|shot| shot.by),
            Cover::Lifted if !log.is_over() => Some(log.turn()),
            Cover::Lifted | Cover::Curtain => None,
        };
        holder.map_or(Viewer::Anyone, Viewer::Player)
    }

    /// What is entered on a form afterwards. Whoever fills it in is the one who may see it.
    ///
    /// # Errors
    /// If the action changes nothing.
    pub fn fill_in(&mut self, form: &Form, action: FormAction) -> Result<Rc<Setup>, Ignored> {
        self.cover = Cover::Lifted;
        self.editing.reduce(form, action)
    }

    /// The game afterwards, if the action has changed it.
    ///
    /// # Errors
    /// If the action does not fit the phase.
    pub fn play<Own>(
        &mut self,
        phase: Phase<Own>,
        action: PlayAction,
    ) -> Result<Option<Game>, Ignored> {
        match (phase, action) {
            (Phase::Covered(_) | Phase::Curtain(_), PlayAction::Uncover) => {
                *self = Self::uncovered();
            }
            (Phase::Aiming(game), PlayAction::Target(cell)) => return Ok(self.target(&game, cell)),
            (Phase::Aiming(game), PlayAction::FireSalvo) if game.marks_cells() => {
                return Ok(self.attempt(&game, Game::fire));
            }
            (Phase::Reporting(game), PlayAction::EndReport) => self.end_report(&game),
            (Phase::Waiting(game), _) if !game.page_fires_next() => {
                return Err(Ignored::WrongPhase);
            }
            (Phase::Waiting(game), PlayAction::Target(cell)) => self.queue(&game, cell)?,
            (Phase::Waiting(current), PlayAction::OpponentFires { game, after, cells })
                if game == current.id() && after == current.log().shot_count() =>
            {
                return self.opponent_fires(Game::clone(&current), &cells).map(Some);
            }
            (Phase::Aiming(game) | Phase::Waiting(game), PlayAction::ShowHints(on)) => {
                return self.show_hints(&game, on).map(Some);
            }
            _ => return Err(Ignored::WrongPhase),
        }
        Ok(None)
    }

    fn end_report(&mut self, game: &Game) {
        let log = game.log();
        *self = match log.last_shot() {
            Some(shot) if shot.by == log.turn() => Self::uncovered(),
            _ => Self::default(),
        };
    }

    fn show_hints(&mut self, game: &Game, on: bool) -> Result<Game, Ignored> {
        if on == (game.hints() == Hints::On) {
            return Err(Ignored::NoChange);
        }
        self.misfire = None;
        let hints = if on { Hints::On } else { Hints::Used };
        game.clone().with_hints(hints).ok_or(Ignored::NotOffered)
    }

    fn target(&mut self, game: &Game, cell: Cell) -> Option<Game> {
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
    ) -> Option<Game> {
        let mut game = before.clone();
        (self.misfire, self.was_hurried) = (play(&mut game).err(), false);
        let has_fired = game.log().shot_count() > before.log().shot_count();
        if has_fired && game.players().pass_the_device() {
            self.cover = Cover::PopUp;
        }
        self.misfire.is_none().then_some(game)
    }

    /// Keeps a shot that is aimed while the other side is about to fire.
    fn queue(&mut self, game: &Game, cell: Cell) -> Result<(), Ignored> {
        if self.queued.contains(&cell) {
            return Err(Ignored::NoChange);
        }
        self.misfire = game.check(game.log().turn().other(), cell).err();
        if self.misfire.is_none() {
            self.queued.push(cell);
        }
        Ok(())
    }

    fn opponent_fires(&mut self, mut game: Game, cells: &[Cell]) -> Result<Game, Ignored> {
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
        (self.misfire, self.was_hurried) = (None, false);
        while game.seat() == Seat::Person && !self.queued.is_empty() {
            let cell = self.queued.remove(0);
            game = self.target(&game, cell).unwrap_or(game);
            self.was_hurried = true;
        }
        Ok(game)
    }
}
