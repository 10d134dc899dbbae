//! `arena puzzle`: the page's solver and generator, on the command line.

use std::io::{self, Write};

use clap::{Subcommand, ValueEnum};
use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    engines::puzzle::{
        Breach, Clues, Deduction, Difficulty, Line, PuzzleMark, PuzzleStep, Sight, Size,
        difficulty, make, solve, spaced, walk,
    },
    rules::Direction,
};

#[derive(Subcommand)]
pub enum PuzzleCommand {
    /// Print a puzzle's ship cells, then its level and the steps that solve it
    Solve {
        /// The ships' lengths, the rows' counts, the columns' counts, and the given cells or `-`:
        /// "4332221111 2433241100 0502231322 cJ7,wF1"
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Print new puzzles, one a line
    Make {
        #[arg(long, default_value = "8")]
        size: Size,
        #[arg(long, default_value = "medium")]
        level: Difficulty,
        #[arg(long, default_value_t = 1)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
        count: u32,
    },
}

impl PuzzleCommand {
    pub fn run(self, seed: u64) -> io::Result<()> {
        let mut output = io::stdout().lock();
        match self {
            Self::Solve { text } => {
                let clues: Clues = text.join(" ").parse().map_err(io::Error::other)?;
                let puzzle = solve(clues).map_err(io::Error::other)?;
                let level = difficulty(puzzle.clues()).and_then(|it| it.to_possible_value());
                let level = level.as_ref().map_or("beyond hard", |it| it.get_name());
                writeln!(output, "{}\nlevel: {level}", spaced(puzzle.fleet()))?;
                (1..)
                    .zip(walk(&puzzle))
                    .try_for_each(|(number, step)| writeln!(output, "{number}. {}", told(&step)))
            }
            Self::Make { size, level, count } => {
                let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
                (0..count).try_for_each(|_| {
                    writeln!(output, "{}", make(size, level, seeds.random()).clues())
                })
            }
        }
    }
}

fn told(step: &PuzzleStep) -> String {
    let marks = [("ship", step.marks.ships()), ("water", step.marks.water())];
    let marks = marks.into_iter().filter(|(_, cells)| !cells.is_empty());
    let mut marks = marks.map(|(mark, cells)| format!("{mark} at {}", spaced(cells)));
    format!("{}: {}", reason(step), marks.join(", "))
}

fn reason(step: &PuzzleStep) -> String {
    match &step.reason {
        Deduction::Seen(Sight::Full(line)) => format!("{} is full", name(line)),
        Deduction::Seen(Sight::Needed(line)) => format!("{} needs all its open cells", name(line)),
        Deduction::Seen(Sight::Piece(cell, _)) => format!("the shape of {cell}"),
        Deduction::Seen(Sight::Corners(run)) => format!("diagonal to {}", spaced(*run)),
        Deduction::CannotGrow(length) => format!("no ship longer than {length} is left"),
        Deduction::OnlyPlaces { length, .. } => format!("each ship of {length} left has one place"),
        Deduction::SharedByPlaces(length) => format!("wherever a ship of {length} goes"),
        Deduction::Supposing(it) => {
            let mark = match it.mark {
                PuzzleMark::Ship => "a ship",
                PuzzleMark::Water => "water",
            };
            let aside = |step| format!(" ({})", told(step));
            let steps: String = it.steps.iter().map(aside).collect();
            format!("if {} were {mark}{steps}, {}", it.cell, breach(it.breach))
        }
        Deduction::Told => "no step is open, so from the solution".to_owned(),
    }
}

fn breach(breach: Breach) -> String {
    match breach {
        Breach::Touching(cells) => format!("{} would touch", spaced(cells)),
        Breach::TooMany(line) => format!("{} would exceed its count", name(&line)),
        Breach::TooFew(line) => format!("{} could not reach its count", name(&line)),
        Breach::Misshapen(cell) => format!("{cell} could not keep its shape"),
        Breach::TooLong(run) => format!("{} would be too long", spaced(run)),
        Breach::Surplus { length, .. } => format!("there would be too many ships of {length}"),
    }
}

fn name(line: &Line) -> String {
    match line.direction {
        Direction::Horizontal => format!("row {}", line.index + 1),
        Direction::Vertical => format!("column {}", char::from(b'A' + line.index)),
    }
}
