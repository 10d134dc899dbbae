//! Offers sound at the first battle, and never again.

use yew::prelude::*;

use super::{
    controls::icon,
    header::{SPEAKER_ON, toggle_sound},
};
use crate::{shared::language::say, state::Action, ui::hooks::use_app};

/// The offer lapses after so many shots by both sides.
const SHOTS: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shots_fired: usize,
    /// Puts the focus back on the grid, since the button goes once it is pressed.
    pub onaccept: Callback<()>,
}

#[component]
pub fn SoundOffer(props: &Props) -> Html {
    let app = use_app();
    let settings = app.state.settings();
    let lapses_at =
        use_mut_ref(|| (!settings.was_sound_offered).then_some(props.shots_fired + SHOTS));
    if settings.sound {
        lapses_at.take();
    }
    let dispatch = app.dispatch.clone();
    use_effect_with(settings.was_sound_offered, move |&was_offered| {
        if !was_offered {
            dispatch.emit(Action::OfferSound);
        }
    });
    let onaccept = props.onaccept.clone();
    let onclick = toggle_sound(&app).reform(move |event| {
        onaccept.emit(());
        event
    });
    let is_open = lapses_at
        .borrow()
        .is_some_and(|last| props.shots_fired < last);
    html! {
        if is_open {
            <button type="button" class="button sound-offer" {onclick}>
                { icon(SPEAKER_ON) }{ say!("Turn sound on") }
            </button>
        }
    }
}
