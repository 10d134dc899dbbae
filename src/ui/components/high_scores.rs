//! One table of the ten best scores.

use yew::prelude::*;

use super::tables::{self, Row};
use crate::{
    shared::language::{Argument, Slot, say},
    state::{GameId, HighScore, Table},
    ui::{browser::clock, hooks::use_app},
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
    let app = use_app();
    let row = |(rank, entry): (usize, &HighScore)| Row {
        cells: vec![
            (rank + 1).to_string(),
            entry.name.words(Slot::ALONE),
            entry.score.points().to_string(),
            words::title(&entry.opponent),
            clock::date(entry.stamp.date),
        ],
        current: Some(entry.stamp.id) == latest,
    };
    let rows: Vec<Row> = app
        .state
        .records()
        .high_scores
        .table(table)
        .enumerate()
        .map(row)
        .collect();
    let is_empty = rows.is_empty();
    let headings = [
        say!("#", context = "rank"),
        say!("Name"),
        say!("Score"),
        say!("Opponent"),
        say!("Date"),
    ];
    html! {
        <div class="high-scores">
            { tables::table(&rulebook::table_caption(table), &headings, rows) }
            if is_empty {
                <p class="quiet small">{ say!("No high scores yet.") }</p>
            }
        </div>
    }
}
