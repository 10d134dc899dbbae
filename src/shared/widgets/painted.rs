//! Lets something wait until the rest of the page is on the screen.

use yew::prelude::*;

use crate::shared::browser::clock;

/// Whether so long has passed since the component was first painted.
#[hook]
pub fn use_painted(millis: u32) -> bool {
    let painted = use_state_eq(|| false);
    let setter = painted.setter();
    use_effect_with((), move |()| {
        wasm_bindgen_futures::spawn_local(async move {
            clock::after_paint(millis).await;
            setter.set(true);
        });
    });
    *painted
}
