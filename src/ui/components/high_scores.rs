//! One table of the ten best scores.

use yew::prelude::*;

use super::{
    controls::text,
    table::{Row, table},
};
use crate::{
    rules::FleetKind,
    state::{GameId, HighScore, Mode},
    ui::{browser::clock, hooks::use_shared},
    view::words,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub mode: Mode,
    pub fleet: FleetKind,
    /// The game whose row, if it has one, is new.
    #[prop_or_default]
    pub latest: Option<GameId>,
}

#[component]
pub fn HighScores(
    &Props {
        mode,
        fleet,
        latest,
    }: &Props,
) -> Html {
    let shared = use_shared();
    let scores = shared.state.records().high_scores.table(mode, fleet);
    let row = |(rank, entry): (usize, &HighScore)| Row {
        cells: vec![
            (rank + 1).to_string(),
            entry.name.to_string(),
            entry.score.points().to_string(),
            entry.opponent.title().to_owned(),
            clock::date(entry.stamp.date),
        ],
        current: Some(entry.stamp.id) == latest,
    };
    let mode = words::mode(mode).to_ascii_lowercase();
    let caption = format!("High scores: {mode}, {}", words::fleet(fleet));
    let headings = ["#", "Name", "Score", "Opponent", "Date"];
    html! {
        <div class="high-scores">
            { table(&caption, &headings, scores.iter().enumerate().map(row).collect()) }
            if scores.is_empty() {
                { text("p", "quiet small", "No high scores yet.") }
            }
        </div>
    }
}
