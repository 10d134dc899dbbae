//! The size of a custom shape's grid, and how many ships of each class it has.

use yew::prelude::*;

use crate::{
    rules::{Rules, Ship},
    shared::{
        browser::page,
        language::{Argument, Slot, say},
        placement::{Choice, Dial, shape_refusal},
        rulebook::grid_size,
        widgets::use_shell,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
}

#[component]
pub fn CustomShape(&Props { rules }: &Props) -> Html {
    let (shell, alert) = (use_shell(), use_node_ref());
    // With the rules that it was refused under, so that it goes when they change.
    let refused = use_state(|| None);
    use_effect_with((*refused, alert.clone()), |(_, alert)| {
        alert.cast().iter().for_each(page::reveal);
    });
    let button = |dial: Dial, step: isize, label: String| {
        let outcome = dial.turned(rules, step);
        let (choose, refuse) = (shell.choose.clone(), refused.setter());
        let onclick = move |_| {
            refuse.set(outcome.and_then(Result::err).map(|error| (rules, error)));
            if let Some(Ok(shape)) = outcome {
                choose.emit(Choice::Fleet(shape));
            }
        };
        html! {
            <button type="button" class="button minor" aria-label={label} {onclick}
                aria-disabled={outcome.is_none().then_some("true")}>{ if step < 0 { "−" } else { "+" } }</button>
        }
    };
    let row = |dial: Dial| {
        let (name, value, [less, more]) = words(dial, rules);
        html! {
            <div class="dial" role="group" aria-label={name.clone()}>
                <span>{ name }</span>
                { button(dial, -1, less) }<output>{ value }</output>{ button(dial, 1, more) }
            </div>
        }
    };
    html! {
        <div class="custom-shape">
            { row(Dial::Side) }
            { for Ship::ALL.map(Dial::Count).map(row) }
            if let Some((_, error)) = refused.filter(|&(under, _)| under == rules) {
                <p ref={alert} class="refusal" role="alert">{ shape_refusal(error) }</p>
            }
        </div>
    }
}

/// A dial's name and value, and the labels of its two buttons.
fn words(dial: Dial, rules: Rules) -> (String, String, [String; 2]) {
    match dial {
        Dial::Side => (
            say!("Grid").to_owned(),
            grid_size(rules.shape.grid()),
            [say!("Smaller grid"), say!("Larger grid")].map(str::to_owned),
        ),
        Dial::Count(class) => {
            let name = class.words(Slot::ALONE);
            let labels = [
                say!("{name}: one fewer", name),
                say!("{name}: one more", name),
            ];
            let row = format!("{name} ({})", class.length());
            (row, dial.value(rules.shape).to_string(), labels)
        }
    }
}
