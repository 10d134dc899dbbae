//! What a player has been told about the enemy's fleet, and nothing more.

use super::{
    Announcement, Cell, CellSet, Fleet, Grid, Hits, Placement, PlacementSet, RecordError, Rules,
    Ship, ShotError, Touching, layouts,
};

/// The most placements that are tried in search of a layout. Only a large fleet with many wounded
/// ships needs more.
const SEARCH_STEPS: usize = 20_000;

/// One ship of the enemy's fleet. Ships of a class are interchangeable, so the first of them in
/// the list is taken to be the first that sank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnemyShip {
    /// Which class it is of.
    pub class: Ship,
    /// The hits that are known to be on this very ship.
    pub hits: CellSet,
    /// All the hits up to its sinking. It lies within those.
    hits_at_sinking: Option<CellSet>,
}

impl EnemyShip {
    /// Whether its sinking has been announced.
    pub fn is_sunk(self) -> bool {
        self.hits_at_sinking.is_some()
    }
}

/// The announcements so far, which some legal fleet always fits. The computer, the hints and
/// Enemy waters get only this, so they can neither cheat nor leak.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    rules: Rules,
    shots: Vec<(Cell, Announcement)>,
    hits: CellSet,
    misses: CellSet,
    /// Cells that are empty because ships may not touch, tried or not.
    kept_clear: CellSet,
    /// For each class, the hits that were announced with its name.
    named: [CellSet; Ship::ALL.len()],
    enemy_ships: Vec<EnemyShip>,
}

impl Knowledge {
    /// Before the first shot.
    pub fn new(rules: Rules) -> Self {
        let unhit = |&class: &Ship| EnemyShip {
            class,
            hits: CellSet::EMPTY,
            hits_at_sinking: None,
        };
        Self {
            rules,
            shots: Vec::new(),
            hits: CellSet::EMPTY,
            misses: CellSet::EMPTY,
            kept_clear: CellSet::EMPTY,
            named: Default::default(),
            enemy_ships: rules.shape.ships().iter().map(unhit).collect(),
        }
    }

    /// Whether a cell may be fired at.
    ///
    /// # Errors
    /// If it is off the grid, tried or known to be clear, or the fleet is sunk.
    pub fn check(&self, cell: Cell) -> Result<(), ShotError> {
        if self.all_sunk() {
            Err(ShotError::GameOver)
        } else if !self.grid().contains(cell) {
            Err(ShotError::OffGrid(cell))
        } else if self.tried().contains(cell) {
            Err(ShotError::AlreadyTried(cell))
        } else if self.clear_cells().contains(cell) {
            Err(ShotError::Clear(cell))
        } else {
            Ok(())
        }
    }

    /// All are checked against what is known before the first, since they were chosen on that.
    pub(super) fn check_volley(&self, cells: &[Cell]) -> Result<(), ShotError> {
        for (earlier, &cell) in cells.iter().enumerate() {
            self.check(cell)?;
            if cells[..earlier].contains(&cell) {
                return Err(ShotError::AlreadyTried(cell));
            }
        }
        Ok(())
    }

    /// Fires at each cell in order, until the fleet is sunk. The fleet must obey the rules, and be
    /// the one that has answered so far.
    ///
    /// # Errors
    /// If a cell may not be fired at, or is given twice. Nothing changes then.
    pub fn fire_at(&mut self, fleet: &Fleet, cells: &[Cell]) -> Result<(), ShotError> {
        self.check_volley(cells)?;
        for &cell in cells {
            if !self.all_sunk() {
                self.push(cell, fleet.answer(cell, self.hits, self.rules.hits));
            }
        }
        Ok(())
    }

