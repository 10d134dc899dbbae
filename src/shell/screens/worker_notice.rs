//! Starts the worker, and says so if something waits for one that has not loaded.

use yew::prelude::*;

use crate::shared::{
    browser::page,
    language::say,
    widgets::{button, use_language, use_painted},
    worker,
};

#[component]
pub fn WorkerNotice() -> Html {
    use_language();
    let is_stalled = use_state_eq(|| false);
    let setter = is_stalled.setter();
    let is_painted = use_painted((), 0);
    use_effect_with(is_painted, move |&is_painted| {
        if is_painted {
            worker::start(Callback::from(move |is_stalled| setter.set(is_stalled)));
        }
    });
    use_effect_with(*is_stalled, |&is_stalled| {
        if is_stalled {
            page::scroll_to_top();
        }
    });
    html! {
        if *is_stalled {
            <div class="notice">
                <p role="alert">{ say!("Part of the game has not loaded yet. Check your connection.") }</p>
                { button("button minor", say!("Reload the page"), Callback::from(|_| page::update())) }
            </div>
        }
    }
}
