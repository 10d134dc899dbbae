//! The ships that a side has just sunk, for the banner over that grid.

use super::TurnView;
use crate::{
    rules::{Announcement, Cell, Ship, Shot, Side},
    shared::game::Viewer,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sinking {
    pub ships: Vec<Ship>,
    /// The last of the shots that sank them.
    pub cell: Cell,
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
        let (mut ships, mut cell) = (Vec::new(), None);
        for shot in run.iter().filter(is_news) {
            if let Announcement::Sunk(ship) = shot.announcement {
                ships.push(ship);
                cell = Some(shot.cell);
            }
        }
        Some(Self { ships, cell: cell? })
    }
}
