//! A modal dialog in the page.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{CROSS, icon, use_shell};
use crate::shared::{
    browser::{clock, page},
    language::say,
};

#[derive(Clone, Copy, PartialEq)]
pub enum DialogKind {
    /// The cross in its corner closes it, and so does a click on the page behind.
    Panel,
    /// It waits for an answer.
    Question,
    /// It waits for an answer too, and has to be on the screen at once.
    Report,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: Classes,
    pub kind: DialogKind,
    pub title: AttrValue,
    /// Escape was pressed, or a panel was closed.
    pub onclose: Callback<()>,
    /// Unless there is a cross, the first control in here gets the focus.
    pub children: Html,
}

/// Afterwards the focus goes back to the control that opened it or, if that is gone, to the heading.
#[component]
pub fn Dialog(props: &Props) -> Html {
    let (node, kind, fallback) = (use_node_ref(), props.kind, use_shell().heading);
    use_effect_with(node.clone(), move |node| {
        let opener = document()
            .active_element()
            .and_then(|it| it.dyn_into::<HtmlElement>().ok());
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = dialog.clone() {
            open(dialog, kind);
        }
        move || {
            dialog.as_ref().map(HtmlDialogElement::close);
            match opener.filter(|opener| opener.is_connected()) {
                Some(opener) => drop(opener.focus()),
                None => page::focus(&fallback),
            }
        }
    });
    let (dialog, onclose) = (node.clone(), props.onclose.clone());
    let onclick = move |event: MouseEvent| {
        if kind == DialogKind::Panel && dialog.cast().is_some_and(|it| is_on_backdrop(&event, &it))
        {
            onclose.emit(());
        }
    };
    let role = if kind == DialogKind::Panel {
        "dialog"
    } else {
        "alertdialog"
    };
    html! {
        <dialog ref={node} class={props.class.clone()} {role} aria-labelledby="dialog-title"
            onclose={props.onclose.reform(|_| ())} {onclick}
        >
            <h2 id="dialog-title">{ &props.title }</h2>
            if kind == DialogKind::Panel {
                <button type="button" class="close" aria-label={say!("Close")} onclick={props.onclose.reform(|_| ())}>
                    { icon(CROSS) }
                </button>
            }
            { props.children.clone() }
        </dialog>
    }
}

fn open(dialog: HtmlDialogElement, kind: DialogKind) {
    if kind != DialogKind::Report {
        let _ = dialog.show_modal();
        return;
    }
    // Going modal restyles the whole page, so a report is painted first and made modal after.
    dialog.set_open(true);
    clock::after_paint(0, move || {
        if dialog.open() && dialog.is_connected() {
            dialog.set_open(false);
            let _ = dialog.show_modal();
        }
    });
}

fn is_on_backdrop(event: &MouseEvent, dialog: &Element) -> bool {
    let edges = dialog.get_bounding_client_rect();
    let inside = (edges.left()..edges.right()).contains(&event.client_x().into())
        && (edges.top()..edges.bottom()).contains(&event.client_y().into());
    !inside && event.target_dyn_into::<Element>().as_ref() == Some(dialog)
}
