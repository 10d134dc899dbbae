//! The form on which a player hides a fleet, in either mode.

mod options;
mod shipyard;

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    ai::Level,
    rules::{Name, Reading},
    state::{Action, Choice, Mode, Refusal, Setup},
    ui::{
        components::{HabitsNote, choices, controls::text},
        hooks::{use_editor, use_heading_focus, use_keys, use_ready, use_shared},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
}

#[component]
pub fn PlacementForm(Props { setup }: &Props) -> Html {
    let shared = use_shared();
    let (settings, dispatch) = (shared.state.settings(), &shared.dispatch);
    let (mode, rules) = (setup.mode(settings), setup.options(settings));
    let reading = setup.reading(settings);
    let editor = use_editor(reading.draft, dispatch.clone());
    let (presses, ready) = use_ready(&shared, mode);
    let heading = use_heading_focus();
    use_keys(shipyard::keys(&editor));

    let choose = dispatch.reform(Action::Choose);
    let onsubmit = ready.reform(|event: SubmitEvent| event.prevent_default());
    let is_first = setup.first.is_none();
    html! {
        <main>
            <form class="placement" autocomplete="off" {onsubmit}>
                <div class="intro">
                    if is_first {
                        { choices::mode("Mode", mode, &choose.reform(Choice::Mode)) }
                    }
                    <h1 ref={heading} tabindex="-1">{ format!("{}, hide your fleet", setup.addressee()) }</h1>
                    { text("p", "quiet", &instructions(setup)) }
                    // A phone has room above the grid for only the one that matters most.
                    if mode == Mode::Computer {
                        { options::levels(settings.level, &choose) }
                    } else {
                        { name_field(setup, dispatch) }
                    }
                </div>
                { shipyard::shipyard(&editor, reading.draft, rules.fleet, setup.last_fleet, dispatch) }
                <div class="particulars">
                    if mode == Mode::Computer {
                        if settings.level == Level::Admiral {
                            <HabitsNote />
                        }
                        { name_field(setup, dispatch) }
                    }
                    { placement_field(setup, &reading, rules.fleet.example(), dispatch, ready) }
                    { options::rules(rules, is_first.then_some(&choose)) }
                </div>
                <div class="submit">
                    // Keyed, so that the same refusal twice is announced twice.
                    for refusal in setup.refusal.iter() {
                        <p key={presses} id="refusal" class="refusal" role="alert">{ refusal.to_string() }</p>
                    }
                    <button type="submit" class="button primary">{ "Ready" }</button>
                </div>
            </form>
        </main>
    }
}

fn instructions(setup: &Setup) -> String {
    const CELLS: &str = "Column letter first, then row: A1 to J10.";
    match &setup.first {
        None => format!("Drag the ships onto the grid, shuffle, or type where they go. {CELLS}"),
        Some(first) => format!(
            "{}'s fleet is hidden. Now drag, shuffle or type yours. {CELLS}",
            first.name
        ),
    }
}

fn name_field(setup: &Setup, dispatch: &Callback<Action>) -> Html {
    let refused = matches!(setup.refusal, Some(Refusal::Name(_)));
    let oninput = dispatch.reform(|event: InputEvent| {
        Action::TypeName(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <div class="field name">
            <label for="name">{ "Name" }</label>
            <input id="name" type="text" autocomplete="off" spellcheck="false" dir="auto" {oninput}
                value={setup.typed_name().to_owned()}
                placeholder={Name::default_for(setup.side()).to_string()}
                aria-invalid={refused.then_some("true")} aria-describedby={refused.then_some("refusal")} />
        </div>
    }
}

/// A text area, because a text input would run pasted lines together.
fn placement_field(
    setup: &Setup,
    reading: &Reading,
    example: &str,
    dispatch: &Callback<Action>,
    ready: Callback<()>,
) -> Html {
    let refused = matches!(setup.refusal, Some(Refusal::Placement(_)));
    let oninput = dispatch.reform(|event: InputEvent| {
        Action::TypePlacement(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    // Enter means "Ready", except part way through a good list, where it starts the next line.
    let draft = reading.draft;
    let mid_list = reading.rejects.is_empty()
        && draft.placements().next().is_some()
        && draft.finish().is_err();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !(mid_list || event.shift_key() || event.is_composing()) {
            event.prevent_default();
            ready.emit(());
        }
    };
    html! {
        <div class="field">
            <label for="placement">{ "Ship placement" }</label>
            <textarea id="placement" rows="1" autocomplete="off" autocapitalize="characters" spellcheck="false"
                value={setup.placement.clone()} placeholder={format!("e.g. {example}")} {oninput} {onkeydown}
                aria-invalid={refused.then_some("true")} aria-describedby={refused.then_some("refusal")} />
        </div>
    }
}
