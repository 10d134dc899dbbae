//! The placement form of a host or a guest.

use yew::prelude::*;

use super::OnlineHandle;
use crate::{
    features::online::{LinkGame, LiveAction, LiveGame, Move, OnlineAction, live_words},
    shared::{
        browser::{chance, clock},
        language::say,
        navigation::{Destination, Panel},
        placement::{Choice, Editing, Form, Pace, PlacementForm, Purpose},
        widgets::{Dispatch, Pick, button, radio_group},
    },
};

/// `above` is the top of the front page. `list` is the list of games, unless a panel has it.
pub fn form(form: Form, editing: Editing, above: Html, list: Html, online: &OnlineHandle) -> Html {
    let is_live = form.is_live();
    let onready = online.dispatch.reform(move |()| match is_live {
        true => {
            let (now, secret, salt) = (clock::now(), chance::secret(), chance::secret());
            OnlineAction::Live(LiveAction::Ready { now, secret, salt })
        }
        false => OnlineAction::Ready(chance::fresh_stamp()),
    });
    let is_inviting = form.first_player().is_none();
    let choices =
        is_inviting.then(|| html! { <>{ pace(&form, online) }{ games_in_hand(online) }</> });
    let key = match &form.purpose {
        Purpose::Accept(invitation) => invitation.id().0,
        _ => form.side() as u64,
    };
    html! {
        <PlacementForm {key} class={is_inviting.then_some("inviting")} {form} {editing} {onready} {above}
            choices={choices.unwrap_or_default()}
        >
            if is_inviting && online.state.lacks_relay() {
                <p class="footnote quiet small">{ live_words::no_relay() }</p>
            }
            if is_inviting {
                { list }
            }
        </PlacementForm>
    }
}

fn pace(form: &Form, online: &OnlineHandle) -> Html {
    let radio = |name, pace, checked| {
        Pick::new(
            name,
            checked,
            online.shell.choose.on_change(Choice::Pace(pace)),
        )
    };
    let live = radio(say!("Live"), Pace::Live, form.is_live()).available(online.state.has_relay());
    let own_time = radio(say!("In our own time"), Pace::OwnTime, !form.is_live());
    radio_group("switch pace", say!("Pace"), vec![live, own_time])
}

/// The list itself is under the form, where a phone hides it.
fn games_in_hand(online: &OnlineHandle) -> Html {
    let by_link = online.state.links.all().iter().map(LinkGame::next_move);
    let live = online.state.live.current().map(LiveGame::next_move);
    let games: Vec<Move> = by_link.chain(live).collect();
    let to_play = games.iter().filter(|&&it| it == Move::Yours).count();
    let label = match games.len() {
        0 => say!("Got a link from a friend?").to_owned(),
        count => say!(
            "{count} game by link, {to_play} for you to play"
                | "{count} games by link, {to_play} for you to play",
            count,
            to_play
        ),
    };
    let open = Destination::Panel(Panel::Friends);
    button("link small", &label, online.shell.show.on_click(open))
}
