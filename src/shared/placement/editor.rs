//! Moving ships by hand. Drags, taps and keys all become the same few gestures.

use crate::rules::{Cell, Direction, Draft, FleetError, Grid, Placement, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A ship is taken in hand from the dock.
    Take(Ship),
    /// A ship in the dock is tapped, which takes it in hand or lets it go.
    Toggle(Ship),
    /// The ship on this cell is taken in hand.
    Lift(Cell),
    /// The pointer or the keyboard's cursor is over this cell, or off the grid.
    Aim(Option<Cell>),
    /// A drag ends where it is aimed.
    Release,
    /// A ship is selected by one tap, and turned by the next. Open water brings a ship there.
    Tap(Cell),
    /// Enter or Space on a cell. Unlike a tap, it picks a ship up, since R turns it.
    Press(Cell),
    Rotate,
    /// The ship on this cell goes back to the dock.
    Remove(Cell),
    Cancel,
}

/// What a gesture did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Held(Ship, Direction),
    Selected(Ship),
    LetGo,
    Placed(Placement, Draft),
    Docked(Ship, Draft),
    /// Another ship is in the way.
    Blocked(FleetError),
    OffGrid(Ship),
    /// Open water was tapped with no ship to bring there.
    NoShip,
}

impl Outcome {
    /// The ship that moved, and the draft afterwards.
    pub fn change(&self) -> Option<(Ship, Draft)> {
        match *self {
            Self::Placed(placement, draft) => Some((placement.ship(), draft)),
            Self::Docked(ship, draft) => Some((ship, draft)),
            _ => None,
        }
    }
}

/// A ship as it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Grip {
    ship: Ship,
    direction: Direction,
    /// How many cells from its start it is held.
    along: u8,
    /// Where it lies on the grid meanwhile, unless it came from the dock.
    from: Option<Placement>,
}

impl Grip {
    fn on(placement: Placement, cell: Cell) -> Self {
        let along = placement.cells().iter().position(|other| other == cell);
        Self {
            ship: placement.ship(),
            direction: placement.direction(),
            along: along.unwrap_or(0) as u8,
            from: Some(placement),
        }
    }

    /// The next ship of a class from the dock or, if all are on the grid, the last of those.
    fn of_class(ship: Ship, draft: &Draft) -> Self {
        let placed = draft.of_class(ship).last();
        match placed.filter(|_| draft.check_wanted(ship).is_err()) {
            Some(placement) => Self::at_start(placement),
            None => Self {
                ship,
                direction: Direction::Horizontal,
                along: 0,
                from: None,
            },
        }
    }

    fn at_start(placement: Placement) -> Self {
        Self::on(placement, placement.start())
    }

    fn turned(self) -> Self {
        let direction = self.direction.turned();
        Self { direction, ..self }
    }

    /// The ships that it must avoid.
    fn others(self, draft: &Draft) -> Draft {
        self.from.map_or(*draft, |from| draft.without(from))
    }

