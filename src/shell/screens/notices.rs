//! What the player should know about saving, or about a link that would not open.

use yew::prelude::*;

use super::{store::AppHandle, worker_notice::WorkerNotice};
use crate::{
    shared::{
        browser::{history, page},
        language::say,
        link::LinkFault,
        navigation::Panel,
        storage::Notice,
        widgets::{Dispatch, button, use_language, use_painted},
    },
    shell::{Action, SavingAction},
};

/// A live region that arrives together with its text is not spoken, so the text waits this long.
const SETTLE_MS: u32 = 100;

#[component]
pub fn Notices(app: &AppHandle) -> Html {
    use_language();
    let is_settled = use_painted((), SETTLE_MS);
    let (all, fault) = (&app.state.notices, app.state.link_fault);
    use_effect_with(fault, |fault| {
        if fault.is_some() {
            page::scroll_to_top();
        }
    });
    let item = |&notice: &Notice| {
        html! {
            <p>
                { notice.words() }
                if let Notice::Newer(part) = notice {
                    { button("link", say!("Set it aside"), then_heading(app, Action::Saving(SavingAction::SetAside(part)))) }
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
                        { button("button minor", say!("Dismiss"), then_heading(app, Action::Saving(SavingAction::DismissNotices))) }
                    </div>
                }
            </div>
            if is_settled && fault.is_some() && app.state.route().panel != Some(Panel::Friends) {
                <div class="notice">
                    { link_alert(app) }
                    { button("button minor", say!("Dismiss"), then_heading(app, Action::DismissLinkFault)) }
                </div>
            }
            <WorkerNotice />
        </aside>
    }
}

pub fn link_alert(app: &AppHandle) -> Html {
    html! {
        if let Some(fault) = app.state.link_fault {
            <p class="refusal" role="alert">{ crate::features::online::words::fault(fault) }</p>
            if fault == LinkFault::Newer {
                { button("button minor primary", say!("Update and open"), Callback::from(|_| history::open_newer_link())) }
            }
        }
    }
}

/// For a button that its own action takes away.
fn then_heading(app: &AppHandle, action: Action) -> Callback<MouseEvent> {
    let heading = app.shell.heading.clone();
    app.dispatch.on_click(action).reform(move |event| {
        page::focus(&heading);
        event
    })
}
