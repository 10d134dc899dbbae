//! Wins and losses.

use yew::prelude::*;

use crate::{
    engines::computer::Level,
    shared::{
        labels,
        language::{Argument, Slot, say},
        scores::{Standings, Tallies, TallyRow},
        widgets::use_language,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub standings: Standings,
}

#[component]
pub fn Scoreboard(props: &Props) -> Html {
    use_language();
    let rows = props.standings.0.iter().map(row);
    html! { <ul class="scoreboard" aria-label={say!("Scoreboard")}>{ for rows }</ul> }
}

fn row(TallyRow { name, wins, losses }: &TallyRow) -> Html {
    let name = name.as_ref().map(|name| name.words(Slot::ALONE));
    html! {
        <li>
            <b>{ name.as_deref().unwrap_or(say!("You")) }</b>
            <span>{ " " }{ say!("Wins: {wins}", wins) }</span>
            <span>{ " " }{ say!("Losses: {losses}", losses) }</span>
        </li>
    }
}

/// The player's record against each level, for all time.
pub fn level_records(tallies: &Tallies) -> Html {
    html! {
        <ul class="level-records small" aria-label={say!("Your record against each level")}>
            for level in Level::ALL {
                <li><b>{ labels::level(level) }</b>{ format!(" {}", labels::tally(tallies.against(level))) }</li>
            }
        </ul>
    }
}
