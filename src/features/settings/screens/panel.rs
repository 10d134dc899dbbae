//! Language, theme and sound.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    features::settings::{Settings, SettingsAction, Theme},
    shared::{
        browser::language,
        language::say,
        widgets::{Dispatch, Pick, check_box, icon, radio_group},
    },
};

/// Marks the list of languages for someone who cannot read the page's.
const GLOBE: &str =
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

pub fn settings(settings: Settings, dispatch: &Callback<SettingsAction>) -> Html {
    let themes = [
        (say!("System"), Theme::System),
        (say!("Light"), Theme::Light),
        (say!("Dark"), Theme::Dark),
    ];
    let themes = themes.map(|(name, theme)| {
        let onchange = dispatch.on_change(SettingsAction::SetTheme(theme));
        Pick::new(name, theme == settings.theme, onchange)
    });
    let toggle = dispatch.on_change(SettingsAction::SetSound(!settings.sound));
    html! {
        <>
            { language_picker() }
            <h3 class="eyebrow">{ say!("Theme") }</h3>
            { radio_group("switch", say!("Theme"), themes.into()) }
            { check_box(Pick::new(say!("Sound"), settings.sound, toggle)) }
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
