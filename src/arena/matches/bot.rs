//! An outside program as a player: the referee's end of the engine protocol.

use std::time::Duration;

use super::program::{NoReply, Program};
use crate::{
    arena::{
        duel::{Duelist, Fault},
        engine::{LONGEST_LINE, read_fleet},
    },
    engines::computer::ObservedGame,
    rules::{Announcement, Cell, CellSet, Fleet, Knowledge, Log, Rules, ShotError},
};

/// The characters of a program's line that a report quotes.
const LONGEST_QUOTE: usize = 200;
/// A shell's exit codes for a command that it cannot run, and one that it cannot find.
const NOT_RUN: [i32; 2] = [126, 127];

const ONE_LINE: &str = "a command takes one line in reply";
const LATE: &str = "no reply within";

pub struct Bot {
    command: String,
    timeout: Duration,
    /// `None` after a fault, so that the next game starts it afresh.
    program: Option<Program>,
    /// The cells whose results it has been sent in this game.
    told: CellSet,
    /// The last line that it answered.
    last_asked: Option<String>,
    leftover: Option<Fault>,
    has_replied: bool,
    is_missing: bool,
}

impl Bot {
    pub fn new(command: &str, timeout: Duration) -> Self {
        Self {
            command: command.to_owned(),
            timeout,
            program: None,
            told: CellSet::EMPTY,
            last_asked: None,
            leftover: None,
            has_replied: false,
            is_missing: false,
        }
    }

    /// Sends a line, and gives the reply to `read`, which may refuse it with a reason.
    fn ask<T>(&mut self, line: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<T, Fault> {
        let fault = |replied: Option<String>, reason: String| Fault {
            asked: Some(line.to_owned()),
            replied: replied.as_deref().map(quoted),
            reason: quoted(&reason),
        };
        let mut program = match self.program.take() {
            Some(program) => program,
            None => Program::start(&self.command).map_err(|error| {
                self.is_missing = true;
                fault(None, error.to_string())
            })?,
        };
        let reply = program.ask(line, self.timeout).map_err(|silence| {
            let (replied, reason) = self.explain(silence, |line| read(line).is_ok());
            fault(replied, reason)
        })?;
        self.has_replied = true;
        let value = read(reply.trim()).map_err(|reason| fault(Some(reply), reason))?;
        (self.program, self.last_asked) = (Some(program), Some(line.to_owned()));
        Ok(value)
    }

    /// The line to quote, if there is one, and the reason.
    fn explain(
        &mut self,
        silence: NoReply,
        is_reply: impl Fn(&str) -> bool,
    ) -> (Option<String>, String) {
        match silence {
            NoReply::Late => (None, format!("{LATE} {:?}", self.timeout)),
            NoReply::TooLong(line) => {
                let reason = format!("the line is longer than {LONGEST_LINE} bytes");
                (Some(line), reason)
            }
            NoReply::SeveralLines { first, second } => {
                // Any line passes as a reply to `learn`, so there `ok` tells which one is meant.
                let first_strayed = !is_reply(first.trim()) || second.trim() == "ok";
                let stray = if first_strayed { first } else { second };
                (Some(stray), ONE_LINE.to_owned())
            }
            NoReply::Ended { status, complaint } => {
                let code = status.and_then(|status| status.code());
                self.is_missing = !self.has_replied && code.is_some_and(|it| NOT_RUN.contains(&it));
                let mut reason = match status {
                    Some(status) => format!("it ended ({status})"),
                    None => "it closed its output".to_owned(),
                };
                if !complaint.is_empty() {
                    reason += &format!(": {complaint}");
                }
                (None, reason)
            }
        }
    }

    fn begin(&mut self, rules: Rules, seed: u64) -> Result<Fleet, Fault> {
        self.told = CellSet::EMPTY;
        self.tell(&format!("new {seed}"))?;
        self.ask("place", |reply| read_fleet(reply, rules))
    }

    fn tell(&mut self, line: &str) -> Result<(), Fault> {
        self.ask(line, |reply| match reply {
            "ok" => Ok(()),
            _ => Err("the reply must be ok".to_owned()),
        })
    }
}

impl Duelist for Bot {
    fn hide(&mut self, rules: Rules, seed: u64) -> Result<Fleet, Fault> {
        let earlier = self.program.as_ref().and(self.last_asked.take());
        let mut fault = match self.begin(rules, seed) {
            Err(fault) if earlier.is_some() && is_left_over(&fault) => fault,
            outcome => return outcome,
        };
        // A fresh program that does the same has no earlier game to blame, and forfeits.
        let fleet = self.begin(rules, seed)?;
        if fault.replied.is_some() {
            fault.reason = ONE_LINE.to_owned();
        }
        fault.asked = earlier;
        self.leftover = Some(fault);
        Ok(fleet)
    }

