//! A button that asks before it erases something.

use gloo::{events::EventListener, timers::callback::Timeout, utils::document};
use yew::prelude::*;

use super::{button, use_language};
use crate::shared::{browser::page, language::say};

/// The question is withdrawn after so long, lest a later tap answer it by accident.
const PATIENCE_MS: u32 = 8000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    /// The button that does it: "Yes, delete them".
    pub consent: &'static str,
    pub onconfirm: Callback<()>,
    /// Where the focus goes afterwards, if this button will be gone.
    #[prop_or_default]
    pub then_focus: Option<NodeRef>,
}

#[component]
pub fn ConfirmButton(props: &Props) -> Html {
    use_language();
    let (asking, node) = (use_state_eq(|| false), use_node_ref());
    let (is_asking, set_asking) = (*asking, asking.setter());
    use_withdrawal(is_asking, asking.setter(), node.clone());
    let then_focus = props.then_focus.clone().unwrap_or(node.clone());
    let consent = props.onconfirm.reform(move |_| {
        set_asking.set(false);
        page::focus(&then_focus);
    });
    // The same button cancels, so that pressing it twice erases nothing.
    html! {
        <span class="buttons confirming">
            <button ref={node} type="button" class="button minor" onclick={move |_| asking.set(!is_asking)}>
                { if is_asking { say!("No, cancel") } else { props.label } }
            </button>
            if is_asking {
                { button("button minor danger", props.consent, consent) }
            }
        </span>
    }
}

/// Stops asking once the player does anything else, or nothing for a while.
#[hook]
fn use_withdrawal(is_asking: bool, set_asking: UseStateSetter<bool>, button: NodeRef) {
    use_effect_with(is_asking, move |&is_asking| {
        let elsewhere = |kind| {
            let set_asking = set_asking.clone();
            EventListener::new(&document(), kind, move |event| {
                if page::closest(event, ".confirming:has(.danger)").is_none() {
                    set_asking.set(false);
                }
            })
        };
        let watchers = is_asking.then(|| {
            let (listeners, set_asking) = (["click", "keyup"].map(elsewhere), set_asking.clone());
            let give_up = move || {
                if page::find(".confirming .danger:focus").is_some() {
                    page::focus(&button);
                }
                set_asking.set(false);
            };
            (listeners, Timeout::new(PATIENCE_MS, give_up))
        });
        move || drop(watchers)
    });
}
