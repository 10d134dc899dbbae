//! The game's rules, as the form offers them.

use yew::prelude::*;

use super::custom_shape::CustomShape;
use crate::{
    rules::{Hits, Shape, Touching, Turns},
    shared::{
        language::say,
        placement::{Choice, Form, shape_refusal},
        rulebook::{self, Definition},
        widgets::{Dispatch, Pick, Shell, check_box, radio_group},
    },
};

fn pick(entry: Definition, checked: bool, choice: Choice, shell: &Shell) -> Pick {
    Pick::explained(entry, checked, shell.choose.on_change(choice))
}

/// To the second player, who cannot change them, they are only stated.
pub fn rules(form: &Form, shell: &Shell) -> Html {
    let rules = form.rules;
    let summary = rulebook::summary(rules, form.first_player().and(form.sharing()));
    if form.first_player().is_some() {
        return html! { <p class="quiet small">{ summary }</p> };
    }
    let shapes = Shape::NAMED.into_iter().chain([rules.shape.as_custom()]);
    let shapes = shapes.map(|it| {
        pick(
            rulebook::fleet(it),
            it == rules.shape,
            Choice::Fleet(it),
            shell,
        )
    });
    let too_tight = rules.shape.check_apart().err();
    let is_open = rules.shape.fixed_rules().is_none();
    let hits = [Hits::Unnamed, Hits::Named].map(|it| {
        pick(
            rulebook::hits(it),
            it == rules.hits,
            Choice::Hits(it),
            shell,
        )
        .available(is_open)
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
            shell,
        )
        .available(form.allows(it))
    });
    let is_apart = rules.touching == Touching::Forbidden;
    let touching = rules.touching.toggled();
    html! {
        <details class="rules">
            <summary>{ summary }</summary>
            <div>
                { radio_group("switch shapes", say!("Fleet"), shapes.collect()) }
                if rules.shape.kind().is_none() {
                    <CustomShape {rules} />
                }
                { radio_group("switch", say!("Hits"), hits.into()) }
                { radio_group("list", say!("Turns"), turns.into()) }
                { check_box(pick(rulebook::no_touching(), is_apart, Choice::Touching(touching), shell)
                    .available(is_open && too_tight.is_none())) }
                if let Some(error) = too_tight {
                    <p class="quiet small">{ shape_refusal(error) }</p>
                }
            </div>
        </details>
    }
}
