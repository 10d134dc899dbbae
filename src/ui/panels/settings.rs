//! Theme, sound, the Admiral's memory and backups.

use yew::prelude::*;

use super::backup::Backup;
use crate::{
    state::{Action, Theme},
    ui::{
        components::{
            ConfirmButton,
            controls::{Pick, check_box, radio_group},
        },
        hooks::Shared,
    },
    view::words,
};

const THEMES: [(&str, Theme); 3] = [("System", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark)];

pub fn settings(shared: &Shared) -> Html {
    let settings = shared.state.settings();
    let themes = THEMES.map(|(name, theme)| {
        Pick::new(name, theme == settings.theme, shared.on_change(Action::SetTheme(theme)))
    });
    let sound = Pick::new("Sound", settings.sound, shared.on_change(Action::SetSound(!settings.sound)));
    html! {
        <>
            <h3 class="eyebrow">{ "Theme" }</h3>
            { radio_group("switch", "Theme", themes.into()) }
            { check_box(sound) }
            <h3 class="eyebrow">{ "Your habits" }</h3>
            { habits_note(shared) }
            <ConfirmButton label="Forget my habits" consent="Yes, forget them" action={Action::ForgetHabits} />
            <h3 class="eyebrow">{ "Backup" }</h3>
            <Backup />
        </>
    }
}

pub fn habits_note(shared: &Shared) -> Html {
    let learned = match shared.state.records().habits.lessons().len() {
        0 => "It knows nothing about you yet.".to_owned(),
        games => format!("It remembers {} of yours.", words::count(games, "game")),
    };
    html! {
        <p class="quiet small">
            { "The Admiral learns where you like to hide and fire, on this device only. " }
            <span aria-live="polite">{ learned }</span>
        </p>
    }
}
