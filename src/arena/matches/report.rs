//! A match's results, for a person and as JSON.

use std::fmt;

use serde::Serialize;

use super::{LETTERS, WinRate};
use crate::{
    arena::{
        Sample, Table,
        duel::{Clock, Duel, Fault},
    },
    rules::{BySide, Side},
};

pub struct Report {
    seed: u64,
    tallies: BySide<Tally>,
    faults: Vec<Incident>,
    links: Vec<GameLink>,
}

#[derive(Default)]
struct Tally {
    command: String,
    wins: usize,
    forfeits: usize,
    /// In each game that it won by sinking the fleet.
    shots: Vec<f64>,
    clock: Clock,
}

#[derive(Serialize)]
struct Incident {
    game: usize,
    player: char,
    /// A fault in `learn` comes too late to lose the game.
    lost_the_game: bool,
    #[serde(flatten)]
    fault: Fault,
}

#[derive(Serialize)]
struct GameLink {
    game: usize,
    winner: char,
    link: String,
}

impl Report {
    pub(super) fn new(commands: BySide<&str>, seed: u64) -> Self {
        let tally = |command: &str| Tally {
            command: command.to_owned(),
            ..Tally::default()
        };
        Self {
            seed,
            tallies: commands.map(tally),
            faults: Vec::new(),
            links: Vec::new(),
        }
    }

    pub(super) fn add_game(&mut self, seats: BySide<Side>, duel: &Duel, link: Option<String>) {
        let winner = seats[duel.winner];
        self.tallies[winner].wins += 1;
        for side in Side::BOTH {
            self.tallies[seats[side]].clock += duel.clocks[side];
        }
        if let Some(fault) = &duel.fault {
            self.tallies[winner.other()].forfeits += 1;
            self.add_fault(winner.other(), fault.clone(), true);
        } else if let Some(battle) = &duel.battle {
            let shots = battle.log().known_to(duel.winner).shots();
            self.tallies[winner].shots.push(shots.len() as f64);
        }
        let (game, winner) = (self.games(), LETTERS[winner]);
        self.links
            .extend(link.map(|link| GameLink { game, winner, link }));
    }

    pub(super) fn add_fault_after_game(&mut self, player: Side, fault: Fault) {
        self.add_fault(player, fault, false);
    }

    fn add_fault(&mut self, player: Side, fault: Fault, lost_the_game: bool) {
        self.faults.push(Incident {
            game: self.games(),
            player: LETTERS[player],
            lost_the_game,
            fault,
        });
    }

    pub(super) fn games(&self) -> usize {
        self.tallies.first.wins + self.tallies.second.wins
    }

    fn win_rate(&self, player: Side) -> WinRate {
        WinRate::new(self.tallies[player].wins, self.tallies[player.other()].wins)
    }

    pub fn to_json(&self) -> serde_json::Value {
        let player = |player: Side| {
            let (tally, rate) = (&self.tallies[player], self.win_rate(player));
            serde_json::json!({
                "command": tally.command,
                "wins": tally.wins,
                "win_rate": rate.share,
                "interval": rate.interval,
                "forfeits": tally.forfeits,
                "mean_shots": tally.mean_shots(),
                "ms_per_move": tally.milliseconds_a_move(),
            })
        };
        let rate = self.win_rate(Side::First);
        serde_json::json!({
            "games": self.games(),
            "seed": self.seed,
            "a": player(Side::First),
            "b": player(Side::Second),
            "p_value": rate.p_value,
            "beyond_chance": rate.is_beyond_chance(),
            "faults": self.faults,
            "links": self.links,
        })
    }

    fn table(&self) -> Table {
        let mut table = Table::new(&format!("Games played: {}", self.games()));
        for player in Side::BOTH {
            let (tally, rate) = (&self.tallies[player], self.win_rate(player));
            let [share, low, high] =
                [rate.share, rate.interval[0], rate.interval[1]].map(|it| 100.0 * it);
            let rate = format!("{share:.1}% ({low:.1} to {high:.1})");
            let shots = tally.mean_shots().map(|shots| format!("{shots:.1}"));
            let time = tally.milliseconds_a_move().map(|time| format!("{time:.2}"));
            table.add("player", format!("{}: {}", LETTERS[player], tally.command));
            table.add("won", tally.wins);
            table.add("win rate (95% interval)", rate);
            table.add("forfeited", tally.forfeits);
            table.add("shots to win", shots.as_deref().unwrap_or("–"));
            table.add("ms a move", time.as_deref().unwrap_or("–"));
        }
        table
    }
}

impl Tally {
    fn mean_shots(&self) -> Option<f64> {
        (!self.shots.is_empty()).then(|| Sample::from_iter(self.shots.clone()).mean())
    }

    fn milliseconds_a_move(&self) -> Option<f64> {
        let mean = self.clock.total.checked_div(self.clock.moves)?;
        Some(1e3 * mean.as_secs_f64())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for GameLink { game, winner, link } in &self.links {
            writeln!(f, "Game {game}: {winner} won. {link}")?;
        }
        for incident in &self.faults {
            writeln!(f, "{incident}")?;
        }
        if !(self.links.is_empty() && self.faults.is_empty()) {
            writeln!(f)?;
        }
        writeln!(f, "{}", self.table())?;
        let rate = self.win_rate(Side::First);
        let p_value = match rate.p_value {
            ..0.001 => "p < 0.001".to_owned(),
            p => format!("p = {p:.3}"),
        };
        if rate.is_beyond_chance() {
            let leader = if rate.share > 0.5 {
                LETTERS.first
            } else {
                LETTERS.second
            };
            write!(
                f,
                "{leader} is stronger: the difference is beyond chance ({p_value})."
            )
        } else {
            write!(f, "The difference could be chance ({p_value}).")
        }
    }
}

impl fmt::Display for Incident {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, player, fault) = (self.game, self.player, &self.fault);
        match self.lost_the_game {
            true => write!(f, "Game {game}: {player} forfeits")?,
            false => write!(f, "After game {game}: {player} is restarted")?,
        }
        if let Some(asked) = &fault.asked {
            write!(f, " at `{asked}`")?;
        }
        if let Some(replied) = &fault.replied {
            write!(f, ", with `{replied}`")?;
        }
        write!(f, ": {}", fault.reason)
    }
}
