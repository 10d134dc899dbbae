//! A button that asks before it erases something.

use yew::prelude::*;

use super::controls::button;
use crate::{
    shared::language::say,
    state::Action,
    ui::{browser::page, hooks::use_app},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    /// The button that does it: "Yes, delete them".
    pub consent: &'static str,
    pub action: Action,
    /// Where the focus goes afterwards, if this button will be gone.
    #[prop_or_default]
    pub then_focus: Option<NodeRef>,
}

#[component]
pub fn ConfirmButton(props: &Props) -> Html {
    let app = use_app();
    let (asking, node) = (use_state_eq(|| false), use_node_ref());
    let (is_asking, set_asking) = (*asking, asking.setter());
    let (action, then_focus) = (
        props.action.clone(),
        props.then_focus.clone().unwrap_or(node.clone()),
    );
    let consent = app.dispatch.reform(move |_| {
        set_asking.set(false);
        page::focus(&then_focus);
        action.clone()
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
