//! One table of the ten best scores.

use yew::prelude::*;

use super::tables::{self, Row};
use crate::{
    state::{GameId, HighScore, Table},
    ui::{browser::clock, hooks::use_shared},
    view::{rulebook, words},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    /// The game whose row, if it has one, is new.
    #[prop_or_default]
    pub latest: Option<GameId>,
}

#[component]
pub fn HighScores(&Props { table, latest }: &Props) -> Html {
    let shared = use_shared();
    let row = |(rank, entry): (usize, &HighScore)| Row {
        cells: vec![
            (rank + 1).to_string(),
            entry.name.to_string(),
            entry.score.points().to_string(),
            words::title(&entry.opponent).to_owned(),
            clock::date(entry.stamp.date),
        ],
        current: Some(entry.stamp.id) == latest,
    };
    let rows: Vec<Row> = shared.state.records().high_scores.table(table).enumerate().map(row).collect();
    let is_empty = rows.is_empty();
    let headings = ["#", "Name", "Score", "Opponent", "Date"];
    html! {
        <div class="high-scores">
            { tables::table(&rulebook::table_caption(table), &headings, rows) }
            if is_empty {
                <p class="quiet small">{ "No high scores yet." }</p>
            }
        </div>
    }
}
