//! Firing at one fleet.

use battleship::rules::{Announcement, Cell, Fleet, Hits, Knowledge, Rules, ShotError};

/// A fleet under fire, with no turns.
#[derive(Clone, Debug)]
pub struct Target {
    fleet: Fleet,
    announced: Knowledge,
}

impl Target {
    pub fn new(fleet: Fleet, hits: Hits) -> Self {
        Self::under(fleet, Rules::standard(fleet.shape(), hits))
    }

    pub fn under(fleet: Fleet, rules: Rules) -> Self {
        assert!(fleet.obeys(rules), "{fleet}");
        let announced = Knowledge::new(rules);
        Self { fleet, announced }
    }

    pub fn fire(&mut self, cell: Cell) -> Result<Announcement, ShotError> {
        self.fire_volley(&[cell])?;
        Ok(self.announced.shots().last().unwrap().1)
    }

    pub fn fire_volley(&mut self, cells: &[Cell]) -> Result<(), ShotError> {
        self.announced.fire_at(&self.fleet, cells)
    }

    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    pub fn announced(&self) -> &Knowledge {
        &self.announced
    }
}
