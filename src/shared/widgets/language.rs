//! Follows a change of language.

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use crate::shared::browser::language;

/// Renders the component again in each new language. Any that has words of its own needs this,
/// and `use_shell` includes it.
#[hook]
pub fn use_language() {
    let redraw = use_force_update();
    use_memo((), |()| {
        EventListener::new(&window(), language::CHANGED, move |_| redraw.force_update())
    });
}
