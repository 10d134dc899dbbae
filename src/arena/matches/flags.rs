//! The command line of `arena match`.

use std::{
    io::{self, Write},
    process,
    sync::{Arc, Mutex},
    time::Duration,
};

use clap::{Args, builder::RangedU64ValueParser};

use super::{Report, locked};
use crate::{
    arena::{Arena, games::progress_bar, rule_flags::RuleFlags},
    rules::{Rules, Turns},
};

/// A shell's exit code for a program that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

#[derive(Args)]
pub struct Match {
    /// cadet, captain, admiral, or a shell command that speaks the engine protocol
    pub(super) a: String,
    /// The same
    pub(super) b: String,
    #[arg(long, default_value_t = 100)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=1_000_000))]
    pub(super) games: usize,
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long, default_value = "alternate")]
    turns: Turns,
    /// Send no `learn` after a game
    #[arg(long)]
    pub(super) strangers: bool,
    /// The longest that a program may take to reply
    #[arg(long, default_value = "5", value_name = "SECONDS", value_parser = seconds)]
    pub(super) timeout: Duration,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Print a link to each game's review
    #[arg(long)]
    pub(super) links: bool,
    /// The address of the page that the links lead to
    #[arg(long, default_value = "http://127.0.0.1:8080/", value_name = "URL")]
    pub(super) site: String,
}

impl Match {
    /// Plays the match, and prints its report. Ctrl+C prints the report so far, and exits.
    pub fn run(self, arena: &Arena) -> io::Result<()> {
        let rules = Rules {
            turns: self.turns,
            ..self.rules.rules()?
        };
        let games = arena.share_of(self.games);
        let report = Arc::new(Mutex::new(Report::new(self.commands(), arena.seed)));
        let bar = progress_bar("Playing".to_owned(), games);
        let (so_far, shown_bar, json) = (report.clone(), bar.clone(), self.json);
        let interrupt = move || {
            shown_bar.finish_and_clear();
            let report = locked(&so_far);
            eprintln!("arena: stopped after {} of {games} games", report.games());
            if report.games() > 0 {
                _ = print(&report, json);
            }
            process::exit(INTERRUPTED)
        };
        ctrlc::set_handler(interrupt).map_err(io::Error::other)?;
        self.play(arena, rules, &report, &bar)?;
        bar.finish_and_clear();
        print(&locked(&report), json)
    }
}

fn print(report: &Report, as_json: bool) -> io::Result<()> {
    match as_json {
        true => writeln!(io::stdout(), "{:#}", report.to_json()),
        false => writeln!(io::stdout(), "{report}"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0")
}
