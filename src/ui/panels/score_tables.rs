//! All four high-score tables, starting with the one being played for.

use yew::prelude::*;

use crate::ui::{
    components::{HighScores, choices},
    hooks::use_shared,
};

#[component]
pub fn ScoreTables() -> Html {
    let settings = use_shared().state.settings();
    let mode = use_state_eq(|| settings.mode);
    let fleet = use_state_eq(|| settings.options().fleet);
    let (set_mode, set_fleet) = (mode.setter(), fleet.setter());
    html! {
        <>
            { choices::mode("Table for mode", *mode, &Callback::from(move |mode| set_mode.set(mode))) }
            { choices::fleet("Table for fleet", *fleet, &Callback::from(move |fleet| set_fleet.set(fleet))) }
            <HighScores mode={*mode} fleet={*fleet} />
        </>
    }
}
