//! A button that asks before it erases something.

use yew::prelude::*;

use super::{button, use_language};
use crate::shared::{browser::page, language::say};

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
