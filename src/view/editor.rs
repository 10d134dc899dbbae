//! Moving ships by hand. Drags, taps and keys all become the same few gestures.

use super::{GridView, HullLook};
use crate::rules::{Cell, Direction, Draft, Placement, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A ship is taken in hand from the dock.
    Take(Ship),
    /// The ship on this cell is taken in hand.
    Lift(Cell),
    /// The pointer or the keyboard's cursor is over this cell, or off the grid.
    Aim(Option<Cell>),
    /// A drag ends where it is aimed.
    Release,
    Tap(Cell),
    /// Enter or Space on a cell. Unlike a tap, it picks a ship up, since R rotates.
    Press(Cell),
    Rotate,
    /// The ship on this cell goes back to the dock.
    Remove(Cell),
    Cancel,
}

/// What a gesture did. Each message is for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Nothing,
    Said(String),
    Changed(Draft, String),
    Refused(String),
}

/// A ship as it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Grip {
    ship: Ship,
    direction: Direction,
    /// How many cells from its start it is held.
    along: u8,
}

impl Grip {
    fn on(placement: Placement, cell: Cell) -> Self {
        let along = placement.cells().iter().position(|other| other == cell);
        Self {
            ship: placement.ship(),
            direction: placement.direction(),
            along: along.unwrap_or(0) as u8,
        }
    }

    /// By its start, lying as it does on the grid if it is there.
    fn at_start(ship: Ship, draft: &Draft) -> Self {
        Self {
            ship,
            direction: draft
                .get(ship)
                .map_or(Direction::Horizontal, Placement::direction),
            along: 0,
        }
    }

    fn turned(self) -> Self {
        let direction = self.direction.turned();
        Self { direction, ..self }
    }

