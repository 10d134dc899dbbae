//! The panels of high scores and past games, and the records on the end screen.

mod habit_map;
mod past_games_panel;
mod ratings;
mod score_tables;

use std::rc::Rc;

use yew::prelude::*;

pub use self::{
    past_games_panel::PastGames,
    ratings::{rank_card, use_past_ratings, use_ratings},
    score_tables::ScorePanel,
};
use super::{Records, RecordsAction, personal_bests};
use crate::shared::{
    game::{Game, PastDay},
    language::say,
    play::habits_note,
    scores::{HighScores, ScoreTable, Scoreboard},
    widgets::{ConfirmButton, Dispatch},
};

/// The feature as of this render, and the way to change it.
#[derive(Clone, PartialEq, Properties)]
pub struct RecordsHandle {
    pub state: Rc<Records>,
    pub dispatch: Callback<RecordsAction>,
}

/// The count and the high scores that a game on this device was played for.
pub fn results(game: &Game, records: &Records) -> Html {
    let (players, tallies) = (game.players(), &records.tallies);
    let table = ScoreTable::of(players.mode(), game.log().rules());
    let rows = records.high_scores.rows(table);
    html! {
        <div class="results card">
            if let Some(standings) = tallies.standings_of(players) {
                <Scoreboard {standings} />
            }
            if !rows.is_empty() {
                <HighScores {table} {rows} latest={game.id()} />
            }
        </div>
    }
}

/// The personal bests that a finished game has set.
pub fn new_bests(game: &Game, records: &Records, days: &[PastDay]) -> Html {
    let sentences = personal_bests::set_by(game, records.history(), days);
    html! {
        if !sentences.is_empty() {
            <p class="new-bests"><b>{ sentences.join(" ") }</b></p>
        }
    }
}

/// What the Admiral remembers, and the way to make it forget.
pub fn habits(records: &RecordsHandle) -> Html {
    html! {
        <>
            <h3 class="eyebrow">{ say!("Your habits") }</h3>
            { habits_note(&records.state.habits) }
            <ConfirmButton label={say!("Forget my habits")} consent={say!("Yes, forget them")}
                onconfirm={records.dispatch.on_confirm(RecordsAction::ForgetHabits)} />
        </>
    }
}
