//! Times the puzzle solver, hints and generator, and fails if one misses its target.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    native::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::{hint::black_box, process::ExitCode, time::Instant};

    use battleship::engines::puzzle::{
        Clues, Difficulty, Marks, Size, Unsolved, make, next_step, solve, walk,
    };
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    /// In milliseconds: the mean for a published puzzle, and the longest for any clues.
    const PUBLISHED_TARGET: f64 = 5.0;
    const ANY_CLUES_TARGET: f64 = 2_000.0;

    pub fn main() -> ExitCode {
        let cases = include_str!("../tests/cases/puzzles.tsv").lines().skip(1);
        let published = cases.filter_map(|case| case.split('\t').nth(1)?.parse().ok());
        let mut solved = 0;
        let (mean, _) = time("solve a published puzzle", published, |clues| {
            solved += usize::from(solve(clues).is_ok());
        });

        let mut refused = 0;
        let (_, longest) = time("solve random counts", random_counts(2_000), |clues| {
            refused += usize::from(solve(clues) == Err(Unsolved::TooMuchWork));
        });
        println!("{refused} of those reached the bound on work");

        let mut hard = Vec::new();
        time("make a hard 10 × 10", 0..200, |seed| {
            hard.push(make(Size::Ten, Difficulty::Hard, seed));
        });
        let positions = hard.iter().flat_map(|puzzle| {
            walk(puzzle).scan(Marks::default(), move |marks, step| {
                Some((puzzle, std::mem::replace(marks, *marks | step.marks)))
            })
        });
        time("find a hint in it", positions, |(puzzle, marks)| {
            black_box(next_step(puzzle, marks));
        });

        if solved == 152 && mean < PUBLISHED_TARGET && longest < ANY_CLUES_TARGET {
            return ExitCode::SUCCESS;
        }
        eprintln!(
            "Missed: all 152 solved ({solved} were), in under {PUBLISHED_TARGET} ms on average, \
             and any clues in under {ANY_CLUES_TARGET} ms"
        );
        ExitCode::FAILURE
    }

    /// Prints the mean and the longest time in milliseconds, and returns them.
    fn time<T>(name: &str, inputs: impl Iterator<Item = T>, mut work: impl FnMut(T)) -> (f64, f64) {
        let times = Vec::from_iter(inputs.map(|input| {
            let start = Instant::now();
            work(input);
            1e3 * start.elapsed().as_secs_f64()
        }));
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let longest = times.iter().copied().fold(0.0, f64::max);
        let runs = times.len();
        println!("{name}: mean {mean:.2} ms, longest {longest:.1} ms, of {runs}");
        (mean, longest)
    }

    /// The largest grid and fleets with nothing given, which leaves the search the most to try.
    fn random_counts(puzzles: usize) -> impl Iterator<Item = Clues> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let clues = std::iter::repeat_with(move || {
            let longest = rng.random_range(1..=5);
            let lengths = [(); 12].map(|()| rng.random_range(1..=longest));
            let [rows, columns] = [(); 2].map(|()| {
                let mut counts = [0; 10];
                (0..lengths.iter().sum()).for_each(|_: u8| counts[rng.random_range(0..10)] += 1);
                counts
            });
            Clues::new(&lengths, &rows, &columns, &[]).ok()
        });
        clues.flatten().take(puzzles)
    }
}
