//! The games by link that this device has, and the field for a link that came by hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{ConfirmButton, controls::button};
use crate::{
    link,
    state::{Action, LinkGame, Move, Place, Venue},
    ui::hooks::Shared,
    view::friend,
};

pub fn friend_games(shared: &Shared) -> Html {
    let (field, heading) = (NodeRef::default(), NodeRef::default());
    let open = {
        let field = field.clone();
        shared.dispatch.reform(move |()| {
            let pasted = field.cast::<HtmlInputElement>().map(|field| field.value());
            Action::Open(link::read_pasted(&pasted.unwrap_or_default()))
        })
    };
    let onsubmit = open.reform(|event: SubmitEvent| event.prevent_default());
    let games = shared.state.saved().links.all();
    html! {
        <div class="friend-games">
            <form class="paste" {onsubmit}>
                <label class="field">
                    <span>{ "Paste a link" }</span>
                    <input ref={field} type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
                        placeholder="From a friend's message" />
                </label>
                <button type="submit" class="button">{ "Open" }</button>
            </form>
            <p ref={heading.clone()} class="quiet small" tabindex="-1">{ friend::limit() }</p>
            if !games.is_empty() {
                <ul class="listing" aria-label="Games by link">
                    { for games.iter().rev().map(|entry| row(entry, shared, &heading)) }
                </ul>
            }
        </div>
    }
}

fn row(entry: &LinkGame, shared: &Shared, then_focus: &NodeRef) -> Html {
    let (title, status) = friend::listing(entry);
    let (class, label) = match entry.next_move() {
        Move::Yours => ("button minor primary", "Play"),
        Move::Theirs => ("button minor", "Send again"),
        Move::Finished => ("button minor", "See result"),
    };
    let visit = Action::Go(Place::at(Venue::Friend(entry.key())));
    html! {
        <li key={entry.key().0}>
            <div><b>{ title }</b><p class="quiet small">{ status }</p></div>
            { button(class, label, shared.on_click(visit)) }
            <ConfirmButton label="Drop" consent="Yes, drop it" action={Action::DropLinkGame(entry.key())}
                then_focus={then_focus.clone()} />
        </li>
    }
}
