//! The placement form of a host, a guest or a stranger.

use yew::prelude::*;

use super::{OnlineHandle, live};
use crate::{
    engines::live::{Offer, TimeControl},
    features::online::{
        NextMove, OnlineAction,
        live::{LiveAction, words},
    },
    shared::{
        browser::{chance, clock, page},
        language::say,
        navigation::{Destination, Panel},
        placement::{Choice, Editing, Form, Pace, PlacementForm, Purpose},
        widgets::{Dispatch, Pick, button, check_box, radio_group},
    },
};

/// `above` is the top of the front page. `list` is the list of games, unless a panel has it.
pub fn form(form: Form, editing: Editing, above: Html, list: Html, online: &OnlineHandle) -> Html {
    let is_live = form.is_live();
    let onready = online.dispatch.reform(move |()| match is_live {
        true => OnlineAction::Live(
            LiveAction::Ready([chance::secret(), chance::secret()]),
            clock::now(),
        ),
        false => OnlineAction::Ready(chance::fresh_stamp()),
    });
    let is_inviting = form.first_player().is_none();
    let key = match &form.purpose {
        Purpose::Accept(invitation) => invitation.id().0,
        _ => form.side() as u64,
    };
    let choices = html! { <>{ choices(&form.purpose, online) }{ refusal(online) }</> };
    html! {
        <PlacementForm {key} class={is_inviting.then_some("inviting")} {form} {editing} {onready} {above} {choices}>
            if is_inviting && online.state.live.lacks_relay() {
                <p class="footnote quiet small">{ words::no_relay() }</p>
            }
            if is_inviting {
                { list }
            }
        </PlacementForm>
    }
}

fn choices(purpose: &Purpose, online: &OnlineHandle) -> Html {
    let is_timed = |offer: &Offer| offer.time_control == TimeControl::Timed;
    match (purpose, online.live_game()) {
        (Purpose::Invite, _) => {
            html! { <>{ pace(Pace::OwnTime, online) }<div class="extras">{ games_in_hand(online) }</div></> }
        }
        (&Purpose::InviteLive(chosen), _) => html! {
            <>{ pace(Pace::Live, online) }<div class="extras">{ games_in_hand(online) }{ clock_box(chosen, online) }</div></>
        },
        (_, Some(game)) => html! { <>{ live::clock(game, online) }</> },
        (Purpose::JoinLive(_), _) if online.state.live.offer().is_some_and(is_timed) => {
            html! { <p class="small"><b>{ words::clock_warning() }</b></p> }
        }
        _ => Html::default(),
    }
}

pub fn pace(chosen: Pace, online: &OnlineHandle) -> Html {
    let has_relay = online.state.live.has_relay();
    // "Play anyone" is another screen, whose own copy of the switch has to take the focus over.
    let choose = online.shell.choose.reform(move |pace| {
        if [pace, chosen].contains(&Pace::Anyone) {
            clock::after_paint(0, || page::focus_checked("pace"));
        }
        Choice::Pace(pace)
    });
    let radio = |name, pace| Pick::new(name, pace == chosen, choose.on_change(pace));
    let radios = vec![
        radio(say!("Live"), Pace::Live).available(has_relay),
        radio(say!("In our own time"), Pace::OwnTime),
        radio(say!("Play anyone"), Pace::Anyone).available(has_relay),
    ];
    radio_group("switch pace", say!("Pace"), radios)
}

fn clock_box(chosen: TimeControl, online: &OnlineHandle) -> Html {
    let is_timed = chosen == TimeControl::Timed;
    let other = if is_timed {
        TimeControl::Untimed
    } else {
        TimeControl::Timed
    };
    check_box(Pick::new(
        &words::clock(),
        is_timed,
        online.shell.choose.on_change(Choice::TimeControl(other)),
    ))
}

pub fn refusal(online: &OnlineHandle) -> Html {
    html! {
        if online.state.live.is_full() {
            <p class="refusal" role="alert">{ words::too_many() }</p>
        }
    }
}

/// The list itself is under the form, where a phone hides it.
fn games_in_hand(online: &OnlineHandle) -> Html {
    let rows = online.state.rows();
    let to_play = rows
        .iter()
        .filter(|row| row.next_move == NextMove::Yours)
        .count();
    let label = match rows.len() {
        0 => say!("Got a link from a friend?").to_owned(),
        count => say!(
            "{count} online game, {to_play} for you to play"
                | "{count} online games, {to_play} for you to play",
            count,
            to_play
        ),
    };
    let open = Destination::Panel(Panel::Friends);
    button("link small", &label, online.shell.show.on_click(open))
}
