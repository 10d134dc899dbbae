//! A modal dialog in the page.

use gloo::utils::document;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use crate::ui::browser::page;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: Classes,
    /// `dialog`, or `alertdialog` for one that waits for an answer.
    pub role: &'static str,
    pub title: AttrValue,
    /// Escape was pressed, or the page behind a plain `dialog` was clicked.
    pub onclose: Callback<()>,
    /// The first control in here gets the focus.
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = document().active_element();
        let dialog = node.cast::<HtmlDialogElement>();
        dialog.as_ref().map(HtmlDialogElement::show_modal);
        move || {
            dialog.as_ref().map(HtmlDialogElement::close);
            // The screen behind may have changed meanwhile.
            let opener = opener.filter(|opener| opener.is_connected());
            page::focus(opener.or_else(|| page::find("main h1")));
        }
    });
    let (dialog, onclose) = (node.clone(), props.onclose.clone());
    let waits_for_answer = props.role == "alertdialog";
    let onclick = move |event: MouseEvent| {
        if !waits_for_answer
            && dialog
                .cast()
                .is_some_and(|dialog| is_on_backdrop(&event, &dialog))
        {
            onclose.emit(());
        }
    };
    let title_id = format!("{}-title", props.role);
    html! {
        <dialog ref={node} class={props.class.clone()} role={props.role} aria-labelledby={title_id.clone()}
            onclose={props.onclose.reform(|_| ())} {onclick}
        >
            <h2 id={title_id}>{ &props.title }</h2>
            { props.children.clone() }
        </dialog>
    }
}

fn is_on_backdrop(event: &MouseEvent, dialog: &Element) -> bool {
    let edges = dialog.get_bounding_client_rect();
    let inside = (edges.left()..edges.right()).contains(&event.client_x().into())
        && (edges.top()..edges.bottom()).contains(&event.client_y().into());
    !inside && event.target_dyn_into::<Element>().as_ref() == Some(dialog)
}
