//! The ships that a side has just sunk, for the banner over that grid.

use super::{TurnView, hunts_the_last_ship};
use crate::{
    rules::{Cell, Log, Shot, Side},
    shared::{
        game::Viewer,
        language::{ShipNames, Ships},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sinking {
    pub ships: Ships,
    /// The last of the shots that sank them.
    pub cell: Cell,
    pub is_in_top_half: bool,
    pub aftermath: Aftermath,
}

/// What is left of the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aftermath {
    SeveralShips,
    OneShip,
    NoShips,
}

impl Sinking {
    pub fn latest(turn: &TurnView, by: Side) -> Option<Self> {
        let game = turn.game();
        // Behind the curtain, the turn before last was seen long ago.
        let fresh_runs = if game.players().pass_the_device() {
            1
        } else {
            2
        };
        let runs = game.log().runs().rev();
        let run = runs.take(fresh_runs).find(|run| run[0].by == by)?;
        // Whoever was under fire may not have seen each shot of a run land.
        let is_victim = turn.narrator().viewer == Viewer::Player(by.other());
        let last_volley = run.last()?.volley;
        let is_news = |shot: &&Shot| is_victim || shot.volley == last_volley;
        Self::among(run.iter().filter(is_news), game.log())
    }

    /// The shot that won a game. A resignation has none.
    pub fn winning(log: &Log) -> Option<Self> {
        let sinking = Self::among(log.shots().last().into_iter(), log)?;
        (sinking.aftermath == Aftermath::NoShips).then_some(sinking)
    }

    /// The shots are one side's.
    fn among<'a>(shots: impl Iterator<Item = &'a Shot> + Clone, log: &Log) -> Option<Self> {
        let sunk = |shot: &Shot| shot.announcement.sunk_ship();
        let last = shots.clone().filter(|shot| sunk(shot).is_some()).last()?;
        let (known, shape) = (log.known_to(last.by), log.rules().shape);
        Some(Self {
            ships: ShipNames::of(shape).list(shots.filter_map(sunk)),
            cell: last.cell,
            is_in_top_half: last.cell.row() < shape.grid().side() / 2,
            aftermath: match known.all_sunk() {
                true => Aftermath::NoShips,
                false if hunts_the_last_ship(known) => Aftermath::OneShip,
                false => Aftermath::SeveralShips,
            },
        })
    }
}
