//! Why one cell was better than another, and the habit that the difference belongs to.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::ways::{self, Ways};
use crate::{
    engines::computer::{Layouts, Odds},
    rules::{Cell, CellSet, Knowledge, Placement},
};

/// A sinking must clear this many more cells for that to be named.
const MORE_WATER: f64 = 1.0;

/// A difference between a shot and a better cell that is there, and favours the better cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reason {
    /// No way covers the shot.
    NoRoom,
    /// The better cell is next to a hit on a ship afloat, and no shot of the turn is.
    LeftHit,
    /// The better cell carries a line of hits on. The shot is next to a hit, but in no such line.
    OffLine,
    /// Both are next to a hit, but a ship that was hit can only go on into the better cell.
    CannotFit,
    /// A ship that was hit goes on through the shot in so many ways, and the better cell in more.
    LessRoom(usize, usize),
    /// More of the shot's ways, in number and as a share, lie under other shots of its salvo.
    Bunched,
    /// The shot has more misses beside it, and fewer ways: its own, then the better cell's.
    NearMisses(usize, usize),
    /// The shot has fewer ways.
    Narrow(usize, usize),
    /// Sinking a ship through the better cell would clear more water.
    ClearsMore,
}

/// What a player can do to give away less. Saved ratings list their costs in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum Habit {
    FinishShip,
    FollowLine,
    CheckForRoom,
    SearchWide,
    SpreadSalvo,
    ClearWater,
}

/// A value for each [`Habit`], in their order.
pub type ByHabit<T> = [T; Habit::VARIANTS.len()];

impl Habit {
    pub(super) fn of(ways: &Ways, marked: CellSet, shot: Cell, better: Cell) -> Self {
        match Reason::between(ways, marked, shot, better) {
            Some(Reason::LeftHit) => Self::FinishShip,
            Some(Reason::OffLine) => Self::FollowLine,
            Some(Reason::NoRoom | Reason::CannotFit | Reason::LessRoom(..)) => Self::CheckForRoom,
            Some(Reason::Bunched) => Self::SpreadSalvo,
            Some(Reason::ClearsMore) => Self::ClearWater,
            None if ways.by_wounds().contains(shot) => Self::CheckForRoom,
            Some(Reason::NearMisses(..) | Reason::Narrow(..)) | None => Self::SearchWide,
        }
    }
}

impl Reason {
    /// `None` where there is no plain reason.
    fn between(ways: &Ways, marked: CellSet, shot: Cell, better: Cell) -> Option<Self> {
        let [own, other] = [shot, better].map(|cell| ways.through(cell));
        if shot == better || other.is_empty() {
            None
        } else if own.is_empty() {
            Some(Self::NoRoom)
        } else if is_bunched(&own, &other, marked) {
            Some(Self::Bunched)
        } else if ways.targets.contains(better) {
            Self::in_sinking(ways, marked, shot, better)
        } else if own.len() >= other.len() {
            let clears_more = ways.clearing(better) >= ways.clearing(shot) + MORE_WATER;
            clears_more.then_some(Self::ClearsMore)
        } else if ways.misses_beside(shot) > ways.misses_beside(better) {
            Some(Self::NearMisses(own.len(), other.len()))
        } else {
            Some(Self::Narrow(own.len(), other.len()))
        }
    }

    fn in_sinking(ways: &Ways, marked: CellSet, shot: Cell, better: Cell) -> Option<Self> {
        let [own, other] = [shot, better].map(|cell| ways.holding(cell, 1).len());
        if !ways.by_wounds().contains(shot) {
            let is_pursued = marked.intersects(ways.by_wounds());
            (!is_pursued).then_some(Self::LeftHit)
        } else if ways.line_ends.contains(better) && !ways.is_in_line(shot) {
            Some(Self::OffLine)
        } else if own == 0 {
            Some(Self::CannotFit)
        } else {
            (own < other).then_some(Self::LessRoom(own, other))
        }
    }
}

fn is_bunched(own: &[Placement], other: &[Placement], marked: CellSet) -> bool {
    let covered = |way: &&Placement| way.cells().intersects(marked);
    let [shared, other_shared] = [own, other].map(|ways| ways.iter().filter(covered).count());
    // A few shared ways are found in any salvo, so it takes a quarter of them.
    let is_larger_share = 4 * shared * other.len() >= own.len() * (4 * other_shared + other.len());
    shared > other_shared && is_larger_share
}

/// A shot beside a better cell, which may be the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub odds: Odds,
    pub shot: Cell,
    pub better: Cell,
    pub reason: Option<Reason>,
    /// Up to four of the ways that the reason speaks of, through each cell.
    pub through_shot: Vec<Placement>,
    pub through_better: Vec<Placement>,
}

impl Comparison {
    /// `marked` are the other shots of the salvo beside which the shot was priced.
    pub fn of(known: &Knowledge, marked: &[Cell], shot: Cell, better: Cell) -> Self {
        let chances = Layouts::fitting(known).precise_chances();
        let (ways, marked) = (Ways::of(known, &chances), marked.iter().copied().collect());
        let reason = Reason::between(&ways, marked, shot, better);
        let examples = |cell| {
            let mut shown = match reason {
                None => Vec::new(),
                Some(Reason::OffLine) => ways.holding(cell, 2),
                Some(Reason::LeftHit | Reason::CannotFit | Reason::LessRoom(..)) => {
                    ways.holding(cell, 1)
                }
                Some(Reason::NoRoom) if ways.targets.contains(cell) => ways.holding(cell, 1),
                Some(_) => ways.through(cell),
            };
            if reason == Some(Reason::Bunched) && cell == shot {
                shown.retain(|way| way.cells().intersects(marked));
            }
            ways::outermost(&shown)
        };
        Self {
            odds: Odds::from_chances(&chances, known.hits()),
            through_shot: examples(shot),
            through_better: examples(better),
            shot,
            better,
            reason,
        }
    }
}

/// The reason alone, without the work of precise odds.
pub fn reason(known: &Knowledge, marked: &[Cell], shot: Cell, better: Cell) -> Option<Reason> {
    let ways = Ways::find(known);
    Reason::between(&ways, marked.iter().copied().collect(), shot, better)
}
