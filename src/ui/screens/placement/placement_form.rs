//! The form itself: what it asks, in what order, and Ready.

use yew::prelude::*;

use super::{fields, rule_choices, shipyard::Shipyard};
use crate::{
    ai::Level,
    state::{Action, Form, Move, Panel, Purpose},
    thinking,
    ui::{
        browser::clock,
        components::{controls::button, friend_games, mode_switch, silhouette},
        hooks::{Shared, use_shared},
        panels::habits_note,
    },
    view::{self, friend, rulebook, words},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: Form,
}

#[component]
pub fn PlacementForm(Props { form }: &Props) -> Html {
    let shared = use_shared();
    let dispatch = shared.dispatch.clone();
    use_effect_with(
        form.wants_a_deal().then_some(form.rules.options),
        move |options| {
            if let Some(options) = *options {
                dispatch.emit(Action::Deal(clock::fresh_fleet(options)));
            }
        },
    );

    // It keys the refusal, so that the same one twice is announced twice.
    let presses = use_mut_ref(|| 0_u32);
    let (state, key) = (shared.state.clone(), *presses.borrow());
    let ready = shared.dispatch.reform(move |()| {
        *presses.borrow_mut() += 1;
        Action::Ready(
            clock::fresh_stamp(),
            thinking::computers_fleet(&state, clock::fresh_seed()),
        )
    });
    let onsubmit = ready.reform(|event: SubmitEvent| event.prevent_default());
    let level = match form.purpose {
        Purpose::Computer(level) => Some(level),
        _ => None,
    };
    let (is_chooser, is_inviting) = (form.rival().is_none(), form.purpose == Purpose::Invite);
    let is_obvious = is_chooser && !is_inviting && !form.setup.rematch;
    html! {
        <main class={classes!("placement", is_inviting.then_some("inviting"))}>
            if is_chooser {
                { mode_switch(&shared) }
            }
            <form autocomplete="off" {onsubmit}>
                <div class="intro">
                    <h1 ref={&shared.heading} tabindex="-1">{ view::form::heading(form) }</h1>
                    <p class={classes!("quiet", is_obvious.then_some("obvious"))}>{ view::form::introduction(form) }</p>
                    if is_inviting {
                        { games_in_hand(&shared) }
                    }
                    // A phone has room above the grid for only the one that matters most.
                    if let Some(level) = level {
                        { rule_choices::levels(level, &shared) }
                    } else {
                        { fields::name(form, &shared) }
                    }
                    { rule_choices::rules(form, &shared) }
                </div>
                <Shipyard options={form.rules.options} reading={form.reading()} last_fleet={form.setup.last_fleet} />
                <div class="particulars">
                    { for level.map(|level| about_level(level, &shared)) }
                    if form.screen().is_none() && level.is_none() {
                        <p class="quiet small">{ friend::HONOUR }</p>
                    }
                    if level.is_some() {
                        { fields::name(form, &shared) }
                    }
                    { fields::placement(form, &shared, ready) }
                </div>
                <div class="submit">
                    for refusal in shared.state.moment().refusal.iter() {
                        <p {key} id="refusal" class="refusal" role="alert">{ view::form::refusal(refusal) }</p>
                    }
                    <button type="submit" class="button primary">{ "Ready" }</button>
                </div>
            </form>
            if is_inviting && shared.state.place().panel != Some(Panel::Friends) {
                { friend_games(&shared) }
            }
            { silhouette::warship() }
        </main>
    }
}

fn about_level(level: Level, shared: &Shared) -> Html {
    let record = words::tally(shared.state.records().scoreboard.against(level));
    html! {
        <>
            <p class="quiet small">{ format!("{} Your record: {record}.", rulebook::strength(level)) }</p>
            if level == Level::Admiral {
                { habits_note(shared) }
            }
        </>
    }
}

/// The list itself is under the form, where a phone hides it.
fn games_in_hand(shared: &Shared) -> Html {
    let games = shared.state.saved().links.all();
    let to_play = games
        .iter()
        .filter(|entry| entry.next_move() == Move::Yours)
        .count();
    let label = match games.len() {
        0 => "Got a link from a friend?".to_owned(),
        kept => format!(
            "{} by link, {to_play} for you to play",
            words::count(kept, "game")
        ),
    };
    button(
        "link small",
        &label,
        shared.on_click(shared.with_panel(Some(Panel::Friends))),
    )
}
