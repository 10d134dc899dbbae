//! The five lessons. Each is a rule of thumb, which both judges a pick and plays in the arena.

use serde::{Deserialize, Serialize};

use super::{Exercise, Habit, lesson_grids, ways::Ways};
use crate::{
    engines::computer::diagonals,
    rules::{
        Announcement, Cell, CellSet, Direction, Hits, Knowledge, Placement, Rules, Shape, Ship,
    },
};

/// A cell with this share of the most ways has room enough.
const ROOMY: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    FinishShip,
    FollowLine,
    LeaveGaps,
    CheckForRoom,
    Hide,
}

impl Lesson {
    /// In the order taught.
    pub const ALL: [Self; 5] = [
        Self::FinishShip,
        Self::FollowLine,
        Self::LeaveGaps,
        Self::CheckForRoom,
        Self::Hide,
    ];

    /// The lesson that teaches a habit. Those of the house rules have none.
    pub fn teaching(habit: Habit) -> Option<Self> {
        match habit {
            Habit::FinishShip => Some(Self::FinishShip),
            Habit::FollowLine => Some(Self::FollowLine),
            Habit::SearchWide => Some(Self::LeaveGaps),
            Habit::CheckForRoom => Some(Self::CheckForRoom),
            Habit::SpreadSalvo | Habit::ClearWater => None,
        }
    }

    /// The cells that a player may pick who follows these lessons, each as far as the earlier allow.
    pub fn choices(lessons: &[Self], known: &Knowledge) -> CellSet {
        let ways = Ways::find(known);
        lessons.iter().fold(known.open_cells(), |cells, lesson| {
            let narrowed = cells & lesson.wanted(known, &ways, cells);
            if narrowed.is_empty() { cells } else { narrowed }
        })
    }

    fn wanted(self, known: &Knowledge, ways: &Ways, among: CellSet) -> CellSet {
        let counts = ways.counts();
        let with_ways = |fewest: f64| -> CellSet {
            let has_enough = |cell: &Cell| counts[cell.index()] as f64 >= fewest;
            among.iter().filter(has_enough).collect()
        };
        match self {
            Self::FinishShip => ways.by_wounds(),
            Self::FollowLine => ways.line_ends,
            Self::LeaveGaps if among.is_subset(ways.by_wounds()) => among,
            Self::LeaveGaps => {
                let shortest = known.afloat().map(Ship::length).min().unwrap_or(1);
                let water = with_ways(1.0);
                let holes = diagonals(shortest).iter().map(|&it| it & water);
                holes.min_by_key(|holes| holes.len()).unwrap_or(among)
            }
            Self::CheckForRoom => {
                let most = among.iter().map(|cell| counts[cell.index()]).max();
                with_ways(ROOMY * most.unwrap_or(0) as f64)
            }
            // The edge, away from the corners, which the Admiral expects people to use.
            Self::Hide => {
                let grid = known.grid().cells();
                let [across, down] = Direction::BOTH
                    .map(|way| grid - (grid.stepped_on(way) & grid.stepped_back(way)));
                let corners = across & down;
                (across | down) - corners - corners.neighbours()
            }
        }
    }

    pub fn exercises(self) -> Vec<Exercise> {
        let grids = match self {
            Self::FinishShip => lesson_grids::FINISH_SHIP,
            Self::FollowLine => lesson_grids::FOLLOW_LINE,
            Self::LeaveGaps => lesson_grids::LEAVE_GAPS,
            Self::CheckForRoom => lesson_grids::CHECK_FOR_ROOM,
            Self::Hide => lesson_grids::HIDE,
        };
        let exercise = |index| {
            let rows = grids
                .lines()
                .filter_map(|row| row.split_whitespace().nth(index));
            self.exercise(&rows.collect::<String>())
        };
        (0..).map_while(exercise).collect()
    }

    /// `grid` has a character for each cell.
    fn exercise(self, grid: &str) -> Option<Exercise> {
        let mut known = Knowledge::new(Rules::standard(Shape::FIVE, Hits::Named));
        let mut own_ships = Vec::new();
        for cell in Cell::all() {
            let (earlier, mark) = grid.get(..=cell.index())?.split_at(cell.index());
            let (ship, count) = (Ship::from_word(mark), earlier.matches(mark).count() + 1);
            let announcement = match ship {
                Some(ship) if self == Self::Hide => {
                    let is_drawn = |it: &Placement| {
                        it.cell_indices().all(|at| grid.get(at..=at) == Some(mark))
                    };
                    let lying = Direction::BOTH.map(|way| Placement::new(ship, cell, way));
                    own_ships.extend(lying.into_iter().flatten().find(is_drawn));
                    continue;
                }
                Some(ship) if count == usize::from(ship.length()) => Announcement::Sunk(ship),
                Some(ship) => Announcement::Hit(Some(ship)),
                None if mark == "o" => Announcement::Miss,
                None => continue,
            };
            known.record(cell, announcement).ok()?;
        }
        Some(Exercise {
            known,
            marked: Vec::new(),
            own_ships,
            lesson: Some(self),
        })
    }
}
