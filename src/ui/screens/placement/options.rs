//! The computer's level, and the game's two options.

use yew::prelude::*;

use crate::{
    ai::Level,
    rules::{Hits, Options},
    state::Choice,
    ui::components::{
        choices,
        controls::{Radio, radio_group, text},
    },
    view::words,
};

pub fn levels(current: Level, choose: &Callback<Choice>) -> Html {
    let choose = choose.reform(Choice::Level);
    let radio = |level: Level| {
        let strength = format!("about {} shots", level.typical_shots());
        Radio::new(level.name(), level, current, &choose).with_detail(strength)
    };
    html! {
        <div class="field">
            <p class="label">{ "Opponent " }{ text("span", "quiet small", "and its shots to sink five ships") }</p>
            { radio_group("Opponent", Level::ALL.map(radio).into()) }
        </div>
    }
}

/// With no way to choose, they are only stated.
pub fn rules(options: Options, choose: Option<&Callback<Choice>>) -> Html {
    let summary = format!(
        "Rules: {}, {}",
        words::fleet(options.fleet),
        words::hits(options.hits)
    );
    let Some(choose) = choose else {
        return text("p", "quiet", &summary);
    };
    let choose_hits = choose.reform(Choice::Hits);
    let hits = |label, hits, detail: &str| {
        Radio::new(label, hits, options.hits, &choose_hits).with_detail(detail.to_owned())
    };
    let radios = vec![
        hits("Unnamed hits", Hits::Unnamed, "told only when it sinks"),
        hits("Named hits", Hits::Named, "told which ship each time"),
    ];
    html! {
        <details class="rules">
            { text("summary", "", &summary) }
            { choices::fleet("Fleet", options.fleet, &choose.reform(Choice::Fleet)) }
            { radio_group("Hits", radios) }
        </details>
    }
}
