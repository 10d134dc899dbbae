//! The game's rules, as the form offers them.

use yew::prelude::*;

use super::custom_shape::CustomShape;
use crate::{
    rules::{Hits, Shape, Touching, Turns},
    shared::{
        language::say,
        placement::{Choice, Form, shape_refusal},
        rulebook,
        widgets::{Dispatch, Pick, Shell, check_box, radio_group},
    },
};

/// To the second player, who cannot change them, they are only stated.
pub fn rules(form: &Form, shell: &Shell) -> Html {
    let rules = form.rules;
    let summary = rulebook::summary(rules, form.first_player().and(form.sharing()));
    if form.first_player().is_some() {
        return html! { <p class="quiet small">{ summary }</p> };
    }
    let pick =
        |entry, checked, choice| Pick::explained(entry, checked, shell.choose.on_change(choice));
    let shapes = Shape::NAMED.into_iter().chain([rules.shape.as_custom()]);
    let shapes = shapes.map(|it| pick(rulebook::fleet(it), it == rules.shape, Choice::Fleet(it)));
    let too_tight = rules.shape.check_apart().err();
    let is_open = rules.shape.fixed_rules().is_none();
    let hits = [Hits::Unnamed, Hits::Named]
        .map(|it| pick(rulebook::hits(it), it == rules.hits, Choice::Hits(it)).available(is_open));
    let turns = Turns::ALL.map(|it| {
        let choice = match form.is_live() {
            true => Choice::LiveTurns(it),
            false => Choice::Turns(it),
        };
        let is_offered = form.allows(it);
        pick(rulebook::turns(it, is_offered), it == rules.turns, choice).available(is_offered)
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
                { check_box(pick(rulebook::no_touching(), is_apart, Choice::Touching(touching))
                    .available(is_open && too_tight.is_none())) }
                if let Some(error) = too_tight {
                    <p class="quiet small">{ shape_refusal(error) }</p>
                }
            </div>
        </details>
    }
}
