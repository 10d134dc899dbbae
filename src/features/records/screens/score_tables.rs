//! The high scores and the count of wins, starting with those being played for.

use yew::prelude::*;

use super::RecordsHandle;
use crate::{
    features::records::RecordsAction,
    rules::{Hits, Rules, Shape, Touching, Turns},
    shared::{
        game::Mode,
        labels,
        language::say,
        rulebook,
        scores::{HighScores, ScoreTable, Scoreboard, level_records},
        widgets::{ConfirmButton, Dispatch, Pick, check_box, radio_group, use_language},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The table that it opens on.
    pub first: ScoreTable,
    pub records: RecordsHandle,
}

#[component]
pub fn ScorePanel(Props { first, records }: &Props) -> Html {
    use_language();
    let chosen = use_state_eq(|| *first);
    let (table, count_heading) = (*chosen, use_node_ref());
    let pick = |name: &str, checked: bool, then: ScoreTable| {
        let choose = chosen.setter();
        Pick::new(name, checked, Callback::from(move |_| choose.set(then)))
    };
    let radio = |name: &str, other: ScoreTable| pick(name, other == table, other);
    let modes = Mode::SCORED.map(|mode| radio(labels::mode(mode), ScoreTable { mode, ..table }));
    let fleets = Shape::NAMED.map(|fleet| {
        // House rules that came with one fleet do not carry over to another.
        let usual = Rules::standard(table.shape, Hits::Named).with_shape(fleet);
        let other = match fleet.fixed_rules() == table.shape.fixed_rules() {
            true => ScoreTable {
                shape: fleet,
                ..table
            },
            false => ScoreTable::of(table.mode, usual.in_force()),
        };
        radio(rulebook::fleet(fleet).0, other)
    });
    let turns = Turns::ALL.map(|turns| {
        let (name, _) = rulebook::turns(turns, true);
        radio(name, ScoreTable { turns, ..table })
    });
    let touching = table.touching.toggled();
    let toggled = ScoreTable { touching, ..table };
    let is_apart = table.touching == Touching::Forbidden;
    let apart = pick(rulebook::no_touching().0, is_apart, toggled)
        .available(table.shape.fixed_rules().is_none());

    let tallies = &records.state.tallies;
    let standings = tallies
        .standings(table.mode)
        .filter(|standings| !standings.is_empty());
    html! {
        <>
            { radio_group("switch", say!("Table for mode"), modes.into()) }
            { radio_group("switch shapes", say!("Table for fleet"), fleets.into()) }
            <details>
                <summary>{ say!("Tables for house rules") }</summary>
                { radio_group("list", say!("Table for turns"), turns.into()) }
                { check_box(apart) }
            </details>
            <HighScores {table} rows={records.state.high_scores.rows(table)} />
            <h3 ref={count_heading.clone()} class="eyebrow" tabindex="-1">{ say!("Count of wins") }</h3>
            if let Some(standings) = standings {
                <Scoreboard {standings} />
                <ConfirmButton label={say!("Start the count again")} consent={say!("Yes, back to zero")}
                    onconfirm={records.dispatch.on_confirm(RecordsAction::EndCount(table.mode))} then_focus={count_heading} />
            } else {
                <p class="quiet small">{ say!("The count is at zero.") }</p>
            }
            if table.mode == Mode::Computer {
                <h3 class="eyebrow">{ say!("Your record, for all time") }</h3>
                { level_records(tallies) }
            }
        </>
    }
}
