//! Makes each new volley heard, and felt on a phone.

use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::sound;
use crate::shared::{
    browser::{
        optional::{call, navigator},
        page,
    },
    game::{Game, Viewer},
    play::Cue,
};

#[hook]
pub fn use_sounds(shown: Option<(Rc<Game>, Viewer)>, enabled: bool) {
    let progress = shown.as_ref().map(|(game, _)| {
        let log = game.log();
        (game.id(), log.shot_count(), log.is_over())
    });
    let heard = use_mut_ref(|| progress);
    use_effect_with(progress, move |&progress| {
        // What has happened in a game before it comes into view makes no sound.
        let change = heard.replace(progress).zip(progress);
        if let Some(((was, now), (game, viewer))) = change.zip(shown)
            && (was.0 == now.0 && was != now)
            && enabled
            && !gloo::utils::document().hidden()
            && let Some(cue) = Cue::after(was.1, &game, viewer)
        {
            sound(cue);
            vibrate(cue);
        }
    });
}

/// Safari and most laptops cannot.
fn vibrate(cue: Cue) {
    let on_and_off_ms: &[u8] = match cue {
        Cue::Splash => return,
        Cue::Blast => &[30],
        Cue::Sinking => &[90],
        Cue::LastShip => &[90, 120, 40, 80, 40],
        Cue::Victory => &[40, 60, 40, 60, 120],
        Cue::Defeat => &[220],
    };
    if !page::prefers_reduced_motion() {
        let pattern: Array = on_and_off_ms.iter().map(|&it| JsValue::from(it)).collect();
        call(&navigator(), "vibrate", &[pattern.into()]);
    }
}
