//! The computer's level, and the game's rules.

use yew::prelude::*;

use crate::{
    engines::computer::Level,
    rules::{Hits, Shape, Touching, Turns},
    shared::language::say,
    state::{Action, Choice, Form, Pace, Sharing},
    ui::{
        components::{
            controls::{Pick, check_box, radio_group},
            face,
        },
        hooks::AppHandle,
    },
    view::{
        opponent::Mood,
        rulebook::{self, Entry},
    },
};

fn pick(entry: Entry, checked: bool, choice: Choice, app: &AppHandle) -> Pick {
    Pick::explained(entry, checked, app.on_change(Action::Choose(choice)))
}

pub fn levels(current: Level, app: &AppHandle) -> Html {
    let radio = |level| {
        pick(
            rulebook::level(level),
            level == current,
            Choice::Level(level),
            app,
        )
        .pictured(face(level, Mood::Calm))
    };
    radio_group(
        "switch levels",
        say!("Opponent"),
        Level::ALL.map(radio).into(),
    )
}

pub fn pace(form: &Form, app: &AppHandle) -> Html {
    let radio = |name, pace, checked| {
        Pick::new(
            name,
            checked,
            app.on_change(Action::Choose(Choice::Pace(pace))),
        )
    };
    let live = radio(say!("Live"), Pace::Live, form.is_live()).available(app.state.has_relay());
    let own_time = radio(say!("In our own time"), Pace::OwnTime, !form.is_live());
    radio_group("switch pace", say!("Pace"), vec![live, own_time])
}

pub fn share_the_screen(current: Sharing, app: &AppHandle) -> Html {
    let is_shared = current == Sharing::Shared;
    let other = if is_shared {
        Sharing::Passed
    } else {
        Sharing::Shared
    };
    check_box(pick(
        rulebook::shared_screen(),
        is_shared,
        Choice::Sharing(other),
        app,
    ))
}

/// To the second player, who cannot change them, they are only stated.
pub fn rules(form: &Form, app: &AppHandle) -> Html {
    let rules = form.rules;
    let summary = rulebook::summary(rules, form.first_player().and(form.sharing()));
    if form.first_player().is_some() {
        return html! { <p class="quiet small">{ summary }</p> };
    }
    let fleets = [Shape::THREE, Shape::FIVE, Shape::TEN].map(|it| {
        pick(
            rulebook::fleet(it),
            it == rules.shape,
            Choice::Fleet(it),
            app,
        )
    });
    let is_open = rules.shape.fixed_rules().is_none();
    let hits = [Hits::Unnamed, Hits::Named].map(|it| {
        pick(rulebook::hits(it), it == rules.hits, Choice::Hits(it), app).available(is_open)
    });
    let turns = Turns::ALL.map(|it| {
        pick(
            rulebook::turns(it, form.allows(it)),
            it == rules.turns,
            if form.is_live() {
                Choice::LiveTurns(it)
            } else {
                Choice::Turns(it)
            },
            app,
        )
        .available(form.allows(it))
    });
    let is_apart = rules.touching == Touching::Forbidden;
    let touching = rules.touching.toggled();
    html! {
        <details class="rules">
            <summary>{ summary }</summary>
            <div>
                { radio_group("switch", say!("Fleet"), fleets.into()) }
                { radio_group("switch", say!("Hits"), hits.into()) }
                { radio_group("list", say!("Turns"), turns.into()) }
                { check_box(pick(rulebook::no_touching(), is_apart, Choice::Touching(touching), app).available(is_open)) }
            </div>
        </details>
    }
}
