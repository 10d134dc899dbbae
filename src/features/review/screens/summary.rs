//! What the first page of a review has beside its opening sentence.

use yew::prelude::*;

use super::{Props, chart};
use crate::{
    features::review::{Advice, Course, Pages, Practice, ReviewAction, tally},
    rules::Side,
    shared::{
        coaching,
        language::say,
        navigation::Destination,
        play::share_button,
        widgets::{Dispatch, Shell, button, tables::figure},
    },
};

pub fn story(pages: &Pages<'_>, visit: &Callback<(Side, usize)>, go: &Callback<usize>) -> Html {
    html! {
        <div class="card story">
            if let Some(graph) = pages.graph() {
                { chart::chart(&graph, 0, go) }
                { chart::turning_points(&graph, visit) }
            }
        </div>
    }
}

/// `par` is that of the side's own fleet, once it is worked out.
pub fn findings(pages: &Pages<'_>, par: Option<Option<u8>>, props: &Props, shell: &Shell) -> Html {
    let hiding = pages.hiding(par.flatten());
    let is_busy = hiding.is_some() && par.is_none();
    let course = Course::Mistakes(pages.game.id(), pages.side);
    let retry = ReviewAction::Practise(Some(Practice::start(course)));
    html! {
        <div class="findings" aria-busy={is_busy.then_some("true")}>
            <div class="buttons next">
                if pages.retries().is_some_and(|tasks| !tasks.is_empty()) {
                    { button("button retry", say!("Retry my mistakes"), props.dispatch.on_click(retry)) }
                }
                { share_button(shell) }
            </div>
            if let Some(mark) = props.progress.mark(course) {
                <p class="quiet small">{ say!("Your best retry: {tally}.", tally = tally(mark)) }</p>
            }
            if let Some(advice) = pages.advice() {
                { advice_card(advice, shell) }
            }
            if let Some(hiding) = hiding {
                { figure(hiding.name, &hiding.figure, Some(&hiding.meaning)) }
            }
            if pages.is_own() {
                { props.rank.clone() }
            }
        </div>
    }
}

fn advice_card(advice: Advice, shell: &Shell) -> Html {
    let open = |lesson| shell.show.on_click(Destination::Lesson(lesson));
    html! {
        <div class="card coaching">
            <h2 class="eyebrow">{ say!("Advice") }</h2>
            <p>{ advice.text }</p>
            if let Some(lesson) = advice.lesson {
                { button("button minor", &coaching::to_lesson(lesson), open(lesson)) }
            }
        </div>
    }
}
