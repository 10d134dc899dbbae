//! Medium steps: what follows from the longest ship that is left.

use super::{Clues, Deduction, Marks, PuzzleMark, PuzzleStep, ShipPiece, marks::beyond_ends};
use crate::rules::{CellSet, Placement, Ship};

/// It expects that no easy step is open.
pub(super) fn step(clues: &Clues, marks: Marks) -> Option<PuzzleStep> {
    let left = clues.ships_left(marks);
    let longest = *left.first()?;
    let alike = left.iter().filter(|&&ship| ship == longest).count();
    cannot_grow(marks, longest).or_else(|| by_places(clues, marks, longest, alike))
}

fn cannot_grow(marks: Marks, longest: Ship) -> Option<PuzzleStep> {
    marks.runs(CellSet::ALL).find_map(|run| {
        let (mut water, mut rests_on) = (CellSet::EMPTY, run);
        for end in (beyond_ends(run) - marks.cells()).iter() {
            let joined: CellSet = marks.runs(CellSet::from(end).neighbours()).collect();
            if joined.len() >= longest.length().into() {
                water.insert(end);
                rests_on |= joined;
            }
        }
        (!water.is_empty()).then(|| PuzzleStep {
            reason: Deduction::CannotGrow(longest.length()),
            marks: Marks::of(PuzzleMark::Water, water),
            rests_on,
        })
    })
}

fn by_places(clues: &Clues, marks: Marks, ship: Ship, alike: usize) -> Option<PuzzleStep> {
    let taken = marks.water() | clues.closed_in(marks).collect();
    let places = Placement::of_class(ship).iter();
    let places: Vec<CellSet> = places
        .filter(|place| !place.cells().intersects(taken) && clues.has_room(**place, marks))
        .map(|place| place.cells())
        .collect();
    let rests_on: CellSet = places.iter().copied().collect();
    let (length, ships) = (ship.length(), alike as u8);
    let (reason, shown) = if places.len() == alike {
        let shown = Marks::new(rests_on, rests_on.surroundings());
        (Deduction::OnlyPlaces { length, ships }, shown)
    } else {
        let around = places.iter().map(|&it| Marks::new(it, it.surroundings()));
        let shared = around.reduce(|a, b| Marks::new(a.ships() & b.ships(), a.water() & b.water()));
        (Deduction::SharedByPlaces(length), shared?)
    };
    let marks = shown.within(!marks.cells());
    (!marks.is_empty()).then_some(PuzzleStep {
        reason,
        marks,
        rests_on,
    })
}

impl Clues {
    /// Whether a ship there would touch no other, exceed no count, and end at no given middle.
    pub(super) fn has_room(&self, place: Placement, marks: Marks) -> bool {
        let cells = place.cells();
        let with_ship = Marks::of(PuzzleMark::Ship, cells) | marks;
        let is_end = |cell| cell == place.start() || cell == place.end();
        let mut crossed = self.lines().iter().filter(|it| it.cells.intersects(cells));
        !cells.surroundings().intersects(marks.ships())
            && crossed.all(|line| line.needs(with_ship) >= 0)
            && !(self.pieces()).any(|(cell, piece)| piece == ShipPiece::Middle && is_end(cell))
    }
}
