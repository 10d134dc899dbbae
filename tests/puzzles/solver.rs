//! The exhaustive solver and the generator.

use battleship::{
    engines::puzzle::{Difficulty, Puzzle, Size, Unsolved, difficulty, make, solve, walk},
    rules::CellSet,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{cells, naive, published};

#[test]
fn every_published_puzzle_gets_its_solution() {
    for (text, fleet) in published() {
        assert_eq!(
            solve(text.parse().unwrap()).unwrap().fleet(),
            fleet,
            "{text}"
        );
    }
    assert_eq!(published().count(), 152);
}

#[test]
fn the_solver_agrees_with_a_naive_one() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(14);
    let mut outcomes = [0; 3];
    for side in [5, 6].repeat(600) {
        let clues = naive::random_clues(side, &mut rng);
        let expected = naive::solutions(&clues);
        match solve(clues.clone()) {
            Ok(puzzle) => assert_eq!(expected, [puzzle.fleet()], "{clues}"),
            Err(Unsolved::Several(differing)) => {
                let differ = |a: CellSet| expected.iter().any(|&b| (a - b) | (b - a) == differing);
                assert!(
                    !differing.is_empty() && expected.iter().copied().any(differ),
                    "{clues}"
                );
            }
            Err(error) => assert_eq!(
                (error, expected.len()),
                (Unsolved::NoSolution, 0),
                "{clues}"
            ),
        }
        outcomes[expected.len().min(2)] += 1;
    }
    assert!(outcomes.iter().all(|&it| it > 50), "{outcomes:?}");
}

#[test]
fn a_piece_that_points_off_the_grid_or_at_its_opposite_has_no_solution() {
    for givens in [
        "tA5", "lE1", "mA1", "rA1", "lA1,lB1", "lA1,cB1", "lA1,wB1", "lA1,mB1",
    ] {
        let clues = format!("2 20000 11000 {givens}").parse().unwrap();
        assert_eq!(solve(clues), Err(Unsolved::NoSolution), "{givens}");
    }
}

#[test]
fn a_stored_solution_must_fit_its_clues() {
    let fits = |fleet| Puzzle::with_fleet("21 20100 11010 wD1".parse().unwrap(), cells(fleet));
    assert!(fits("A1 B1 D3").is_some());
    for fleet in ["", "A1 B1", "A1 D1 B3", "A1 B1 D3 J10", "A1 B1 D4"] {
        assert!(fits(fleet).is_none(), "{fleet}");
    }
}

#[test]
fn a_made_puzzle_has_one_solution_and_needs_exactly_its_level() {
    for size in Size::ALL {
        for level in Difficulty::ALL {
            for seed in 0..12 {
                let puzzle = make(size, level, seed);
                let clues = puzzle.clues();
                let lengths = Vec::from_iter(clues.ships().iter().map(|it| it.length()));
                assert_eq!((clues.side(), &*lengths), (size.side(), size.lengths()));
                assert_eq!(
                    solve(clues.to_string().parse().unwrap()).as_ref(),
                    Ok(&puzzle)
                );
                assert_eq!(difficulty(clues), Some(level), "{clues}");
                let hardest = walk(&puzzle)
                    .map(|it| it.reason.difficulty().unwrap())
                    .max();
                assert_eq!(hardest, Some(level), "{clues}");
            }
        }
    }
}
