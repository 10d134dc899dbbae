//! What the player should know about saving, or about a link that would not open.

use yew::prelude::*;

use super::controls::button;
use crate::{
    shared::language::say,
    state::{Action, LinkFault, Notice, Panel},
    ui::{
        browser::{history, page},
        hooks::{AppHandle, use_app, use_painted},
    },
    view::{friend, notices},
};

/// A live region that arrives together with its text is not spoken, so the text waits this long.
const SETTLE_MS: u32 = 100;

#[component]
pub fn Notices() -> Html {
    let app = use_app();
    let is_settled = use_painted(SETTLE_MS);
    let (all, fault) = (app.state.notices(), app.state.link_fault());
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
                    { button("link", say!("Set it aside"), then_heading(&app, Action::SetAside(part))) }
                }
            </p>
        }
    };
    html! {
        <aside class="notices" aria-label={say!("Notices")}>
            <div aria-live="polite">
                if is_settled && !all.is_empty() {
                    <div class="notice">
                        <div>{ for all.iter().map(item) }</div>
                        { button("button minor", say!("Dismiss"), then_heading(&app, Action::DismissNotices)) }
                    </div>
                }
            </div>
            if is_settled && fault.is_some() && app.state.route().panel != Some(Panel::Friends) {
                <div class="notice">
                    { link_alert(&app) }
                    { button("button minor", say!("Dismiss"), then_heading(&app, Action::DismissLinkFault)) }
                </div>
            }
        </aside>
    }
}

pub fn link_alert(app: &AppHandle) -> Html {
    html! {
        if let Some(fault) = app.state.link_fault() {
            <p class="refusal" role="alert">{ friend::fault(fault) }</p>
            if fault == LinkFault::Newer {
                { button("button minor primary", say!("Update and open"), Callback::from(|_| history::open_newer_link())) }
            }
        }
    }
}

/// For a button that its own action takes away.
fn then_heading(app: &AppHandle, action: Action) -> Callback<MouseEvent> {
    let heading = app.heading.clone();
    app.on_click(action).reform(move |event| {
        page::focus(&heading);
        event
    })
}
