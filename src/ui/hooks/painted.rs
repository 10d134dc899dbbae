//! Lets slow work wait until a click's result is on the screen.

use gloo::timers::future::TimeoutFuture;
use yew::prelude::*;

use crate::ui::browser::clock;

/// Whether a frame has been painted since the component appeared.
#[hook]
pub fn use_painted() -> bool {
    let painted = use_state(|| false);
    let setter = painted.setter();
    use_effect_with((), |()| {
        wasm_bindgen_futures::spawn_local(async move {
            clock::next_frame().await;
            TimeoutFuture::new(0).await;
            setter.set(true);
        });
    });
    *painted
}
