//! Wins and losses.

use yew::prelude::*;

use super::controls::text;
use crate::state::{Standings, Tally};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub standings: Standings,
}

#[component]
pub fn Scoreboard(props: &Props) -> Html {
    let rows = match &props.standings {
        Standings::AgainstComputer(tally) => vec![row("You", *tally)],
        Standings::ByName(names) => names
            .iter()
            .map(|(name, tally)| row(name.as_str(), *tally))
            .collect(),
    };
    html! { <ul class="scoreboard" aria-label="Scoreboard">{ for rows }</ul> }
}

fn row(name: &str, Tally { wins, losses }: Tally) -> Html {
    html! {
        <li>
            { text("b", "", name) }{ " " }
            { text("span", "", &format!("Wins: {wins}")) }{ " " }
            { text("span", "", &format!("Losses: {losses}")) }
        </li>
    }
}
