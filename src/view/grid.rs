//! A grid as it is drawn. Enemy waters is made from [`Knowledge`] alone, so it cannot leak.

use crate::{
    analysis::{Odds, percent},
    rules::{Cell, CellSet, Draft, Fleet, Knowledge, Placement, Ship},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Miss,
    Hit,
    /// Untried, but empty because ships may not touch.
    Clear,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub ship: Option<Ship>,
    pub mark: Option<Mark>,
    /// Whether a sunk ship is drawn over it.
    pub wreck: bool,
    /// Marked for a salvo that has not been fired.
    pub marked: bool,
    /// The latest shot or, in a review, the shot under review.
    pub latest: bool,
    /// The chance of a ship, in percent. Only a certainty is 0 or 100.
    pub percent: Option<u8>,
    pub best: bool,
}

impl CellView {
    /// The accessible name: the cell, then what is known.
    pub fn label(self, cell: Cell) -> String {
        let mut label = cell.to_string();
        let mut add = |part: &str| label.extend([", ", part]);
        if let Some(ship) = self.ship {
            add(ship.name());
        }
        match self.mark {
            Some(Mark::Miss) => add("miss"),
            Some(Mark::Hit) => add("hit"),
            Some(Mark::Clear) => add("clear"),
            None => {}
        }
        if self.marked {
            add("marked");
        }
        if let Some(percent) = self.percent {
            add(&format!("{percent}% chance"));
        }
        if self.best {
            add("best shot");
        }
        label
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HullLook {
    Afloat,
    Sunk,
    /// The ship that Rotate acts on.
    Selected,
    /// Where a ship in hand came from.
    Lifted,
    /// Where a ship in hand would land.
    Legal,
    Illegal,
    /// Only its outline, so that odds can be read through it.
    Outline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hull {
    pub placement: Placement,
    pub look: HullLook,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridView {
    cells: Vec<CellView>,
    hulls: Vec<Hull>,
}

impl GridView {
    fn empty() -> Self {
        Self {
            cells: vec![CellView::default(); Cell::COUNT],
            hulls: Vec::new(),
        }
    }

    /// The shots that a player has fired, and the wrecks that those give away.
    pub fn enemy(known: &Knowledge) -> Self {
        let mut view = Self::shots(known);
        for wreck in known.ships().iter().filter_map(|&ship| known.wreck(ship)) {
            view.add_ship(wreck, HullLook::Sunk);
        }
        for cell in known.clear().iter() {
            view.cells[cell.index()].mark = Some(Mark::Clear);
        }
        view
    }

    /// A fleet in full, with the shots fired at it.
    pub fn revealed(fleet: &Fleet, fired: &Knowledge) -> Self {
        let mut view = Self::shots(fired);
        for placement in fleet.placements() {
            let sunk = fired.is_sunk(placement.ship());
            view.add_ship(
                placement,
                if sunk {
                    HullLook::Sunk
                } else {
                    HullLook::Afloat
                },
            );
        }
        view
    }

    pub(super) fn of_draft(draft: &Draft, look: impl Fn(Ship) -> HullLook) -> Self {
        let mut view = Self::empty();
        for placement in draft.placements() {
            view.add_ship(placement, look(placement.ship()));
        }
        view
    }

    fn shots(known: &Knowledge) -> Self {
        let mut view = Self::empty();
        for &(cell, announcement) in known.shots() {
            let mark = if announcement.is_hit() {
                Mark::Hit
            } else {
                Mark::Miss
            };
            let cell = &mut view.cells[cell.index()];
            (cell.mark, cell.ship) = (Some(mark), announcement.ship());
        }
        view
    }

    pub fn mark_latest(&mut self, latest: CellSet) {
        for (cell, view) in Cell::all().zip(&mut self.cells) {
            view.latest = latest.contains(cell);
        }
    }

    pub fn add_marks(&mut self, cells: &[Cell]) {
        for cell in cells {
            self.cells[cell.index()].marked = true;
        }
    }

    pub fn add_ship(&mut self, placement: Placement, look: HullLook) {
        for cell in placement.cells().iter() {
            let view = &mut self.cells[cell.index()];
            view.ship = Some(placement.ship());
            view.wreck |= look == HullLook::Sunk;
        }
        self.add_hull(placement, look);
    }

    /// A silhouette alone, which the cells do not name.
    pub(super) fn add_hull(&mut self, placement: Placement, look: HullLook) {
        self.hulls.push(Hull { placement, look });
    }

    /// Lays odds over the cells that may be fired at.
    pub fn add_odds(&mut self, odds: &Odds, best: Option<Cell>) {
        for (cell, view) in Cell::all().zip(&mut self.cells) {
            view.percent = view.mark.is_none().then(|| percent(odds.at(cell)));
            view.best = Some(cell) == best;
        }
    }

    pub fn cell(&self, cell: Cell) -> CellView {
        self.cells[cell.index()]
    }

    pub fn hulls(&self) -> &[Hull] {
        &self.hulls
    }
}

/// One line of a list of ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShipStatus {
    pub ship: Ship,
    pub damage: u8,
}

impl ShipStatus {
    /// With unnamed hits, a ship afloat shows no damage.
    pub fn enemy(known: &Knowledge) -> Vec<Self> {
        let status = |&ship: &Ship| Self {
            ship,
            damage: if known.is_sunk(ship) {
                ship.length()
            } else {
                known.hits_on(ship).len() as u8
            },
        };
        known.ships().iter().map(status).collect()
    }

    pub fn revealed(fleet: &Fleet, fired: &Knowledge) -> Vec<Self> {
        let status = |placement: Placement| Self {
            ship: placement.ship(),
            damage: (placement.cells() & fired.hits()).len() as u8,
        };
        fleet.placements().map(status).collect()
    }

    pub fn is_sunk(self) -> bool {
        self.damage == self.ship.length()
    }
}