    /// Where the ship lies when held over a cell. Near an edge it slides to fit.
    fn over(self, cell: Cell) -> Option<Placement> {
        let slide = |line: u8| {
            line.saturating_sub(self.along)
                .min(Cell::SIDE - self.ship.length())
        };
        let start = match self.direction {
            Direction::Horizontal => Cell::new(slide(cell.column()), cell.row()),
            Direction::Vertical => Cell::new(cell.column(), slide(cell.row())),
        };
        Placement::new(self.ship, start?, self.direction)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Hand {
    #[default]
    Empty,
    Holding(Grip),
    /// Tapped on the grid: a tap on open water moves it there.
    Touched(Ship),
    /// Just put down: a tap on open water is for the next ship in the dock, if there is one.
    Dropped(Ship),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Editor {
    hand: Hand,
    aim: Option<Cell>,
}

impl Editor {
    pub fn perform(&mut self, gesture: Gesture, draft: &Draft) -> Outcome {
        match (gesture, self.hand) {
            (Gesture::Aim(cell), _) => {
                self.aim = cell;
                Outcome::Nothing
            }
            (Gesture::Take(ship), _) => self.hold(Grip::at_start(ship, draft)),
            (Gesture::Release, Hand::Holding(grip)) => {
                self.hand = Hand::Empty;
                match self.aim {
                    Some(cell) => self.put(grip, cell, draft),
                    None => Outcome::Refused(format!("The {} must go on the grid.", grip.ship)),
                }
            }
            (Gesture::Tap(cell) | Gesture::Press(cell), Hand::Holding(grip)) => {
                self.put(grip, cell, draft)
            }
            (Gesture::Tap(cell), _) => match draft.at(cell) {
                Some(placement) => self.turn(placement, cell, draft),
                None => self.fill(cell, draft),
            },
            (Gesture::Press(cell) | Gesture::Lift(cell), _) => match draft.at(cell) {
                Some(placement) => {
                    self.aim = Some(cell);
                    self.hold(Grip::on(placement, cell))
                }
                None if gesture == Gesture::Press(cell) => self.fill(cell, draft),
                None => Outcome::Nothing,
            },
            (Gesture::Rotate, _) => self.rotate(draft),
            (Gesture::Remove(cell), _) => draft.at(cell).map_or(Outcome::Nothing, |placement| {
                let (mut draft, ship) = (*draft, placement.ship());
                draft.remove(ship);
                self.hand = Hand::Empty;
                Outcome::Changed(draft, format!("The {ship} is back in the dock."))
            }),
            (Gesture::Cancel, _) => {
                self.hand = Hand::Empty;
                Outcome::Said(String::new())
            }
            (Gesture::Release, _) => Outcome::Nothing,
        }
    }

    fn hold(&mut self, grip: Grip) -> Outcome {
        self.hand = Hand::Holding(grip);
        let direction = match grip.direction {
            Direction::Horizontal => "across",
            Direction::Vertical => "down",
        };
        Outcome::Said(format!(
            "{} in hand, lying {direction}. Choose its cell.",
            grip.ship
        ))
    }

    fn put(&mut self, grip: Grip, cell: Cell, draft: &Draft) -> Outcome {
        let Some(placement) = grip.over(cell) else {
            return Outcome::Nothing;
        };
        let mut draft = *draft;
        if let Err(fault) = draft.place(placement) {
            return Outcome::Refused(fault.to_string());
        }
        self.hand = Hand::Dropped(grip.ship);
        let (start, end) = (placement.start(), placement.end());
        Outcome::Changed(
            draft,
            format!("{} placed from {start} to {end}.", grip.ship),
        )
    }

    /// Brings a ship to open water when none is in hand.
    fn fill(&mut self, cell: Cell, draft: &Draft) -> Outcome {
        match (self.hand, draft.missing().next()) {
            (Hand::Touched(ship), _) | (_, Some(ship)) | (Hand::Dropped(ship), None) => {
                self.put(Grip::at_start(ship, draft), cell, draft)
            }
            _ => Outcome::Said("Choose a ship first, then its new cell.".to_owned()),
        }
    }

    fn turn(&mut self, placement: Placement, about: Cell, draft: &Draft) -> Outcome {
        let outcome = self.put(Grip::on(placement, about).turned(), about, draft);
        self.hand = Hand::Touched(placement.ship());
        outcome
    }

    /// Turns the ship in hand, else the one aimed at, else the one last moved, else the first.
    fn rotate(&mut self, draft: &Draft) -> Outcome {
        let last_moved = match self.hand {
            Hand::Holding(grip) => return self.hold(grip.turned()),
            Hand::Touched(ship) | Hand::Dropped(ship) => draft.get(ship),
            Hand::Empty => None,
        };
        let aimed_at = self.aim.and_then(|cell| Some((draft.at(cell)?, cell)));
        let otherwise = last_moved.or(draft.placements().next());
        match aimed_at.or(otherwise.map(|placement| (placement, placement.start()))) {
            Some((placement, about)) => {
                let was_touched = self.hand == Hand::Touched(placement.ship());
                let outcome = self.turn(placement, about, draft);
                if !was_touched {
                    self.hand = Hand::Dropped(placement.ship());
                }
                outcome
            }
            None => self.hold(Grip::at_start(Ship::Carrier, draft).turned()),
        }
    }

    /// The ship in hand, and which way it lies.
    pub fn held(&self) -> Option<(Ship, Direction)> {
        match self.hand {
            Hand::Holding(grip) => Some((grip.ship, grip.direction)),
            _ => None,
        }
    }

    /// The ship in hand while it is off the grid, where it has no preview.
    pub fn adrift(&self) -> Option<(Ship, Direction)> {
        self.held().filter(|_| self.aim.is_none())
    }

    /// The draft, with a preview of where the ship in hand would land.
    pub fn view(&self, draft: &Draft) -> GridView {
        let mut view = GridView::of_draft(draft, |ship| match self.hand {
            Hand::Holding(grip) if grip.ship == ship => HullLook::Lifted,
            Hand::Touched(last) | Hand::Dropped(last) if last == ship => HullLook::Selected,
            _ => HullLook::Afloat,
        });
        if let Hand::Holding(grip) = self.hand
            && let Some(preview) = self.aim.and_then(|cell| grip.over(cell))
        {
            let mut trial = *draft;
            let look = trial
                .place(preview)
                .map_or(HullLook::Illegal, |()| HullLook::Legal);
            view.add_hull(preview, look);
        }
        view
    }
}
