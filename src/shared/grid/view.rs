//! A grid as it is drawn. Enemy waters is made from [`Knowledge`] alone, so it cannot leak.

use crate::{
    engines::{coach::percent, computer::Odds},
    rules::{Cell, CellSet, Draft, EnemyShip, Fleet, Grid, Knowledge, Placement, Shape, Ship},
    shared::language::{Argument, ShipNames, Slot, Term, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Miss,
    Hit,
    /// Untried, but empty because ships may not touch.
    Clear,
    /// While ships are being placed, the next one cannot lie there.
    NoRoom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub ship: Option<Ship>,
    pub names: ShipNames,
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
        let mut label = cell.words(Slot::ALONE);
        let mut add = |part: &str| label.extend([", ", part]);
        if let Some(ship) = self.ship {
            add(&self.names.one(ship).label());
        }
        match self.mark {
            Some(Mark::Miss) => add(say!("miss")),
            Some(Mark::Hit) => add(say!("hit")),
            Some(Mark::Clear) => add(say!("clear")),
            Some(Mark::NoRoom) => add(say!("no room")),
            None => {}
        }
        if self.marked {
            add(say!("marked"));
        }
        if let Some(percent) = self.percent {
            add(&say!("{percent}% chance", percent));
        }
        if self.best {
            add(say!("best shot"));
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
    /// One way in which a ship could lie through the cell that was chosen.
    ThroughShot,
    /// The same for the best cell.
    ThroughBest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hull {
    pub placement: Placement,
    pub look: HullLook,
}

/// A cell as its own screen describes it, where a battle's marks do not apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellFace {
    /// The accessible name.
    pub label: String,
    pub classes: Vec<&'static str>,
    pub number: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridView {
    grid: Grid,
    /// By [`Cell::index`].
    cells: Vec<CellView>,
    hulls: Vec<Hull>,
    /// One for each cell of the grid, in reading order, or none.
    faces: Vec<CellFace>,
}

impl GridView {
    /// An empty grid whose ships will go by a game's names.
    fn named_for(shape: Shape) -> Self {
        let mut view = Self::empty(shape.grid());
        for cell in &mut view.cells {
            cell.names = ShipNames::of(shape);
        }
        view
    }

    pub fn empty(grid: Grid) -> Self {
        Self {
            grid,
            cells: vec![CellView::default(); Cell::COUNT],
            hulls: Vec::new(),
            faces: Vec::new(),
        }
    }

    pub fn of_faces(grid: Grid, face: impl Fn(Cell) -> CellFace, ships: &[Placement]) -> Self {
        let afloat = |&placement| Hull {
            placement,
            look: HullLook::Afloat,
        };
        Self {
            faces: grid.cells().iter().map(face).collect(),
            hulls: ships.iter().map(afloat).collect(),
            ..Self::empty(grid)
        }
    }

    /// The shots that a player has fired, and the wrecks that those give away.
    pub fn enemy(known: &Knowledge) -> Self {
        let mut view = Self::shots(known);
        for wreck in known.wrecks() {
            view.add_ship(wreck, HullLook::Sunk);
        }
        for cell in known.clear_cells().iter() {
            view.cells[cell.index()].mark = Some(Mark::Clear);
        }
        view
    }

    /// A fleet in full, with the shots fired at it.
    pub fn revealed(fleet: &Fleet, fired: &Knowledge) -> Self {
        let mut view = Self::shots(fired);
        for placement in fleet.placements() {
            let look = match placement.cells().is_subset(fired.hits()) {
                true => HullLook::Sunk,
                false => HullLook::Afloat,
            };
            view.add_ship(placement, look);
        }
        view
    }

    pub fn of_draft(draft: &Draft, look: impl Fn(Placement) -> HullLook) -> Self {
        let mut view = Self::named_for(draft.shape());
        for placement in draft.placements() {
            view.add_ship(placement, look(placement));
        }
        view
    }

    fn shots(known: &Knowledge) -> Self {
        let mut view = Self::named_for(known.rules().shape);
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

    pub fn mark_no_room(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.cells[cell.index()].mark = Some(Mark::NoRoom);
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
    pub fn add_hull(&mut self, placement: Placement, look: HullLook) {
        self.hulls.push(Hull { placement, look });
    }

    /// Lays odds over the cells that may be fired at.
    pub fn add_odds(&mut self, odds: &Odds, best: Option<Cell>) {
        for cell in self.grid.cells().iter() {
            let view = &mut self.cells[cell.index()];
            view.percent = view.mark.is_none().then(|| percent(odds.at(cell)));
            view.best = Some(cell) == best;
        }
    }

    pub fn faces_of_row(&self, row: u8) -> &[CellFace] {
        let mut rows = self.faces.chunks(self.grid.side().into());
        rows.nth(row.into()).unwrap_or_default()
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn cell(&self, cell: Cell) -> CellView {
        self.cells[cell.index()]
    }

    pub fn latest(&self) -> CellSet {
        Cell::all().filter(|&cell| self.cell(cell).latest).collect()
    }

    pub fn hulls(&self) -> &[Hull] {
        &self.hulls
    }
}

/// One line of a list of ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShipStatus {
    pub ship: Ship,
    pub name: Term,
    pub damage: u8,
}

impl ShipStatus {
    /// With unnamed hits, a ship afloat shows no damage.
    pub fn enemy(known: &Knowledge) -> Vec<Self> {
        let status = |ship: &EnemyShip| Self {
            ship: ship.class,
            name: ShipNames::of(known.rules().shape).one(ship.class),
            damage: if ship.is_sunk() {
                ship.class.length()
            } else {
                ship.hits.len() as u8
            },
        };
        known.enemy_ships().iter().map(status).collect()
    }

    pub fn revealed(fleet: &Fleet, fired: &Knowledge) -> Vec<Self> {
        let status = |placement: Placement| Self {
            ship: placement.ship(),
            name: ShipNames::of(fleet.shape()).one(placement.ship()),
            damage: (placement.cells() & fired.hits()).len() as u8,
        };
        fleet.placements().map(status).collect()
    }

    pub fn is_sunk(self) -> bool {
        self.damage == self.ship.length()
    }
}
