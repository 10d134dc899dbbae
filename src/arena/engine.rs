//! The line protocol by which an outside referee plays the computer. See `docs/arena.md`.

use std::io::{self, BufRead, Read, Write};

use itertools::Itertools;

use super::Shooter;
use crate::{
    engines::{
        coach::{self, Prices},
        computer::{self, Habits, Level, ObservedGame, Odds},
    },
    rules::{
        Announcement, Cell, Draft, Fleet, Knowledge, ParseCellError, RecordError, Rules, Ship,
        ShotError,
    },
    shared::placement::words::refusals,
};

/// In bytes. Far more than any command needs, and it keeps an endless line out of memory.
pub(super) const LONGEST_LINE: usize = 16_384;

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("the line is not UTF-8")]
    NotText,
    #[error("the commands are new, place, fire, result, odds, expect, cost, learn and forget")]
    UnknownCommand,
    #[error("expected {0}")]
    Usage(&'static str),
    #[error("no game has started: send new SEED")]
    NoGame,
    #[error("{0} is not a ship: the letters are A, B, C, S, D and P")]
    UnknownShip(String),
    #[error("{0} is among the shots twice")]
    RepeatedShot(Cell),
    #[error("the number of cells left to fire at is {0}")]
    TooManyShots(usize),
    #[error(transparent)]
    Cell(#[from] ParseCellError),
    #[error("{0}")]
    Fleet(String),
    #[error(transparent)]
    Record(#[from] RecordError),
}

struct Game {
    seed: u64,
    knowledge: Knowledge,
}

pub struct Engine {
    level: Level,
    rules: Rules,
    habits: Habits,
    game: Option<Game>,
}

impl Engine {
    pub fn new(level: Level, rules: Rules) -> Self {
        Self {
            level,
            rules,
            habits: Habits::default(),
            game: None,
        }
    }

    /// Answers each line of `input` with one line, until it ends.
    ///
    /// # Errors
    /// If reading or writing fails.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        loop {
            let mut line = Vec::new();
            let mut limited = input.by_ref().take(LONGEST_LINE as u64 + 1);
            if limited.read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            let answer = if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                Err(Refusal::TooLong)
            } else {
                let text = str::from_utf8(&line).map_err(|_| Refusal::NotText);
                text.and_then(|text| self.obey(text))
            };
            let answer = answer.unwrap_or_else(|refusal| format!("error {refusal}"));
            // A refusal may quote the line, and nothing in that may pass for a line break.
            let breaks = |c: char| c.is_control() || c.is_whitespace();
            writeln!(output, "{}", answer.replace(breaks, " "))?;
            output.flush()?;
        }
    }

    fn obey(&mut self, line: &str) -> Result<String, Refusal> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["place"] => return self.place(),
            ["fire", ref arguments @ ..] => return self.fire(arguments),
            ["odds"] => return self.odds(),
            ["expect"] => return self.expect(),
            ["cost", ref arguments @ ..] => return self.cost(arguments),
            ["new", ref arguments @ ..] => self.start(arguments)?,
            ["result", ref arguments @ ..] => self.record(arguments)?,
            ["learn", ref arguments @ ..] => self.learn(&arguments.join(" "))?,
            ["forget"] => self.habits = Habits::default(),
            ["place" | "odds" | "expect" | "forget", ..] => {
                return Err(Refusal::Usage("nothing after the command"));
            }
            _ => return Err(Refusal::UnknownCommand),
        }
        Ok("ok".to_owned())
    }

    fn game(&self) -> Result<&Game, Refusal> {
        self.game.as_ref().ok_or(Refusal::NoGame)
    }

    fn start(&mut self, arguments: &[&str]) -> Result<(), Refusal> {
        let seed = arguments.join(" ").parse();
        let seed = seed.map_err(|_| Refusal::Usage("new SEED, from 0 to 18446744073709551615"))?;
        self.game = Some(Game {
            seed,
            knowledge: Knowledge::new(self.rules),
        });
        Ok(())
    }

    fn place(&self) -> Result<String, Refusal> {
        let seed = self.game()?.seed;
        Ok(computer::hide_fleet(self.level, self.rules, &self.habits, seed).to_string())
    }

    fn fire(&self, arguments: &[&str]) -> Result<String, Refusal> {
        let shots = match arguments {
            [] => Some(1),
            [number] => number.parse().ok().filter(|&shots| shots > 0),
            _ => None,
        };
        let shots = shots.ok_or(Refusal::Usage("fire, or fire N for a salvo of 1 or more"))?;
        let Game { seed, knowledge } = self.game()?;
        if knowledge.all_sunk() {
            return Err(RecordError::GameOver.into());
        }
        let cells = Shooter::Level(self.level).volley(knowledge, shots, &self.habits, *seed);
        if cells.len() < shots {
            return Err(Refusal::TooManyShots(cells.len()));
        }
        Ok(cells.iter().join(" "))
    }

    fn odds(&self) -> Result<String, Refusal> {
        let odds = Odds::new(&self.game()?.knowledge);
        let number = |cell| match odds.at(cell) {
            0.0 => "0".to_owned(),
            // Only an impossible cell may read as 0.
            chance => format!("{:.6}", chance.max(1e-6)),
        };
        let cells = self.rules.shape.grid().cells();
        Ok(cells.iter().map(number).join(" "))
    }

    fn expect(&self) -> Result<String, Refusal> {
        Ok(format!("{:.4}", coach::expected(&self.game()?.knowledge)))
    }

    fn cost(&self, arguments: &[&str]) -> Result<String, Refusal> {
        let &[cell] = arguments else {
            return Err(Refusal::Usage("cost CELL"));
        };
        let known = &self.game()?.knowledge;
        let cell = known.grid().parse_cell(cell)?;
        match known.check(cell) {
            Err(ShotError::GameOver) => Err(RecordError::GameOver.into()),
            Err(ShotError::AlreadyTried(_)) => Err(RecordError::AlreadyTried(cell).into()),
            // `result` takes a cell that is known to be clear, so it has a price too.
            _ => Ok(format!("{:.4}", Prices::of(known, &[]).cost(cell))),
        }
    }

    fn record(&mut self, arguments: &[&str]) -> Result<(), Refusal> {
        let ship = |word: &str| Ship::from_word(word).ok_or(Refusal::UnknownShip(word.to_owned()));
        let (cell, announcement) = match *arguments {
            [cell, "miss"] => (cell, Announcement::Miss),
            [cell, "hit"] => (cell, Announcement::Hit(None)),
            [cell, "hit", name] => (cell, Announcement::Hit(Some(ship(name)?))),
            [cell, "sunk", name] => (cell, Announcement::Sunk(ship(name)?)),
            _ => {
                return Err(Refusal::Usage(
                    "result CELL, then miss, hit, hit SHIP or sunk SHIP",
                ));
            }
        };
        let known = &mut self.game.as_mut().ok_or(Refusal::NoGame)?.knowledge;
        Ok(known.record(known.grid().parse_cell(cell)?, announcement)?)
    }

    fn learn(&mut self, arguments: &str) -> Result<(), Refusal> {
        let (placement, cells) = arguments.split_once('|').unwrap_or((arguments, ""));
        let fleet = read_fleet(placement, self.rules).map_err(Refusal::Fleet)?;
        let mut shots = Vec::new();
        for word in cells.split_whitespace() {
            let cell = self.rules.shape.grid().parse_cell(word)?;
            if shots.contains(&cell) {
                return Err(Refusal::RepeatedShot(cell));
            }
            shots.push(cell);
        }
        self.habits
            .learn(ObservedGame::new(self.rules, fleet, shots));
        Ok(())
    }
}

/// # Errors
/// With the sentence that the page would show.
pub(super) fn read_fleet(placement: &str, rules: Rules) -> Result<Fleet, String> {
    Fleet::parse_under(placement, rules.shape, rules.touching)
        .map_err(|fault| refusals::notation(&fault, &Draft::new(rules.shape, rules.touching)))
}