    /// Takes an announcement that may be false.
    ///
    /// # Errors
    /// If it cannot be true. Nothing changes then.
    pub fn record(&mut self, cell: Cell, announcement: Announcement) -> Result<(), RecordError> {
        if self.all_sunk() {
            return Err(RecordError::GameOver);
        }
        if !self.grid().contains(cell) {
            return Err(RecordError::OffGrid(cell));
        }
        if self.tried().contains(cell) {
            return Err(RecordError::AlreadyTried(cell));
        }
        match (announcement, self.rules.hits) {
            (Announcement::Hit(None), Hits::Named) => return Err(RecordError::NameMissing),
            (Announcement::Hit(Some(_)), Hits::Unnamed) => return Err(RecordError::NameGiven),
            _ => {}
        }
        match announcement.ship() {
            Some(ship) if !self.ships().contains(&ship) => Err(RecordError::NotInFleet(ship)),
            Some(ship) if self.afloat().all(|it| it != ship) => Err(RecordError::Impossible),
            _ => {
                let mut next = self.clone();
                next.push(cell, announcement);
                if !next.has_layout(&next.all_candidates()) {
                    return Err(RecordError::Impossible);
                }
                *self = next;
                Ok(())
            }
        }
    }

    /// Takes an announcement that is known to be true.
    fn push(&mut self, cell: Cell, announcement: Announcement) {
        self.shots.push((cell, announcement));
        if announcement.is_hit() {
            self.hits.insert(cell);
        } else {
            self.misses.insert(cell);
        }
        if let Some(ship) = announcement.ship() {
            self.named[ship.index()].insert(cell);
            let sinks = announcement.sunk_ship().is_some();
            let mut afloat = self
                .enemy_ships
                .iter_mut()
                .filter(|it| it.class == ship && !it.is_sunk());
            // A hit that names a class could be on any of its ships afloat.
            if let Some(struck) = afloat.next()
                && (sinks || afloat.next().is_none())
            {
                struck.hits.insert(cell);
                struck.hits_at_sinking = sinks.then_some(self.hits);
            }
        }
        if self.rules.touching == Touching::Forbidden {
            self.kept_clear |= match announcement {
                Announcement::Miss => CellSet::EMPTY,
                Announcement::Hit(_) => CellSet::from(cell).diagonals(),
                Announcement::Sunk(_) => self.hits_joined_to(cell).surroundings(),
            };
        }
    }

    /// Where ships may not touch, these are all on one ship.
    fn hits_joined_to(&self, cell: Cell) -> CellSet {
        let mut joined = CellSet::from(cell);
        while joined.neighbours().intersects(self.hits) {
            joined |= joined.neighbours() & self.hits;
        }
        joined
    }

    /// What was known after only so many shots.
    pub fn after(&self, shots: usize) -> Self {
        let mut earlier = Self::new(self.rules);
        for &(cell, announcement) in self.shots.iter().take(shots) {
            earlier.push(cell, announcement);
        }
        earlier
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The grid that is fired at.
    pub fn grid(&self) -> Grid {
        self.rules.shape.grid()
    }

    /// The enemy's ships, sunk or afloat, longest first.
    pub fn ships(&self) -> &[Ship] {
        self.rules.shape.ships()
    }

    /// Every shot, in order.
    pub fn shots(&self) -> &[(Cell, Announcement)] {
        &self.shots
    }

    /// The cell of each shot, in order.
    pub fn cells(&self) -> Vec<Cell> {
        self.shots.iter().map(|&(cell, _)| cell).collect()
    }

    /// The shots that found a ship.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// The shots that found water.
    pub fn misses(&self) -> CellSet {
        self.misses
    }

    /// The hits and the misses.
    pub fn tried(&self) -> CellSet {
        self.hits | self.misses
    }

    /// The untried cells beside a wreck or diagonal to a hit, where ships may not touch.
    pub fn clear_cells(&self) -> CellSet {
        (self.kept_clear & self.grid().cells()) - self.tried()
    }

    /// The cells that may be fired at.
    pub fn open_cells(&self) -> CellSet {
        self.grid().cells() - self.tried() - self.kept_clear
    }

    /// The hits that were announced with this class's name.
    pub fn hits_on(&self, class: Ship) -> CellSet {
        self.named[class.index()]
    }

    /// In the order of [`Self::ships`].
    pub fn enemy_ships(&self) -> &[EnemyShip] {
        &self.enemy_ships
    }

    /// The class of each ship afloat, longest first.
    pub fn afloat(&self) -> impl Iterator<Item = Ship> + Clone + '_ {
        let afloat = self.enemy_ships.iter().filter(|ship| !ship.is_sunk());
        afloat.map(|ship| ship.class)
    }

