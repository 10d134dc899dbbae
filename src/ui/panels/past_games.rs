//! The last finished games, under a chart of one player's accuracy in them.

use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    rules::Name,
    state::{Action, Game, PastGame, Records},
    ui::{
        browser::{clock, page},
        components::controls::{button, text},
        hooks::{use_ratings, use_shared},
    },
    view::{history, words},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub onreview: Callback<Rc<Game>>,
}

#[component]
pub fn PastGames(Props { onreview }: &Props) -> Html {
    let shared = use_shared();
    use_ratings(&shared);
    let chosen = use_state_eq(|| 0);
    let confirming = use_state_eq(|| false);
    let games = shared.state.records().history();
    let names = history::names(games);
    let Some(name) = names.get(*chosen).or(names.first()) else {
        let empty = format!(
            "No finished games yet. The last {} are kept here for review.",
            Records::PAST_GAMES
        );
        return text("p", "quiet", &empty);
    };

    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        chosen.set(select.selected_index().max(0) as usize);
    };
    let asking = *confirming;
    let toggle = Callback::from(move |_| confirming.set(!asking));
    let ondelete = shared.dispatch.reform(|_| {
        page::focus(page::find("dialog .close"));
        Action::DeletePastGames
    });
    html! {
        <>
            <label class="eyebrow picker">
                { "Accuracy over time for " }
                <select {onchange}>
                    for other in &names {
                        <option selected={other == name}>{ other.as_str() }</option>
                    }
                </select>
            </label>
            { trend(name, games) }
            <ul class="past-games">{ for games.iter().rev().map(|past| row(past, name, onreview)) }</ul>
            <div class="buttons">
                // The same button cancels, so that pressing it twice deletes nothing.
                { button("button", if asking { "Keep them" } else { "Delete past games" }, toggle) }
                if asking {
                    { button("button primary", "Yes, delete them all", ondelete) }
                }
                { text("p", "quiet small", "Scores and habits are kept.") }
            </div>
        </>
    }
}

/// Oldest on the left. The list below it has the same figures as text.
fn trend(name: &Name, games: &[PastGame]) -> Html {
    let percents: Vec<u8> = games
        .iter()
        .filter_map(|past| history::accuracy(past, name))
        .collect();
    let place = |(index, &percent): (usize, &u8)| {
        let x = 34 + 360 * (2 * index + 1) / (2 * percents.len());
        format!("{x} {}", 108 - usize::from(percent))
    };
    let points: Vec<String> = percents.iter().enumerate().map(place).collect();
    let dots: String = points.iter().flat_map(|point| ["M", point, "h0"]).collect();
    let figures: Vec<String> = percents
        .iter()
        .map(|percent| format!("{percent}%"))
        .collect();
    let label = format!("Accuracy over time, oldest first: {}", figures.join(", "));
    html! {
        <svg class="trend" viewBox="0 0 400 116" role="img" aria-label={label}>
            <path class="rule" d="M34 8H400M34 58H400M34 108H400" />
            for (y, scale) in [("12", "100%"), ("62", "50%"), ("112", "0%")] {
                <text x="30" {y}>{ scale }</text>
            }
            <polyline points={points.join(" ")} />
            <path class="dots" d={dots} />
        </svg>
    }
}

fn row(past: &PastGame, name: &Name, onreview: &Callback<Rc<Game>>) -> Html {
    let game = past.game.clone();
    let result = history::result(&game);
    let mut details = vec![
        clock::date(game.stamp.date),
        words::fleet(game.battle.options().fleet).to_owned(),
    ];
    details.extend(
        history::accuracy(past, name).map(|percent| format!("{name}'s accuracy {percent}%")),
    );
    let details = details.join(" · ");
    let label = format!("Review: {result}, {details}");
    html! {
        <li>
            <div>{ text("b", "", &result) }{ text("p", "quiet small", &details) }</div>
            <button type="button" class="button" aria-label={label} onclick={onreview.reform(move |_| game.clone())}>
                { "Review" }
            </button>
        </li>
    }
}
