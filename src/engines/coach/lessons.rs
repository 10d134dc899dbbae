//! The positions of the five lessons.

use super::{Exercise, Goal};
use crate::rules::{Announcement, Cell, CellSet, Hits, Knowledge, Rules, Shape, Ship};

/// What a lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    FinishShip,
    FollowLine,
    LeaveGaps,
    CheckForRoom,
    Hide,
}

impl Topic {
    /// In the order taught.
    pub const ALL: [Self; 5] = [
        Self::FinishShip,
        Self::FollowLine,
        Self::LeaveGaps,
        Self::CheckForRoom,
        Self::Hide,
    ];

    pub fn exercise_count(self) -> usize {
        self.grids().split_whitespace().count() / usize::from(Cell::SIDE)
    }

    /// `None` past the last.
    pub fn exercise(self, index: usize) -> Option<Exercise> {
        let rows = self.grids().lines();
        let grid = rows.filter_map(|row| row.split_whitespace().nth(index));
        let grid: String = grid.collect();
        let mut known = Knowledge::new(Rules::standard(Shape::FIVE, Hits::Named));
        for cell in Cell::all() {
            let (earlier, mark) = grid.get(..=cell.index())?.split_at(cell.index());
            let announcement = match Ship::from_word(mark) {
                Some(ship) if earlier.matches(mark).count() + 1 == usize::from(ship.length()) => {
                    Announcement::Sunk(ship)
                }
                Some(ship) => Announcement::Hit(Some(ship)),
                None if mark == "o" => Announcement::Miss,
                None => continue,
            };
            known.record(cell, announcement).ok()?;
        }
        Some(Exercise {
            known,
            marked: CellSet::EMPTY,
            goal: match self {
                Self::Hide => Goal::Hide,
                _ => Goal::Find,
            },
        })
    }

    /// Side by side. `o` is a miss, and a ship's letter is a hit on it.
    fn grids(self) -> &'static str {
        match self {
            Self::FinishShip => FINISH_SHIP,
            Self::FollowLine => FOLLOW_LINE,
            Self::LeaveGaps => LEAVE_GAPS,
            Self::CheckForRoom => CHECK_FOR_ROOM,
            Self::Hide => HIDE,
        }
    }
}

const FINISH_SHIP: &str = "
    ..........  ..........  .......o..
    ..........  ..........  .......C..
    ..o....o..  ..o.......  ..........
    ..........  .......o..  ........o.
    ....B.....  ..........  ....o.....
    ..........  .....o....  .....o....
    ......o...  ..o.......  ...o......
    ..........  ..Do......  ..........
    ..........  ..........  ..........
    ..........  ..........  ..........";

const FOLLOW_LINE: &str = "
    ..........  ..........  ..........
    ..........  ...o......  ..........
    ..o.......  ...B......  ......o...
    ....o.....  ...B......  ...o......
    ....AA....  .....o....  ..........
    ..........  ..........  .o........
    ..........  ..o.......  ..........
    ......o...  .......o..  .....AAAo.
    ..........  ..........  ..........
    ..........  ..........  ..........";

const LEAVE_GAPS: &str = "
    AAAAA.o..o  o...o..SSS
    ..o..o.DD.  Co...o...o
    .o..o..o..  C.o.......
    o..o.....o  C..o...o..
    ..o..o..o.  o.......o.
    .o.....o.B  .o...o...o
    o.....o..B  ..o...o..D
    C.o.....oB  ...o...o.D
    Co..o..o.B  o...o...o.
    C..o..o..o  .AAAAA...o";

const CHECK_FOR_ROOM: &str = "
    ..o..o..o.  C.o..AAAAA
    .o....oSSS  C...o..o..
    o...o....o  Co...o..o.
    C..o...o..  o..o..o...
    C.o..o..o.  ..o....o.o
    Co..o.....  .o..o.....
    ...o.....o  ...o....o.
    o......o..  o.....o..o
    ..o..o..oD  ..o..o.o.D
    BBBBo.o..D  SSS.o...oD";

const HIDE: &str = "
    ..........  ..........
    ..........  .o......o.
    ..........  ..o....o..
    ..........  ...o..o...
    ..........  ....oo....
    ..........  ....oo....
    ..........  ...o..o...
    ..........  ..o....o..
    ..........  .o......o.
    ..........  ..........";
