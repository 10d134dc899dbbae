//! Text to copy or send: a link, or the daily's result.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::controls::button;
use crate::{
    shared::language::say,
    state::{Address, Link},
    ui::{
        browser::{history, sharing},
        hooks::use_language,
    },
    view::friend,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub text: String,
    /// The line that goes before a link in the share sheet.
    #[prop_or_default]
    pub message: Option<String>,
}

#[component]
pub fn SendBox(
    Props {
        label,
        text,
        message,
    }: &Props,
) -> Html {
    use_language();
    let (field, copied) = (use_node_ref(), use_state_eq(|| None));
    // Where the share sheet refuses, the text is copied instead.
    let deliver = |to_share: Option<String>| {
        let (field, copied) = (field.clone(), copied.setter());
        Callback::from(move |_| {
            let (field, copied, to_share) = (field.cast(), copied.clone(), to_share.clone());
            spawn_local(async move {
                if let Some(text) = to_share
                    && sharing::share(&text).await
                {
                    copied.set(None);
                } else if let Some(field) = field {
                    copied.set(Some(sharing::copy(field).await));
                }
            });
        })
    };
    let whole = message
        .as_ref()
        .map_or(text.clone(), |line| [line, "\n", text].concat());
    let (oncopy, onsend) = (deliver(None), deliver(Some(whole)));
    let said = copied.map(|worked| match worked {
        true => say!("Copied. Paste it into a message."),
        false => say!("It is selected: copy it with your device's menu."),
    });
    let rows = text.lines().count() + 1;
    let can_share = sharing::can_share();
    html! {
        <div class="send-box">
            <label class="field">
                <span>{ *label }</span>
                <textarea ref={field} readonly=true rows={rows.to_string()}
                    aria-label={*label} value={text.clone()} />
            </label>
            <div class="buttons">
                if can_share {
                    { button("button primary", say!("Send"), onsend) }
                }
                { button(if can_share { "button" } else { "button primary" }, say!("Copy"), oncopy) }
                <p class="small" role="status">{ said }</p>
            </div>
        </div>
    }
}

pub fn link_box(link: Link) -> Html {
    let message = friend::message(&link);
    address_box(&Address::Link(link), message)
}

pub fn address_box(address: &Address, message: String) -> Html {
    let text = history::url_of(address);
    html! {
        <>
            <SendBox label={say!("Link to send")} {text} {message} />
            if history::is_local() {
                <p class="note small">{ friend::local_only() }</p>
            }
        </>
    }
}
