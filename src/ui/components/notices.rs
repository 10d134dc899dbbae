//! What the player should know about saving.

use yew::prelude::*;

use super::controls::{button, text};
use crate::{
    state::Action,
    ui::{browser::page, hooks::use_shared},
    view::words,
};

#[component]
pub fn Notices() -> Html {
    let shared = use_shared();
    let notices = shared.state.notices();
    let onclick = shared.dispatch.reform(|_| {
        page::focus(page::find("main h1"));
        Action::DismissNotices
    });
    // The region is always there, since one that arrives with its text is not announced.
    html! {
        <aside class="notices" aria-label="Saving" aria-live="polite">
            if !notices.is_empty() {
                <div>{ for notices.iter().map(|&notice| text("p", "", words::notice(notice))) }</div>
                { button("button", "Dismiss", onclick) }
            }
        </aside>
    }
}
