//! What the page asks the [worker](super::worker) about a game.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::{
    engines::{
        coach::{self, Hint, Rating},
        computer::{self, Habits, Level, Odds},
    },
    rules::{BySide, Cell, Fleet, Knowledge, Log, Side, Volley},
    shared::{
        game::{Game, Seat},
        worker::{Question, Urgency},
    },
};

/// The cells that the computer or a recording fires at next.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct NextVolley {
    aimer: Aimer,
    known: Knowledge,
    volley: Volley,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Aimer {
    Computer(Level, Rc<Habits>, u64),
    Recording(Vec<Cell>),
}

impl NextVolley {
    /// `None` unless it is the turn of the computer or of a recording.
    pub fn of(game: &Game, habits: Rc<Habits>) -> Option<Self> {
        let aimer = match game.seat() {
            Seat::Computer(level) => Aimer::Computer(level, habits, game.id().0),
            Seat::Recording(cells) => Aimer::Recording(cells.to_vec()),
            Seat::Person | Seat::Elsewhere | Seat::Empty => return None,
        };
        Some(Self {
            aimer,
            known: game.known().clone(),
            volley: game.volley().clone(),
        })
    }
}

impl Question for NextVolley {
    type Answer = Vec<Cell>;

    fn answer(&self) -> Vec<Cell> {
        let known = &self.known;
        let aim = |volley: &Volley| match &self.aimer {
            Aimer::Computer(level, habits, seed) => {
                computer::choose_shot(*level, known, volley, &with_models(habits), *seed)
            }
            Aimer::Recording(cells) => cells.get(known.shots().len()).copied(),
        };
        self.volley.clone().filled(aim).marked().to_vec()
    }
}

/// Habits arrive without the models that were fitted to them, so the last ones are used again.
fn with_models(habits: &Rc<Habits>) -> Rc<Habits> {
    thread_local! {
        static LAST: RefCell<Rc<Habits>> = RefCell::default();
    }
    LAST.with_borrow_mut(|last| {
        if last != habits {
            *last = habits.clone();
        }
        last.clone()
    })
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct NextHint {
    pub known: Knowledge,
    pub volley: Volley,
}

impl Question for NextHint {
    type Answer = Option<Hint>;

    fn answer(&self) -> Option<Hint> {
        coach::hint(&self.known, &self.volley)
    }
}

/// Where the Admiral expects ships before its first shot.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HidingOdds(pub Rc<Habits>);

impl Question for HidingOdds {
    type Answer = Option<Odds>;

    fn answer(&self) -> Option<Odds> {
        with_models(&self.0).odds()
    }
}

/// The par of one side's fleet. It has none if this device does not hold it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Par {
    fleet: Option<Fleet>,
    log: Log,
    hider: Side,
}

impl Par {
    pub fn of(game: &Game, hider: Side) -> Self {
        let (fleet, log) = (game.fleet(hider).copied(), game.log().clone());
        Self { fleet, log, hider }
    }
}

impl Question for Par {
    type Answer = Option<u8>;
    const URGENCY: Urgency = Urgency::Soon;

    fn answer(&self) -> Option<u8> {
        coach::par(&self.fleet?, &self.log, self.hider.other())
    }
}

/// The computer has none, nor has a side that never fired, nor either side of a resigned game.
pub type Ratings = BySide<Option<Rating>>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RateGame {
    log: Log,
    is_human: BySide<bool>,
}

impl RateGame {
    pub fn of(game: &Game) -> Self {
        let is_computer = |side| matches!(game.players().seat(side), Seat::Computer(_));
        Self {
            log: game.log().clone(),
            is_human: BySide::from_fn(|side| !is_computer(side)),
        }
    }
}

impl Question for RateGame {
    type Answer = Ratings;
    const URGENCY: Urgency = Urgency::Later;

    fn answer(&self) -> Ratings {
        BySide::from_fn(|side| self.is_human[side].then(|| Rating::of(&self.log, side))?)
    }
}
