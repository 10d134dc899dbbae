//! Language, theme, sound, the Admiral's memory and backups.

use yew::prelude::*;

use super::backup::Backup;
use crate::{
    shared::language::say,
    state::{Action, Theme},
    ui::{
        browser::language,
        components::{
            ConfirmButton,
            controls::{Pick, check_box, icon, radio_group},
        },
        hooks::AppHandle,
    },
};
use web_sys::HtmlSelectElement;

/// Marks the list of languages for someone who cannot read the page's.
const GLOBE: &str =
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

pub fn settings(app: &AppHandle) -> Html {
    let settings = app.state.settings();
    let themes = [
        (say!("System"), Theme::System),
        (say!("Light"), Theme::Light),
        (say!("Dark"), Theme::Dark),
    ];
    let themes = themes.map(|(name, theme)| {
        Pick::new(
            name,
            theme == settings.theme,
            app.on_change(Action::SetTheme(theme)),
        )
    });
    let sound = Pick::new(
        say!("Sound"),
        settings.sound,
        app.on_change(Action::SetSound(!settings.sound)),
    );
    html! {
        <>
            { language_picker() }
            <h3 class="eyebrow">{ say!("Theme") }</h3>
            { radio_group("switch", say!("Theme"), themes.into()) }
            { check_box(sound) }
            <h3 class="eyebrow">{ say!("Your habits") }</h3>
            { habits_note(app) }
            <ConfirmButton label={say!("Forget my habits")} consent={say!("Yes, forget them")} action={Action::ForgetHabits} />
            <h3 class="eyebrow">{ say!("Backup") }</h3>
            <Backup />
        </>
    }
}

fn language_picker() -> Html {
    let (offered, current) = (language::offered(), language::tag());
    let onchange = |event: Event| {
        language::choose(&event.target_unchecked_into::<HtmlSelectElement>().value());
    };
    // After a failure the list is drawn afresh, or it would go on showing what was picked.
    let failures = language::failures();
    html! {
        if offered.len() > 1 {
            <label class="picker">
                { icon(GLOBE) }{ say!("Language") }
                <select {onchange}>
                    for (tag, name) in offered {
                        <option key={format!("{tag}{failures}")} selected={tag == current} lang={tag.clone()} value={tag.clone()}>{ name }</option>
                    }
                </select>
            </label>
            if failures > 0 {
                <p class="refusal" role="alert">
                    { say!("That language could not be loaded. Check your connection, then pick it again.") }
                </p>
            }
        }
    }
}

pub fn habits_note(app: &AppHandle) -> Html {
    let learned = match app.state.records().habits.games().len() {
        0 => say!("It knows nothing about you yet.").to_owned(),
        count => say!(
            "It remembers {count} game of yours." | "It remembers {count} games of yours.",
            count
        ),
    };
    html! {
        <p class="quiet small">
            { say!("The Admiral learns where you like to hide and fire, on this device only.") }{ " " }
            <span aria-live="polite">{ learned }</span>
        </p>
    }
}
