//! The puzzles' one screen: a bar that says which puzzle this is, and under it the puzzle.

mod chooser;
mod entry_form;
mod inputs;
mod playing;
mod puzzle_grid;
mod result;
mod sought;
mod stopwatch;
mod waiting;

use yew::prelude::*;

use self::{
    chooser::Chooser,
    entry_form::EntryForm,
    playing::Playing,
    waiting::{Checking, Making, refusal},
};
use super::{PuzzleAction, PuzzleScreen, Puzzles, words};
use crate::{
    calendar::Day,
    shared::{
        browser::page,
        language::say,
        link::PuzzleAddress,
        widgets::{Dispatch, Shell, button, use_language},
    },
};

/// The feature as of this render, and the way to change it.
#[derive(Clone, PartialEq, Properties)]
pub struct PuzzlesHandle {
    pub state: Puzzles,
    pub today: Day,
    pub has_sound: bool,
    pub dispatch: Callback<PuzzleAction>,
    pub shell: Shell,
}

impl PuzzlesHandle {
    /// For an action that leads to another puzzle. Its control may go with the old one.
    fn go(&self) -> Callback<PuzzleAction> {
        let (heading, dispatch) = (self.shell.heading.clone(), self.dispatch.clone());
        Callback::from(move |action| {
            dispatch.emit(action);
            page::focus(&heading);
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub puzzles: PuzzlesHandle,
    /// The top of the front page, if this is on it.
    pub above: Html,
}

#[component]
pub fn PuzzlesPage(Props { puzzles, above }: &Props) -> Html {
    use_language();
    let is_choosing = use_state_eq(|| false);
    let (screen, today) = (puzzles.state.screen(puzzles.today), puzzles.today);
    let attempt = match &screen {
        PuzzleScreen::Playing(attempt) => Some(attempt.clone()),
        _ => None,
    };
    let (title, detail) = words::heading(&screen, today);
    let offers_today = attempt.as_ref().is_none_or(|it| it.day != Some(today));
    let is_due = !puzzles.state.saved.has_solved(today);

    let (open, close) = (is_choosing.setter(), is_choosing.setter());
    html! {
        <main class="puzzles">
            <div class="above">{ above.clone() }</div>
            <div class="bar">
                <div>
                    <h1 ref={&puzzles.shell.heading} tabindex="-1">{ title }</h1>
                    <p class="quiet small">{ detail }</p>
                </div>
                if offers_today {
                    { button(if is_due { "button minor to-today due" } else { "button minor to-today" }, say!("Today's puzzle"),
                        puzzles.go().on_click(PuzzleAction::Open(PuzzleAddress::Today))) }
                }
                { button("button minor", say!("More puzzles"), Callback::from(move |_| open.set(true))) }
            </div>
            { body(screen, puzzles) }
            if *is_choosing {
                <Chooser puzzles={puzzles.clone()} {attempt} onclose={move |()| close.set(false)} />
            }
        </main>
    }
}

fn body(screen: PuzzleScreen, puzzles: &PuzzlesHandle) -> Html {
    let (dispatch, go) = (&puzzles.dispatch, &puzzles.go());
    match screen {
        PuzzleScreen::Playing(attempt) => {
            let key = attempt.clues().to_string();
            html! { <><Playing {key} {attempt} puzzles={puzzles.clone()} /></> }
        }
        PuzzleScreen::Making(order, day) => html! { <Making {order} {day} {dispatch} /> },
        PuzzleScreen::Checking(clues) => html! { <Checking {clues} {dispatch} {go} /> },
        PuzzleScreen::Malformed(text, error) => {
            refusal(words::refusals::malformed(&error), &text, go)
        }
        PuzzleScreen::Entry => html! { <EntryForm ..puzzles.clone() /> },
    }
}
