//! What the player should know about saving, or about a link that would not open.

use yew::prelude::*;

use super::controls::button;
use crate::{
    state::{Action, Notice, Panel},
    ui::{
        browser::page,
        hooks::{Shared, use_painted, use_shared},
    },
    view::{friend, notices},
};

/// A live region that arrives together with its text is not spoken, so the text waits this long.
const SETTLE_MS: u32 = 100;

#[component]
pub fn Notices() -> Html {
    let shared = use_shared();
    let is_settled = use_painted(SETTLE_MS);
    let (all, fault) = (shared.state.notices(), shared.state.link_fault());
    use_effect_with(fault, |fault| {
        if fault.is_some() {
            page::scroll_to_top();
        }
    });
    let item = |&notice: &Notice| {
        html! {
            <p>
                { notices::notice(notice) }
                if let Notice::Newer(part) = notice {
                    { button("link", "Set it aside", then_heading(&shared, Action::SetAside(part))) }
                }
            </p>
        }
    };
    html! {
        <aside class="notices" aria-label="Notices">
            <div aria-live="polite">
                if is_settled && !all.is_empty() {
                    <div class="notice">
                        <div>{ for all.iter().map(item) }</div>
                        { button("button minor", "Dismiss", then_heading(&shared, Action::DismissNotices)) }
                    </div>
                }
            </div>
            if is_settled && fault.is_some() && shared.state.place().panel != Some(Panel::Friends) {
                <div class="notice">
                    { link_alert(&shared) }
                    { button("button minor", "Dismiss", then_heading(&shared, Action::DismissLinkFault)) }
                </div>
            }
        </aside>
    }
}

pub fn link_alert(shared: &Shared) -> Html {
    html! {
        if let Some(fault) = shared.state.link_fault() {
            <p class="refusal" role="alert">{ friend::fault(fault) }</p>
        }
    }
}

/// For a button that its own action takes away.
fn then_heading(shared: &Shared, action: Action) -> Callback<MouseEvent> {
    let heading = shared.heading.clone();
    shared.on_click(action).reform(move |event| {
        page::focus(&heading);
        event
    })
}
