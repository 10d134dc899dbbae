//! Offers sound at the first battle, and never again.

use yew::prelude::*;

use super::{SPEAKER_ON, toggle_sound};
use crate::{
    features::settings::{Settings, SettingsAction},
    shared::{
        language::say,
        widgets::{icon, use_language},
    },
};

/// The offer lapses after so many shots by both sides.
const SHOTS: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub settings: Settings,
    pub dispatch: Callback<SettingsAction>,
    pub shots_fired: usize,
    /// Puts the focus back on the grid, since the button goes once it is pressed.
    pub onaccept: Callback<()>,
}

#[component]
pub fn SoundOffer(props: &Props) -> Html {
    use_language();
    let settings = props.settings;
    let lapses_at =
        use_mut_ref(|| (!settings.was_sound_offered).then_some(props.shots_fired + SHOTS));
    if settings.sound {
        lapses_at.take();
    }
    let dispatch = props.dispatch.clone();
    use_effect_with(settings.was_sound_offered, move |&was_offered| {
        if !was_offered {
            dispatch.emit(SettingsAction::OfferSound);
        }
    });
    let onaccept = props.onaccept.clone();
    let onclick = toggle_sound(settings.sound, &props.dispatch).reform(move |event| {
        onaccept.emit(());
        event
    });
    let is_open = lapses_at
        .borrow()
        .is_some_and(|last| props.shots_fired < last);
    html! {
        if is_open {
            <button type="button" class="button sound-offer" title={say!("Turn sound on")} {onclick}>
                { icon(SPEAKER_ON) }<span class="unseen">{ say!("Turn sound on") }</span>
            </button>
        }
    }
}
