//! The arena's command line.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand, ValueEnum, builder::PossibleValue};

use super::{
    Arena, Engine, Table, Trial,
    coach::{self, CoachFlags},
    duels, hiding, house_rules,
    matches::Match,
    puzzle::PuzzleCommand,
    rule_flags::RuleFlags,
    shapes, strength, ten_ships, worst,
};
use crate::{
    engines::{
        computer::Level,
        puzzle::{Difficulty, Size},
    },
    rules::{Hits, Rules, Touching, Turns},
};

/// Referees bots, and measures the Battleship computer. With no command, prints its strength, hiding,
/// duels and rules.
#[derive(Parser)]
#[command(name = "arena", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The same seed gives the same games
    #[arg(long, global = true, default_value_t = 1805)]
    seed: u64,
    /// Play this share of the games
    #[arg(long, global = true, default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
    percent: u32,
}

#[derive(Subcommand)]
enum Command {
    /// Referee games between two bots or levels
    Match(Match),
    /// Solve or make solitaire puzzles
    #[command(subcommand)]
    Puzzle(PuzzleCommand),
    /// Shots that the Admiral and plain density need against each way of hiding
    Strength,
    /// Shots that plain density needs against the Admiral's fleet
    Hiding,
    /// Head-to-head win rates
    Duels,
    /// Shots and win rates under each house rule
    Rules,
    /// Shots that every level needs for ten ships, and how well the Admiral hides them
    Ten,
    /// Shots that every level needs for the quick game, the German fleet and some custom shapes
    Shapes,
    /// Search for the simple way of hiding that costs the Admiral most
    Worst,
    /// Whether the coach's figures are true. With no table named, prints all four
    #[command(alias = "review")]
    Coach(CoachFlags),
    /// Fit the coach again, and print src/engines/coach/fit.rs
    Fit,
    /// Shots that every level needs against one way of hiding
    Versus {
        #[command(flatten)]
        trial: Trial,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Play for an outside referee: one command a line on standard input
    Engine {
        #[arg(long, default_value = "admiral")]
        level: Level,
        #[command(flatten)]
        rules: RuleFlags,
    },
}

/// Lets the core's enums be arguments without its depending on clap.
macro_rules! value_enum {
    ($type:ty { $($variant:ident = $name:literal),+ }) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(match self { $(Self::$variant => $name),+ }))
            }
        }
    };
}

value_enum!(Level { Cadet = "cadet", Captain = "captain", Admiral = "admiral" });
value_enum!(Difficulty { Easy = "easy", Medium = "medium", Hard = "hard" });
value_enum!(Size { Six = "6", Eight = "8", Ten = "10" });
value_enum!(Hits { Named = "named", Unnamed = "unnamed" });
value_enum!(Turns { Alternate = "alternate", ShootAgain = "shoot-again", Salvo = "salvo" });
value_enum!(Touching { Allowed = "allowed", Forbidden = "forbidden" });

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        // A reader that has had enough, such as `head`, is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("arena: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(cli: Cli) -> io::Result<()> {
    let arena = &Arena {
        seed: cli.seed,
        percent: cli.percent,
    };
    let print = |table: Table| writeln!(io::stdout(), "{table}");
    let print_each =
        |tables: &[fn(&Arena) -> Table]| tables.iter().try_for_each(|table| print(table(arena)));
    match cli.command {
        None => {
            print_each(&[strength::table, hiding::table, duels::table])?;
            print_each(&[house_rules::strength, house_rules::duels])
        }
        Some(Command::Match(flags)) => flags.run(arena),
        Some(Command::Puzzle(command)) => command.run(arena.seed),
        Some(Command::Strength) => print(strength::table(arena)),
        Some(Command::Hiding) => print(hiding::table(arena)),
        Some(Command::Duels) => print(duels::table(arena)),
        Some(Command::Rules) => print_each(&[house_rules::strength, house_rules::duels]),
        Some(Command::Ten) => print_each(&[ten_ships::strength, ten_ships::hiding]),
        Some(Command::Shapes) => print_each(&[shapes::named, shapes::custom]),
        Some(Command::Worst) => print(worst::table(arena)),
        Some(Command::Coach(flags)) => flags.tables(arena).try_for_each(print),
        Some(Command::Fit) => writeln!(io::stdout(), "{}", coach::fit(arena)),
        Some(Command::Versus { trial, rules }) => {
            let (style, rules) = (trial.style, rules.rules()?);
            if !style.suits(rules) {
                let touching = Touching::Allowed;
                let may_touch = Rules { touching, ..rules }
                    .checked()
                    .is_some_and(|it| style.suits(it));
                return Err(io::Error::other(match may_touch {
                    true => format!("a {style} fleet needs --touching allowed"),
                    false => format!("this fleet cannot be {style} by its rules"),
                }));
            }
            print(strength::of_every_shooter(arena, Trial { rules, ..trial }))
        }
        Some(Command::Engine { level, rules }) => {
            Engine::new(level, rules.rules()?).serve(io::stdin().lock(), io::stdout().lock())
        }
    }
}
