//! What a player has been told about the enemy's fleet, and nothing more.

use super::{Cell, CellSet, Hits, Options, Placement, Ship, Touching, layouts};

/// What is said after a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Announcement {
    /// Open water.
    Miss,
    /// A ship is hit and still afloat. It is named if the game has [`Hits::Named`].
    Hit(Option<Ship>),
    /// The ship's last cell is hit.
    Sunk(Ship),
}

impl Announcement {
    /// Whether the shot found a ship.
    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    /// The ship that was named.
    pub fn ship(self) -> Option<Ship> {
        match self {
            Self::Miss => None,
            Self::Hit(ship) => ship,
            Self::Sunk(ship) => Some(ship),
        }
    }
}

#[doc(hidden)]
impl Announcement {
    /// How big an event it is: a sinking is more than a hit, and a hit more than a miss.
    pub fn weight(self) -> u8 {
        match self {
            Self::Miss => 0,
            Self::Hit(_) => 1,
            Self::Sunk(_) => 2,
        }
    }
}

/// Why an announcement cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("{0} has been tried already")]
    AlreadyTried(Cell),
    #[error("every ship has been sunk")]
    GameOver,
    #[error("hits are named in this game, so a hit needs its ship")]
    NameMissing,
    #[error("hits are unnamed in this game, so only a sinking names its ship")]
    NameGiven,
    #[error("this fleet has no {0}")]
    NotInFleet(Ship),
    #[error("no legal fleet fits that together with the earlier announcements")]
    Impossible,
}

/// The announcements so far, which some legal fleet always fits. The computer, the hints and
/// Enemy waters get only this, so they can neither cheat nor leak.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    options: Options,
    shots: Vec<(Cell, Announcement)>,
    hits: CellSet,
    misses: CellSet,
    /// Cells that are empty because ships may not touch, tried or not.
    kept_clear: CellSet,
    /// For each ship, the hits that were announced with its name.
    named: [CellSet; Ship::ALL.len()],
    /// For each sunk ship, all the hits up to its sinking. It lies within those.
    hits_at_sinking: [Option<CellSet>; Ship::ALL.len()],
}

impl Knowledge {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            shots: Vec::new(),
            hits: CellSet::EMPTY,
            misses: CellSet::EMPTY,
            kept_clear: CellSet::EMPTY,
            named: Default::default(),
            hits_at_sinking: Default::default(),
        }
    }

    /// Takes an announcement from a referee who may be wrong.
    ///
    /// # Errors
    /// If it cannot be true. Nothing changes then.
    pub fn record(&mut self, cell: Cell, announcement: Announcement) -> Result<(), RecordError> {
        if self.all_sunk() {
            return Err(RecordError::GameOver);
        }
        if self.tried().contains(cell) {
            return Err(RecordError::AlreadyTried(cell));
        }
        match (announcement, self.options.hits) {
            (Announcement::Hit(None), Hits::Named) => return Err(RecordError::NameMissing),
            (Announcement::Hit(Some(_)), Hits::Unnamed) => return Err(RecordError::NameGiven),
            _ => {}
        }
        match announcement.ship() {
            Some(ship) if !self.ships().contains(&ship) => Err(RecordError::NotInFleet(ship)),
            Some(ship) if self.is_sunk(ship) => Err(RecordError::Impossible),
            _ => {
                let mut next = self.clone();
                next.push(cell, announcement);
                if !layouts::any_fits(&next, None) {
                    return Err(RecordError::Impossible);
                }
                *self = next;
                Ok(())
            }
        }
    }

    /// Takes an announcement that is known to be true.
    pub(super) fn push(&mut self, cell: Cell, announcement: Announcement) {
        self.shots.push((cell, announcement));
        if announcement.is_hit() {
            self.hits.insert(cell);
        } else {
            self.misses.insert(cell);
        }
        if let Some(ship) = announcement.ship() {
            self.named[ship.index()].insert(cell);
        }
        if let Announcement::Sunk(ship) = announcement {
            self.hits_at_sinking[ship.index()] = Some(self.hits);
        }
        if self.options.touching == Touching::Forbidden {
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
        let mut earlier = Self::new(self.options);
        for &(cell, announcement) in self.shots.iter().take(shots) {
            earlier.push(cell, announcement);
        }
        earlier
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn ships(&self) -> &'static [Ship] {
        self.options.fleet.ships()
    }

    /// Every shot, in order.
    pub fn shots(&self) -> &[(Cell, Announcement)] {
        &self.shots
    }

    pub fn hits(&self) -> CellSet {
        self.hits
    }

    pub fn misses(&self) -> CellSet {
        self.misses
    }

    pub fn tried(&self) -> CellSet {
        self.hits | self.misses
    }

    /// The untried cells beside a wreck or diagonal to a hit, where ships may not touch.
    pub fn clear(&self) -> CellSet {
        self.kept_clear - self.tried()
    }

    /// The cells that may be fired at.
    pub fn open(&self) -> CellSet {
        !(self.tried() | self.kept_clear)
    }

    /// The hits that were announced with this ship's name.
    pub fn hits_on(&self, ship: Ship) -> CellSet {
        self.named[ship.index()]
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        self.hits_at_sinking[ship.index()].is_some()
    }

    pub fn afloat(&self) -> impl Iterator<Item = Ship> + '_ {
        let ships = self.ships().iter().copied();
        ships.filter(|&ship| !self.is_sunk(ship))
    }

    pub fn all_sunk(&self) -> bool {
        self.afloat().next().is_none()
    }

    /// The placements of a ship that fit the announcements, taken alone. A whole layout fits if
    /// and only if it is made of these, none lies in another's claim, and they cover every hit.
    pub fn candidates(&self, ship: Ship) -> impl Iterator<Item = Placement> + Clone + use<> {
        let own = self.hits_on(ship);
        let others = self.named.into_iter().collect::<CellSet>() - own;
        let sunk_within = self.hits_at_sinking[ship.index()];
        let room = sunk_within.unwrap_or(!self.misses) - others - self.kept_clear;
        let (hits, touching) = (self.hits, self.options.touching);
        Placement::all(ship)
            .iter()
            .copied()
            .filter(move |placement| {
                let cells = placement.cells();
                cells.is_subset(room)
                    && own.is_subset(cells)
                    && cells.is_subset(hits) == sunk_within.is_some()
                    && !(placement.claim(touching) - cells).intersects(hits)
            })
    }

    /// Whether some whole layout that fits the announcements has a ship there.
    pub fn allows(&self, placement: Placement) -> bool {
        layouts::any_fits(self, Some(placement))
    }

    /// Where a sunk ship lies, once the announcements leave it one position.
    pub fn wreck(&self, ship: Ship) -> Option<Placement> {
        if !self.is_sunk(ship) {
            return None;
        }
        let mut places: Vec<Placement> = self.candidates(ship).collect();
        if places.len() > 1 {
            places.retain(|&placement| self.allows(placement));
        }
        places.pop().filter(|_| places.is_empty())
    }
}
