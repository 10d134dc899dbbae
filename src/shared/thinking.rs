//! What the page has to think about. Each question is answered in steps of a few milliseconds,
//! which is why the page needs no worker.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    rc::Rc,
};

use crate::{
    engines::{
        coach::{self, Exercise, Hint, ParCount, ShotReview},
        computer::{self, Habits, Odds},
    },
    rules::{BySide, Cell, Knowledge, Side, Volley},
    shared::game::{Game, Seat},
};

pub trait Question {
    type Answer;
    /// What one step leaves for the next.
    type Notes: Default;

    fn step(&self, notes: &mut Self::Notes) -> ControlFlow<Self::Answer>;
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
            Seat::Computer(level) => {
                computer::choose_shot(level, known, volley, &self.habits, game.id().0)
            }
            Seat::Recording(cells) => cells.get(known.shots().len()).copied(),
            Seat::Person | Seat::Elsewhere | Seat::Empty => None,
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
        Break(coach::hint(&self.known, &self.volley))
    }
}

/// The review of a cell picked in an exercise or, with none, of the best cell.
#[derive(Clone, PartialEq)]
pub struct PickGrade {
    pub exercise: Exercise,
    pub cell: Option<Cell>,
}

impl Question for PickGrade {
    type Answer = Option<ShotReview>;
    type Notes = ();

    fn step(&self, (): &mut ()) -> ControlFlow<Option<ShotReview>> {
        Break(self.exercise.review(self.cell))
    }
}

/// Where the Admiral expects ships before its first shot.
#[derive(Clone, PartialEq)]
pub struct HidingOdds(pub Rc<Habits>);

impl Question for HidingOdds {
    type Answer = Option<Odds>;
    type Notes = ();

    fn step(&self, (): &mut ()) -> ControlFlow<Option<Odds>> {
        Break(self.0.odds())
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
        let (log, index) = (self.game.log(), done.len());
        let volley = coach::volley_of(log, self.side, index);
        match coach::review_shot(log.known_to(self.side), index, volley) {
            Some(review) => {
                done.push(review);
                Continue(())
            }
            None => Break(std::mem::take(done)),
        }
    }
}

/// The par of one side's fleet. It has none if this device does not hold it.
#[derive(Clone, PartialEq)]
pub struct Par {
    pub game: Rc<Game>,
    pub hider: Side,
}

impl Question for Par {
    type Answer = Option<u8>;
    type Notes = Option<ParCount>;

    fn step(&self, count: &mut Option<ParCount>) -> ControlFlow<Option<u8>> {
        let Some(&fleet) = self.game.fleet(self.hider) else {
            return Break(None);
        };
        let start = || ParCount::new(fleet, self.game.log(), self.hider.other());
        count.get_or_insert_with(start).step()
    }
}

/// Each side's skill, in percent.
#[derive(Clone, PartialEq)]
pub struct Skill(pub Rc<Game>);

impl Question for Skill {
    type Answer = BySide<u8>;
    /// The first side's figure once it is known, and the grades of the side under way.
    type Notes = (Option<u8>, Vec<ShotReview>);

    fn step(&self, (first, grades): &mut Self::Notes) -> ControlFlow<BySide<u8>> {
        let (game, side) = (self.0.clone(), first.map_or(Side::First, |_| Side::Second));
        let Break(grades) = (Grades { game, side }).step(grades) else {
            return Continue(());
        };
        let percent = coach::skill(&grades).map_or(0, coach::percent);
        first
            .replace(percent)
            .map_or(Continue(()), |first| Break(BySide::new(first, percent)))
    }
}
