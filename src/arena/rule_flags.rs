//! The flags that choose a game's shape and rules.

use std::io;

use clap::{Args, ValueEnum, builder::PossibleValue};

use crate::rules::{Cell, FleetKind, Hits, Rules, Shape, Touching};

#[derive(Args)]
pub(super) struct RuleFlags {
    /// A named shape. Ten and german always have unnamed hits, and may not touch
    #[arg(long, default_value = "five")]
    fleet: FleetKind,
    /// A custom fleet in place of that, as a letter for each ship: BCDD
    #[arg(long, value_name = "LETTERS", conflicts_with = "fleet")]
    ships: Option<String>,
    /// The side of a custom fleet's grid, from 5 to 10 [default: 10]
    #[arg(
        long,
        value_name = "SIDE",
        requires = "ships",
        conflicts_with = "fleet"
    )]
    grid: Option<u8>,
    #[arg(long, default_value = "named")]
    hits: Hits,
    #[arg(long, default_value = "allowed")]
    touching: Touching,
}

impl RuleFlags {
    /// # Errors
    /// If a custom shape is past a limit.
    pub fn rules(&self) -> io::Result<Rules> {
        let shape = match &self.ships {
            Some(letters) => Shape::from_letters(self.grid.unwrap_or(Cell::SIDE), letters),
            None => Ok(self.fleet.shape()),
        };
        let (shape, touching) = (shape.map_err(io::Error::other)?, self.touching);
        if touching == Touching::Forbidden {
            shape.check_apart().map_err(io::Error::other)?;
        }
        Ok(Rules {
            touching,
            ..Rules::standard(shape, self.hits)
        }
        .in_force())
    }
}

impl ValueEnum for FleetKind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}
