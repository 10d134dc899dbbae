//! The settings panel, and the controls for sound.

mod panel;
mod sound_offer;

use yew::prelude::*;

pub use self::{panel::settings, sound_offer::SoundOffer};
use super::{SettingsAction, Theme};
use crate::shared::{
    language::say,
    play::{Cue, sound},
    widgets::icon,
};

const SPEAKER_ON: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";
const SPEAKER_OFF: &str = "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5";

pub fn apply_theme(theme: Theme) {
    let _ = gloo::utils::document_element().set_attribute("data-theme", theme.into());
}

/// The switch in the header.
pub fn sound_switch(is_on: bool, dispatch: &Callback<SettingsAction>) -> Html {
    html! {
        <button type="button" class="sound" role="switch" aria-checked={is_on.to_string()} title={say!("Sound")}
            onclick={toggle_sound(is_on, dispatch)}
        >
            { icon(if is_on { SPEAKER_ON } else { SPEAKER_OFF }) }<span>{ say!("Sound") }</span>
        </button>
    }
}

/// Turning it on makes a splash, which also lets the browser play what follows.
fn toggle_sound(is_on: bool, dispatch: &Callback<SettingsAction>) -> Callback<MouseEvent> {
    dispatch.reform(move |_| {
        if !is_on {
            sound(Cue::Splash);
        }
        SettingsAction::SetSound(!is_on)
    })
}
