//! One table of the ten best scores.

use yew::prelude::*;

use crate::shared::{
    browser::clock,
    game::GameId,
    labels,
    language::{Argument, Slot, say},
    rulebook,
    scores::{HighScore, ScoreTable},
    widgets::{
        tables::{self, Row},
        use_language,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: ScoreTable,
    pub rows: Vec<HighScore>,
    /// The game whose row, if it has one, is new.
    #[prop_or_default]
    pub latest: Option<GameId>,
}

#[component]
pub fn HighScores(props: &Props) -> Html {
    use_language();
    let Props { table, latest, .. } = *props;
    let row = |(rank, entry): (usize, &HighScore)| Row {
        cells: vec![
            (rank + 1).to_string(),
            entry.name.words(Slot::ALONE),
            entry.score.points().to_string(),
            labels::title(&entry.opponent),
            clock::date(entry.stamp.date),
        ],
        current: Some(entry.stamp.id) == latest,
    };
    let rows: Vec<Row> = props.rows.iter().enumerate().map(row).collect();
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
