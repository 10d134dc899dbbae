//! Text to copy or send: a link, or the daily's result.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{button, use_language};
use crate::shared::{
    browser::{history, sharing},
    language::say,
    link::{Address, Link},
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
pub fn SendBox(props: &Props) -> Html {
    let (label, text) = (props.label, &props.text);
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
    let whole = match &props.message {
        Some(line) => [line, "\n", text].concat(),
        None => text.clone(),
    };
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
                <span>{ label }</span>
                <textarea ref={field} readonly=true rows={rows.to_string()}
                    aria-label={label} value={text.clone()} />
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
    let message = covering_line(&link);
    address_box(&Address::Link(link), message)
}

pub fn address_box(address: &Address, message: String) -> Html {
    let text = history::url_of(address);
    html! {
        <>
            <SendBox label={say!("Link to send")} {text} {message} />
            if history::is_local() {
                <p class="note small">{ local_only() }</p>
            }
        </>
    }
}

/// The line that goes with a link in the device's share sheet.
fn covering_line(link: &Link) -> String {
    match link {
        Link::Invitation(it) => say!(
            "{name} invites you to Battleship. Can you sink my fleet?",
            name = it.name()
        ),
        Link::Reply(it) => say!(
            "{name} has played. Open this to take your shots!",
            name = it.name()
        ),
        Link::Result(_) => say!("See how this game of Battleship ended.").to_owned(),
    }
}

fn local_only() -> &'static str {
    say!(
        "This address works only on your own computer. Your friend needs their \
    own copy of the game, and its “Paste a link” box."
    )
}