    /// Whether some ship afloat has been hit.
    pub fn has_wounded_ship(&self) -> bool {
        let afloat: u8 = self.afloat().map(Ship::length).sum();
        self.hits.len() + usize::from(afloat) != usize::from(self.rules.shape.cell_count())
    }

    /// Whether the whole enemy fleet is sunk.
    pub fn all_sunk(&self) -> bool {
        self.afloat().next().is_none()
    }

    /// The placements of a ship that fit the announcements, taken alone. A whole layout fits if
    /// and only if it is made of these, none lies in another's claim, and they cover every hit.
    pub fn candidates(&self, ship: EnemyShip) -> PlacementSet {
        let other_classes = self.named.into_iter().collect::<CellSet>() - self.hits_on(ship.class);
        let on_known_ships: CellSet = self.enemy_ships.iter().map(|it| it.hits).collect();
        let other_ships = on_known_ships - ship.hits;
        let unmissed = self.grid().cells() - self.misses;
        let room = ship.hits_at_sinking.unwrap_or(unmissed)
            - other_classes
            - other_ships
            - self.kept_clear;
        let mut set = PlacementSet::all(ship.class)
            .avoiding(!room)
            .covering(ship.hits);
        if !ship.is_sunk() {
            set = match self.has_wounded_ship() {
                true => set.meeting(!self.hits),
                false => set.avoiding(self.hits),
            };
        }
        let touches_a_hit = |placement: Placement| {
            (placement.claim(self.rules.touching) - placement.cells()).intersects(self.hits)
        };
        set - set
            .meeting(self.rules.touching.claim(self.hits))
            .filtered(touches_a_hit)
    }

    /// The candidates of each of [`Self::enemy_ships`].
    pub fn all_candidates(&self) -> Vec<PlacementSet> {
        let ships = self.enemy_ships.iter();
        ships.map(|&ship| self.candidates(ship)).collect()
    }

    /// The candidates of each ship afloat, one ship after another.
    pub fn candidates_afloat(&self) -> impl Iterator<Item = Placement> + Clone + '_ {
        let afloat = self.enemy_ships.iter().filter(|ship| !ship.is_sunk());
        afloat.flat_map(|&ship| self.candidates(ship).iter())
    }

    /// Whether some whole layout that fits the announcements has a ship there.
    pub fn allows(&self, placement: Placement) -> bool {
        let mut ships = self.all_candidates();
        let Some(ship) = ships.iter_mut().find(|set| set.contains(placement)) else {
            return false;
        };
        *ship = placement.into();
        self.has_layout(&ships)
    }

    /// Gives the benefit of the doubt, so that no position can hang it.
    fn has_layout(&self, ships: &[PlacementSet]) -> bool {
        layouts::find_within(ships, self.hits, self.rules.touching, &mut { SEARCH_STEPS })
            != Ok(None)
    }

    /// The sunk ships for which the announcements leave one position.
    pub fn wrecks(&self) -> impl Iterator<Item = Placement> + '_ {
        let sunk = self.enemy_ships.iter().filter(|ship| ship.is_sunk());
        sunk.filter_map(|&ship| {
            let mut places: Vec<Placement> = self.candidates(ship).iter().collect();
            if places.len() > 1 {
                places.retain(|&placement| self.allows(placement));
            }
            places.pop().filter(|_| places.is_empty())
        })
    }
}