    fn take_leftover(&mut self) -> Option<Fault> {
        self.leftover.take()
    }

    fn aim(&mut self, log: &Log) -> Result<Vec<Cell>, Fault> {
        let line = match log.next_turn().shots {
            1 => "fire".to_owned(),
            shots => format!("fire {shots}"),
        };
        self.ask(&line, |reply| {
            let grid = log.rules().shape.grid();
            let cells = reply.split_whitespace().map(|word| grid.parse_cell(word));
            let cells: Result<Vec<Cell>, _> = cells.collect();
            let cells = cells.map_err(|_| format!("the cells are A1 to {}", grid.last_cell()))?;
            log.check(&cells).map_err(illegal_volley)?;
            Ok(cells)
        })
    }

    /// Clear cells are sent as misses, so that a bot which avoids tried cells avoids them too.
    fn hear(&mut self, known: &Knowledge) -> Result<(), Fault> {
        let clear = known.clear_cells().iter().filter(|_| !known.all_sunk());
        let misses = clear.map(|cell| (cell, Announcement::Miss));
        for (cell, announcement) in known.shots().iter().copied().chain(misses) {
            if !self.told.contains(cell) {
                self.told.insert(cell);
                self.tell(&format!("result {cell} {}", spelled(announcement)))?;
            }
        }
        Ok(())
    }

    fn learn(&mut self, game: ObservedGame) -> Result<(), Fault> {
        if self.program.is_none() {
            return Ok(());
        }
        let shots: String = game.shots.iter().map(|cell| format!(" {cell}")).collect();
        let line = format!("learn {} |{shots}", game.fleet);
        self.ask(&line, |_any_reply| Ok(()))
    }

    fn is_missing(&self) -> bool {
        self.is_missing
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if let Some(program) = &mut self.program {
            program.finish();
        }
    }
}

/// Whether a stray line or a crash after the last game's last reply would look like this. Any stray
/// line but `ok` is read as the reply to `new`, and `ok` pushes that reply on to `place`.
fn is_left_over(fault: &Fault) -> bool {
    match fault.asked.as_deref() {
        Some("place") => fault.replied.as_deref() == Some("ok"),
        _ => !fault.reason.starts_with(LATE),
    }
}

fn spelled(announcement: Announcement) -> String {
    match announcement {
        Announcement::Miss => "miss".to_owned(),
        Announcement::Hit(None) => "hit".to_owned(),
        Announcement::Hit(Some(ship)) => format!("hit {}", ship.letter()),
        Announcement::Sunk(ship) => format!("sunk {}", ship.letter()),
    }
}

fn illegal_volley(error: ShotError) -> String {
    match error {
        ShotError::GameOver | ShotError::NoFleet => "no shot can be fired".to_owned(),
        _ => error.to_string(),
    }
}

/// Short, and with nothing that a terminal would obey.
fn quoted(line: &str) -> String {
    let line = line.trim();
    let start: String = line.chars().take(LONGEST_QUOTE).collect();
    let ending = if start.len() < line.len() { "…" } else { "" };
    start.replace(char::is_control, " ") + ending
}
