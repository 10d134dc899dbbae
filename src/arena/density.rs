//! Plain density, the usual strong Battleship program, as a baseline. It does not use the
//! Admiral's odds.

use crate::{
    engines::computer::{Weights, random},
    rules::{Cell, CellSet, Knowledge, Placement, Ship, Volley},
};

/// Adds up each ship's fitting placements, scaled to 1 for each ship and ignoring overlap, and
/// fires at the highest cell: next to a hit, if a ship is wounded. Ties go by chance. The rest of
/// a salvo goes to the next highest cells.
pub fn shot(knowledge: &Knowledge, volley: &Volley, prior: &Weights, seed: u64) -> Option<Cell> {
    let hits = knowledge.hits();
    let sunk = knowledge.enemy_ships().iter().filter(|ship| ship.is_sunk());
    let wounded = knowledge.has_wounded_ship();
    let wreck_cells = |&ship| {
        let places = knowledge.candidates(ship).iter().map(Placement::cells);
        places.fold(CellSet::ALL, |common, cells| common & cells)
    };
    let wrecks: CellSet = sunk.map(wreck_cells).collect();
    let blocked = if wounded { wrecks } else { hits };

    let (mut fitting, mut next_to_hit) = (Weights::filled(0.0), CellSet::EMPTY);
    for placement in knowledge.candidates_afloat() {
        let cells = placement.cells();
        if !cells.intersects(blocked) {
            // With unnamed hits, a placement that explains more of them is far likelier.
            let unexplained = (cells & hits) - knowledge.hits_on(placement.ship());
            fitting[placement] = prior[placement] * 20_f64.powi(unexplained.len() as i32);
            next_to_hit |= (cells & hits).neighbours() & cells;
        }
    }
    let each_ship = fitting.normalised();
    let afloat = Ship::ALL.map(|class| knowledge.afloat().filter(|&it| it == class).count() as f64);
    let density = Weights::from_fn(|at| afloat[at.ship().index()] * each_ship[at]).by_cell();
    let open = if wounded && volley.marked().is_empty() {
        next_to_hit
    } else {
        knowledge.open_cells() - volley.cells()
    };
    let best = highest(open, |cell| density[cell.index()]);
    random::cell_among(best, &mut random::for_move(seed, knowledge, volley))
}

/// The cells with the highest figure, but for rounding.
pub fn highest(cells: CellSet, at: impl Fn(Cell) -> f64) -> CellSet {
    let highest = cells.iter().map(&at).fold(0.0, f64::max);
    cells
        .iter()
        .filter(|&cell| at(cell) > highest - 1e-9)
        .collect()
}
