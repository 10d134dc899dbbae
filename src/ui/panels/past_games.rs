//! One player's last finished games, under a chart of their accuracy.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    rules::Name,
    state::{Action, PastGame, Records, Reviewing},
    ui::{
        browser::clock,
        components::{ConfirmButton, trend},
        hooks::{Shared, use_past_ratings, use_shared},
    },
    view::past_games,
};

#[component]
pub fn PastGames() -> Html {
    let shared = use_shared();
    use_past_ratings(&shared);
    let (chosen, note) = (use_state_eq(|| 0), use_node_ref());
    let games = shared.state.records().history();
    let names = past_games::names(games);
    let name = names.get(*chosen).or(names.first());
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        chosen.set(select.selected_index().max(0) as usize);
    };
    let lead = if name.is_some() {
        ""
    } else {
        "No finished games yet. "
    };
    html! {
        <>
            <p ref={note.clone()} class="quiet small" tabindex="-1">
                { format!("{lead}The last {} games are kept here.", Records::PAST_GAMES) }
            </p>
            if let Some(name) = name {
                <label class="picker">
                    { "Player" }
                    <select {onchange}>
                        for other in &names {
                            <option selected={other == name}>{ other.as_str() }</option>
                        }
                    </select>
                </label>
                <h3 class="eyebrow">{ "Accuracy in games without hints" }</h3>
                { trend("Accuracy over time", "%", &past_games::trend(games, name)) }
                <ul class="listing">
                    { for games.iter().rev().filter_map(|past| row(past, name, &shared)) }
                </ul>
                <ConfirmButton label="Delete past games" consent="Yes, delete them all"
                    action={Action::DeletePastGames} then_focus={note} />
            }
        </>
    }
}

/// Nothing, if the player was not in that game.
fn row(past: &PastGame, name: &Name, shared: &Shared) -> Option<Html> {
    let side = past_games::side_of(&past.game, name)?;
    let result = past_games::result(&past.game, side);
    let when = clock::date_and_time(past.game.stamp().date);
    let details = format!("{when} · {}", past_games::details(past, name).join(" · "));
    let label = format!("Review: {result}, {details}");
    Some(html! {
        <li>
            <div><b>{ result }</b><p class="quiet small">{ details }</p></div>
            <button type="button" class="button minor" aria-label={label}
                onclick={shared.on_click(shared.with_review(Some(Reviewing::start(&past.game, side))))}
            >{ "Review" }</button>
        </li>
    })
}
