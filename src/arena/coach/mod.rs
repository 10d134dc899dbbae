//! Makes the coach's fit, and measures whether its figures are true.

mod calibration;
mod costs;
mod fit;
mod least_squares;
mod lessons;

use clap::{Args, ValueEnum};
pub use fit::source as fit;

use super::{Arena, Table};
use crate::rules::{Rules, Shape, Turns};

#[derive(Args)]
pub struct CoachFlags {
    table: Option<Figure>,
    /// Named fleets, or shapes such as 7x7:BCDD, each with its usual rules
    #[arg(long, value_delimiter = ',', default_value = "five,ten")]
    shapes: Vec<Shape>,
    /// For the chance to win
    #[arg(long)]
    turns: Option<Turns>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Figure {
    /// The shots expected, beside what the Admiral goes on to need
    Expected,
    /// Each shooter's cost, luck and mistakes, beside how far it trails the Admiral
    Costs,
    /// The chance to win, beside the games won
    Chances,
    /// What following the lessons gains against the Admiral
    Lessons,
}

impl CoachFlags {
    pub fn tables(self, arena: &Arena) -> impl Iterator<Item = Table> {
        let usual = self.shapes.into_iter().map(Rules::usual);
        let rules = Vec::from_iter(usual.map(|usual| Rules {
            turns: self.turns.unwrap_or(usual.turns),
            ..usual
        }));
        let all = Figure::value_variants();
        let figures = self.table.map_or(all.to_vec(), |figure| vec![figure]);
        figures.into_iter().map(move |figure| match figure {
            Figure::Expected => calibration::expected(arena, &rules),
            Figure::Costs => costs::table(arena, &rules),
            Figure::Chances => calibration::chances(arena, &rules),
            Figure::Lessons => lessons::table(arena),
        })
    }
}
