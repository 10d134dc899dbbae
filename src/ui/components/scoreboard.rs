//! Wins and losses.

use yew::prelude::*;

use crate::{
    ai::Level,
    state::{self, Standings, Tally},
    view::words,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub standings: Standings,
}

#[component]
pub fn Scoreboard(props: &Props) -> Html {
    let rows = match &props.standings {
        Standings::AgainstComputer(tally) => vec![row("You", *tally)],
        Standings::ByName(names) => names.iter().map(|(name, tally)| row(name.as_str(), *tally)).collect(),
    };
    html! { <ul class="scoreboard" aria-label="Scoreboard">{ for rows }</ul> }
}

fn row(name: &str, Tally { wins, losses }: Tally) -> Html {
    html! {
        <li>
            <b>{ name }</b>
            <span>{ format!(" Wins: {wins}") }</span>
            <span>{ format!(" Losses: {losses}") }</span>
        </li>
    }
}

/// The player's record against each level, for all time.
pub fn level_records(scoreboard: &state::Scoreboard) -> Html {
    html! {
        <ul class="level-records small" aria-label="Your record against each level">
            for level in Level::ALL {
                <li><b>{ level.name() }</b>{ format!(" {}", words::tally(scoreboard.against(level))) }</li>
            }
        </ul>
    }
}
