//! The high scores and the count of wins, starting with those being played for.

use yew::prelude::*;

use crate::{
    rules::{FleetKind, Touching, Turns},
    state::{Action, Mode, Table},
    ui::{
        components::{
            ConfirmButton, HighScores, Scoreboard,
            controls::{Pick, check_box, radio_group},
            level_records,
        },
        hooks::use_shared,
    },
    view::{rulebook, words},
};

#[component]
pub fn ScoreTables() -> Html {
    let shared = use_shared();
    let chosen = use_state_eq(|| {
        let (phase, settings) = (shared.state.phase(), shared.state.settings());
        let on_show = phase
            .game()
            .map(|game| (game.players().mode(), game.battle().rules()));
        match on_show.unwrap_or((settings.mode, settings.rules())) {
            (mode, rules) if Mode::SCORED.contains(&mode) => Table::of(mode, rules),
            _ => Table::of(Mode::Computer, settings.computer_rules),
        }
    });
    let (table, count_heading) = (*chosen, use_node_ref());
    let pick = |name: &str, checked: bool, then: Table| {
        let choose = chosen.setter();
        Pick::new(name, checked, Callback::from(move |_| choose.set(then)))
    };
    let radio = |name: &str, other: Table| pick(name, other == table, other);
    let modes = Mode::SCORED.map(|mode| radio(words::mode(mode), Table { mode, ..table }));
    let fleets = [FleetKind::Three, FleetKind::Five];
    let fleets = fleets.map(|fleet| radio(rulebook::fleet(fleet).0, Table { fleet, ..table }));
    let turns = Turns::ALL.map(|turns| {
        radio(
            rulebook::turns(turns, table.mode).0,
            Table { turns, ..table },
        )
    });
    let is_apart = table.touching == Touching::Forbidden;
    let touching = table.touching.toggled();
    let apart = pick(
        rulebook::NO_TOUCHING.0,
        is_apart,
        Table { touching, ..table },
    );

    let scoreboard = &shared.state.records().scoreboard;
    let standings = scoreboard
        .standings(table.mode)
        .filter(|standings| !standings.is_empty());
    html! {
        <>
            { radio_group("switch", "Table for mode", modes.into()) }
            { radio_group("switch", "Table for fleet", fleets.into()) }
            <details>
                <summary>{ "Tables for house rules" }</summary>
                { radio_group("list", "Table for turns", turns.into()) }
                { check_box(apart) }
            </details>
            <HighScores {table} />
            <h3 ref={count_heading.clone()} class="eyebrow" tabindex="-1">{ "Count of wins" }</h3>
            if let Some(standings) = standings {
                <Scoreboard {standings} />
                <ConfirmButton label="Start the count again" consent="Yes, back to zero"
                    action={Action::EndCount(table.mode)} then_focus={count_heading} />
            } else {
                <p class="quiet small">{ "The count is at zero." }</p>
            }
            if table.mode == Mode::Computer {
                <h3 class="eyebrow">{ "Your record, for all time" }</h3>
                { level_records(scoreboard) }
            }
        </>
    }
}
