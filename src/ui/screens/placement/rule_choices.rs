//! The computer's level, and the game's rules.

use yew::prelude::*;

use crate::{
    ai::Level,
    rules::{FleetKind, Hits, Touching, Turns},
    state::{Action, Choice, Form, Screen},
    ui::{
        components::controls::{Pick, check_box, radio_group},
        hooks::Shared,
    },
    view::rulebook::{self, Entry},
};

fn pick(entry: Entry, checked: bool, choice: Choice, shared: &Shared) -> Pick {
    Pick::explained(entry, checked, shared.on_change(Action::Choose(choice)))
}

pub fn levels(current: Level, shared: &Shared) -> Html {
    let radio = |level| {
        pick(
            rulebook::level(level),
            level == current,
            Choice::Level(level),
            shared,
        )
    };
    radio_group("switch levels", "Opponent", Level::ALL.map(radio).into())
}

/// To the second player, who cannot change them, they are only stated.
pub fn rules(form: &Form, shared: &Shared) -> Html {
    let (rules, options, mode) = (form.rules, form.rules.options, form.mode());
    let summary = rulebook::summary(rules, form.screen());
    if form.rival().is_some() {
        return html! { <p class="quiet small">{ summary }</p> };
    }
    let fleets = [FleetKind::Three, FleetKind::Five].map(|it| {
        pick(
            rulebook::fleet(it),
            it == options.fleet,
            Choice::Fleet(it),
            shared,
        )
    });
    let hits = [Hits::Unnamed, Hits::Named].map(|it| {
        pick(
            rulebook::hits(it),
            it == options.hits,
            Choice::Hits(it),
            shared,
        )
    });
    let turns = Turns::ALL.map(|it| {
        pick(
            rulebook::turns(it, mode),
            it == rules.turns,
            Choice::Turns(it),
            shared,
        )
        .available(mode.allows(it))
    });
    let is_apart = options.touching == Touching::Forbidden;
    let touching = options.touching.toggled();
    let share = form.screen().map(|screen| {
        let is_shared = screen == Screen::Shared;
        let other = if is_shared {
            Screen::Passed
        } else {
            Screen::Shared
        };
        check_box(pick(
            rulebook::SHARED_SCREEN,
            is_shared,
            Choice::Screen(other),
            shared,
        ))
    });
    html! {
        <details class="rules">
            <summary>{ summary }</summary>
            <div>
                { radio_group("switch", "Fleet", fleets.into()) }
                { radio_group("switch", "Hits", hits.into()) }
                { radio_group("list", "Turns", turns.into()) }
                { check_box(pick(rulebook::NO_TOUCHING, is_apart, Choice::Touching(touching), shared)) }
                { share }
            </div>
        </details>
    }
}