    /// Where the ship lies when held over a cell. Near an edge it slides to fit.
    fn over(self, cell: Cell, grid: Grid) -> Option<Placement> {
        let slide = |line: u8| {
            line.saturating_sub(self.along)
                .min(grid.side() - self.ship.length())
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
    Touched(Placement),
    /// Just put down: a tap on open water is for the next ship in the dock, if there is one.
    Dropped(Placement),
    /// Just turned after a tap. It is as good as dropped, but one more tap turns it back.
    Turned(Placement),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Editor {
    hand: Hand,
    aim: Option<Cell>,
}

impl Editor {
    /// `None` if there is nothing to report.
    pub fn perform(&mut self, gesture: Gesture, draft: &Draft) -> Option<Outcome> {
        match (gesture, self.hand) {
            (Gesture::Aim(cell), _) => {
                self.aim = cell;
                None
            }
            (Gesture::Toggle(ship), Hand::Holding(grip)) if grip.ship == ship => self.let_go(),
            (Gesture::Take(ship) | Gesture::Toggle(ship), _) => {
                self.hold(Grip::of_class(ship, draft))
            }
            (Gesture::Release, Hand::Holding(grip)) => {
                self.hand = Hand::Empty;
                match self.aim.take() {
                    Some(cell) => self.put(grip, cell, draft),
                    None => Some(Outcome::OffGrid(grip.ship)),
                }
            }
            (Gesture::Release, _) => None,
            (Gesture::Tap(cell), Hand::Holding(grip)) => self.fit(grip, cell, draft),
            (Gesture::Press(cell), Hand::Holding(grip)) => self.put(grip, cell, draft),
            (Gesture::Tap(cell) | Gesture::Press(cell), _) if draft.at(cell).is_none() => {
                self.fill(cell, draft)
            }
            (Gesture::Tap(cell), _) => self.touch(draft.at(cell)?, cell, draft),
            (Gesture::Press(cell) | Gesture::Lift(cell), _) => {
                self.aim = Some(cell);
                self.hold(Grip::on(draft.at(cell)?, cell))
            }
            (Gesture::Rotate, _) => self.rotate(draft),
            (Gesture::Remove(cell), _) => {
                let placement = draft.at(cell)?;
                self.hand = Hand::Empty;
                Some(Outcome::Docked(placement.ship(), draft.without(placement)))
            }
            (Gesture::Cancel, _) => self.let_go(),
        }
    }

    fn hold(&mut self, grip: Grip) -> Option<Outcome> {
        self.hand = Hand::Holding(grip);
        Some(Outcome::Held(grip.ship, grip.direction))
    }

    fn let_go(&mut self) -> Option<Outcome> {
        (std::mem::take(&mut self.hand) != Hand::Empty).then_some(Outcome::LetGo)
    }

    fn put(&mut self, grip: Grip, cell: Cell, draft: &Draft) -> Option<Outcome> {
        let placement = grip.over(cell, draft.shape().grid())?;
        let mut draft = grip.others(draft);
        if let Err(fault) = draft.add(placement) {
            return Some(Outcome::Blocked(fault));
        }
        self.hand = Hand::Dropped(placement);
        Some(Outcome::Placed(placement, draft))
    }

    /// Puts a ship down as it is held or else turned, and failing that anywhere over the cell.
    fn fit(&mut self, grip: Grip, cell: Cell, draft: &Draft) -> Option<Outcome> {
        let others = grip.others(draft);
        let ways = [grip, grip.turned()];
        let slid = |way| (0..grip.ship.length()).map(move |along| Grip { along, ..way });
        let has_room = |way: &Grip| {
            let placement = way.over(cell, draft.shape().grid());
            placement.is_some_and(|it| others.check_room(it).is_ok())
        };
        let mut all = ways.into_iter().chain(ways.into_iter().flat_map(slid));
        self.put(all.find(has_room).unwrap_or(grip), cell, draft)
    }

    /// The ship that a tap on open water would bring there, and the ships that it must avoid.
    /// `None` once the fleet is whole, unless a ship has been picked.
    pub fn next_ship(&self, draft: &Draft) -> Option<(Ship, Draft)> {
        let grip = self.next_grip(draft)?;
        Some((grip.ship, grip.others(draft)))
    }

    fn next_grip(&self, draft: &Draft) -> Option<Grip> {
        match self.hand {
            Hand::Holding(grip) => Some(grip),
            Hand::Touched(placement) => Some(Grip::at_start(placement)),
            _ => Some(Grip::of_class(self.next_in_dock(draft)?, draft)),
        }
    }

    /// Another of the class just put down or, with none of those left, the longest.
    fn next_in_dock(&self, draft: &Draft) -> Option<Ship> {
        match self.hand {
            Hand::Dropped(last) | Hand::Turned(last) if draft.check_wanted(last.ship()).is_ok() => {
                Some(last.ship())
            }
            _ => draft.missing().next(),
        }
    }

    /// Brings a ship to open water when none is in hand.
    fn fill(&mut self, cell: Cell, draft: &Draft) -> Option<Outcome> {
        let selected = self.selected().map(Grip::at_start);
        match self.next_grip(draft).or(selected) {
            Some(grip) => self.fit(grip, cell, draft),
            None => Some(Outcome::NoShip),
        }
    }

    /// Selects a ship, or turns it if it is selected already.
    fn touch(&mut self, placement: Placement, cell: Cell, draft: &Draft) -> Option<Outcome> {
        if self.is_touching(placement) {
            return self.turn(placement, cell, draft);
        }
        self.hand = Hand::Touched(placement);
        Some(Outcome::Selected(placement.ship()))
    }

    /// Turns the ship in hand, else the one aimed at, else the selected one, else the first.
    fn rotate(&mut self, draft: &Draft) -> Option<Outcome> {
        if let Hand::Holding(grip) = self.hand {
            return self.hold(grip.turned());
        }
        let aimed_at = self.aim.and_then(|cell| Some((draft.at(cell)?, cell)));
        let otherwise = self.selected().or(draft.placements().next());
        let Some((placement, about)) = aimed_at.or(otherwise.map(|it| (it, it.start()))) else {
            return self.hold(Grip::of_class(draft.missing().next()?, draft).turned());
        };
        self.turn(placement, about, draft)
    }

    /// Turns a ship on the grid about one of its cells. It is selected afterwards, turned or not.
    fn turn(&mut self, placement: Placement, about: Cell, draft: &Draft) -> Option<Outcome> {
        let (was_touched, before) = (self.is_touching(placement), self.hand);
        self.hand = Hand::Dropped(placement);
        let outcome = self.put(Grip::on(placement, about).turned(), about, draft);
        if was_touched {
            self.hand = match outcome {
                Some(Outcome::Placed(turned, _)) => Hand::Turned(turned),
                _ => before,
            };
        }
        outcome
    }

    fn is_touching(&self, placement: Placement) -> bool {
        [Hand::Touched(placement), Hand::Turned(placement)].contains(&self.hand)
    }

    fn grip(&self) -> Option<Grip> {
        match self.hand {
            Hand::Holding(grip) => Some(grip),
            _ => None,
        }
    }

    /// Where on the grid the ship in hand came from.
    pub fn lifted(&self) -> Option<Placement> {
        self.grip()?.from
    }

    /// The ship in hand, and which way it lies.
    pub fn held(&self) -> Option<(Ship, Direction)> {
        self.grip().map(|grip| (grip.ship, grip.direction))
    }

    /// The ship on the grid that Rotate acts on.
    pub fn selected(&self) -> Option<Placement> {
        match self.hand {
            Hand::Touched(ship) | Hand::Dropped(ship) | Hand::Turned(ship) => Some(ship),
            Hand::Empty | Hand::Holding(_) => None,
        }
    }

    /// Where the ship in hand would land. `None` while it is off the grid.
    pub fn preview(&self, grid: Grid) -> Option<Placement> {
        self.grip()?.over(self.aim?, grid)
    }
}

#[cfg(test)]
mod tests;
