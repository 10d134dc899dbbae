//! Theme, sound and the Admiral's memory.

use yew::prelude::*;

use crate::{
    rules::Announcement,
    state::{Action, Theme},
    ui::{
        browser::sound,
        components::{
            HabitsNote,
            controls::{Radio, radio_group, text},
        },
        hooks::use_shared,
    },
};

#[component]
pub fn SettingsForm() -> Html {
    let shared = use_shared();
    let settings = shared.state.settings();
    let set_theme = shared.dispatch.reform(Action::SetTheme);
    let theme = |label, theme| Radio::new(label, theme, settings.theme, &set_theme);
    let themes = vec![
        theme("System", Theme::System),
        theme("Light", Theme::Light),
        theme("Dark", Theme::Dark),
    ];
    let onchange = shared.dispatch.reform(move |_| {
        if !settings.sound {
            sound::play(Announcement::Miss);
        }
        Action::SetSound(!settings.sound)
    });
    html! {
        <>
            { text("h3", "eyebrow", "Theme") }
            { radio_group("Theme", themes) }
            <label class="check"><input type="checkbox" checked={settings.sound} {onchange} />{ "Sound" }</label>
            { text("h3", "eyebrow", "Your habits") }
            <HabitsNote />
        </>
    }
}
