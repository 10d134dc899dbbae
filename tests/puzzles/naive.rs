//! A solver that shares no reasoning with the real one, and random clues to try both on.

use battleship::{
    engines::puzzle::{Clues, Given, ShipPiece},
    rules::{Cell, CellSet},
};
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// Every way to fill each row with its count, kept if the whole grid keeps the rules.
pub fn solutions(clues: &Clues) -> Vec<CellSet> {
    let side = clues.side();
    let mut grids = vec![CellSet::EMPTY];
    for row in clues.rows() {
        let patterns = (0..1_u32 << side).filter(|bits| bits.count_ones() == u32::from(row.count));
        let patterns = Vec::from_iter(patterns.map(|bits| {
            let columns = (0..side).filter(|column| bits >> column & 1 == 1);
            CellSet::from_iter(columns.filter_map(|column| Cell::new(column, row.index)))
        }));
        let longer = (grids.iter()).flat_map(|&grid| patterns.iter().map(move |&it| grid | it));
        // The totals agree, so if no column ends over its count, none ends under it.
        let in_count = |grid: &CellSet| {
            (clues.columns().iter()).all(|it| (it.cells & *grid).len() <= it.count.into())
        };
        grids = longer.filter(in_count).collect();
    }
    grids.retain(|&grid| keeps_the_rules(clues, grid));
    grids
}

fn has(grid: CellSet, cell: Cell, right: i8, down: i8) -> bool {
    cell.offset(right, down).is_some_and(|it| grid.contains(it))
}

fn keeps_the_rules(clues: &Clues, grid: CellSet) -> bool {
    let touches = (grid.iter()).any(|it| has(grid, it, 1, 1) || has(grid, it, -1, 1));
    let starts = (grid.iter()).filter(|&it| !has(grid, it, -1, 0) && !has(grid, it, 0, -1));
    let mut lengths = Vec::from_iter(starts.map(|start| {
        let across = (0..).take_while(|&n| has(grid, start, n, 0)).count();
        across.max((0..).take_while(|&n| has(grid, start, 0, n)).count()) as u8
    }));
    lengths.sort_by(|a, b| b.cmp(a));
    !touches
        && lengths == Vec::from_iter(clues.ships().iter().map(|ship| ship.length()))
        && (clues.givens().iter()).all(|&(cell, given)| shown(grid, cell) == given)
}

fn shown(grid: CellSet, cell: Cell) -> Given {
    let sides = [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(x, y)| has(grid, cell, x, y));
    Given::Piece(match sides {
        _ if !grid.contains(cell) => return Given::Water,
        [false, false, false, false] => ShipPiece::Whole,
        [false, true, false, false] => ShipPiece::Top,
        [true, false, false, false] => ShipPiece::Bottom,
        [false, false, false, true] => ShipPiece::Left,
        [false, false, true, false] => ShipPiece::Right,
        _ => ShipPiece::Middle,
    })
}

/// The clues of a random fleet. In half of them a count or a given cell is then changed.
pub fn random_clues(side: u8, rng: &mut Xoshiro256PlusPlus) -> Clues {
    let grid = Vec::from_iter(Cell::all().filter(|it| it.row() < side && it.column() < side));
    let (mut fleet, mut lengths) = (CellSet::EMPTY, Vec::new());
    while lengths.is_empty() || (lengths.len() < 12 && rng.random_ratio(29, 30)) {
        let start = *grid.choose(rng).unwrap();
        let length = *[1, 1, 2, 2, 3, 3, 4, 5].choose(rng).unwrap();
        let (right, down) = *[(1, 0), (0, 1)].choose(rng).unwrap();
        let ship = (0..length).filter_map(|n| start.offset(n * right, n * down));
        let ship: CellSet = ship.filter(|it| grid.contains(it)).collect();
        if !ship.intersects(fleet | fleet.surroundings()) {
            fleet |= ship;
            lengths.push(ship.len() as u8);
        }
    }
    let counts = |line: fn(Cell) -> u8| {
        Vec::from_iter((0..side).map(|n| fleet.iter().filter(|&it| line(it) == n).count() as u8))
    };
    let (mut rows, columns) = (counts(Cell::row), counts(Cell::column));
    let amount = rng.random_range(0..4);
    let given = grid.sample(rng, amount);
    let mut givens = Vec::from_iter(given.map(|&cell| (cell, shown(fleet, cell))));
    match (rng.random_range(0..4), givens.first_mut()) {
        (0, _) => rows.swap(0, rng.random_range(1..side).into()),
        (1, Some((_, given))) => *given = Given::all().nth(rng.random_range(0..7)).unwrap(),
        _ => {}
    }
    Clues::new(&lengths, &rows, &columns, &givens).unwrap()
}
