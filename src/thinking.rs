//! What the page has to think about. Each question is answered in steps of a few milliseconds,
//! which is why the page needs no worker.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    rc::Rc,
};

use crate::{
    ai::{self, Habits, Level},
    analysis::{self, Hint, ShotReview},
    rules::{Cell, Fleet, Knowledge, Side, Volley, Waters},
    state::{Form, Game, Phase, Purpose, Seat, State},
};

pub trait Question {
    type Answer;
    /// What one step leaves for the next.
    type Notes: Default;

    fn step(&self, notes: &mut Self::Notes) -> ControlFlow<Self::Answer>;

    /// Takes every step at once.
    fn answer(&self) -> Self::Answer {
        let mut notes = Self::Notes::default();
        loop {
            if let Break(answer) = self.step(&mut notes) {
                return answer;
            }
        }
    }
}

/// The fleet that the computer hides, if the form on show leads to a game against it.
pub fn computers_fleet(state: &State, seed: u64) -> Option<Fleet> {
    let Phase::Placing(Form { purpose: Purpose::Computer(level), rules, .. }) = state.phase() else {
        return None;
    };
    Some(ai::hide_fleet(level, rules.options, &state.records().habits, seed))
}

/// The cells that the computer or a recording fires at next.
#[derive(Clone, PartialEq)]
pub struct NextVolley {
    pub game: Rc<Game>,
    pub habits: Rc<Habits>,
}

impl Question for NextVolley {
    type Answer = Vec<Cell>;
    type Notes = Option<Volley>;

    fn step(&self, volley: &mut Option<Volley>) -> ControlFlow<Vec<Cell>> {
        let (game, known) = (&self.game, self.game.known());
        let volley = volley.get_or_insert_with(|| game.volley().clone());
        let cell = match game.seat() {
            Seat::Computer(level) => ai::choose_shot(level, known, volley, &self.habits, game.id().0),
            Seat::Recording(cells) => cells.get(known.shots().len()).copied(),
            Seat::Person | Seat::Empty => None,
        };
        if cell.is_some_and(|cell| volley.mark(cell)) && volley.left() > 0 {
            return Continue(());
        }
        Break(volley.marked().to_vec())
    }
}

#[derive(Clone, PartialEq)]
pub struct NextHint {
    pub known: Knowledge,
    pub volley: Volley,
}

impl Question for NextHint {
    type Answer = Option<Hint>;
    type Notes = ();

    fn step(&self, (): &mut ()) -> ControlFlow<Option<Hint>> {
        Break(analysis::hint(&self.known, &self.volley))
    }
}

/// The review of each of a side's shots.
#[derive(Clone, PartialEq)]
pub struct Grades {
    pub game: Rc<Game>,
    pub side: Side,
}

impl Question for Grades {
    type Answer = Vec<ShotReview>;
    type Notes = Vec<ShotReview>;

    fn step(&self, done: &mut Vec<ShotReview>) -> ControlFlow<Vec<ShotReview>> {
        let (battle, index) = (self.game.battle(), done.len());
        let volley = battle.volleys_by(self.side).into_iter().find(|it| it.contains(&index));
        match volley.and_then(|it| analysis::review_shot(battle.known_to(self.side), index, it)) {
            Some(review) => {
                done.push(review);
                Continue(())
            }
            None => Break(std::mem::take(done)),
        }
    }
}

/// The Admiral's mean shots for one side's fleet, as a stranger. In Salvo it gets the same size
/// of salvo, turn by turn, as that side's opponent had.
#[derive(Clone, PartialEq)]
pub struct Par {
    pub game: Rc<Game>,
    pub hider: Side,
}

#[derive(Default)]
pub struct ParNotes {
    /// The number of games done, which also seeds the next: par is the same on every device.
    games: u64,
    shots: usize,
    stranger: Habits,
    playing: Option<(Waters, Volley, usize)>,
}

impl Par {
    pub const GAMES: u64 = 16;

    fn volley(&self, turn: usize) -> Volley {
        let volleys = self.game.battle().volleys_by(self.hider.other());
        // The last may have been cut short by the winning shot.
        let whole = &volleys[..volleys.len().saturating_sub(1)];
        Volley::of(whole.get(turn).or(whole.last()).map_or(1, |it| it.len()))
    }

    /// Marks one cell, and fires when the volley is ready. `None` if the side hid no fleet.
    fn advance(&self, notes: &mut ParNotes) -> Option<()> {
        let (battle, options) = (self.game.battle(), self.game.battle().options());
        let (waters, volley, turn) = match &mut notes.playing {
            Some(playing) => playing,
            idle => {
                let fleet = *battle.hidden_by(self.hider)?;
                let waters = Waters::under(fleet, options.hits, options.touching)?;
                idle.insert((waters, self.volley(0), 0))
            }
        };
        let known = waters.announced();
        let cell = ai::choose_shot(Level::Admiral, known, volley, &notes.stranger, notes.games);
        if cell.is_some_and(|cell| volley.mark(cell)) && volley.left() > 0 {
            return Some(());
        }
        volley.marked().first()?;
        waters.fire_volley(volley.marked()).ok()?;
        *turn += 1;
        *volley = self.volley(*turn);
        if waters.announced().all_sunk() {
            notes.shots += waters.announced().shots().len();
            notes.games += 1;
            notes.playing = None;
        }
        Some(())
    }
}

impl Question for Par {
    type Answer = Option<u8>;
    type Notes = ParNotes;

    fn step(&self, notes: &mut ParNotes) -> ControlFlow<Option<u8>> {
        match self.advance(notes) {
            None => Break(None),
            Some(()) if notes.games < Self::GAMES => Continue(()),
            Some(()) => Break(Some((notes.shots as f64 / Self::GAMES as f64).round() as u8)),
        }
    }
}

/// Each side's accuracy, in percent.
#[derive(Clone, PartialEq)]
pub struct Accuracy(pub Rc<Game>);

impl Question for Accuracy {
    type Answer = [u8; 2];
    /// The first side's figure once it is known, and the grades of the side under way.
    type Notes = (Option<u8>, Vec<ShotReview>);

    fn step(&self, (first, grades): &mut Self::Notes) -> ControlFlow<[u8; 2]> {
        let (game, side) = (self.0.clone(), first.map_or(Side::First, |_| Side::Second));
        let Break(grades) = (Grades { game, side }).step(grades) else {
            return Continue(());
        };
        let percent = analysis::accuracy(&grades).map_or(0, analysis::percent);
        first.replace(percent).map_or(Continue(()), |first| Break([first, percent]))
    }
}
