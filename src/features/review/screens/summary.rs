//! What the first page of a review has beside its opening sentence.

use yew::prelude::*;

use super::{Props, chart};
use crate::{
    features::review::{Course, Pages, Practice, ReviewAction, tally},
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

pub struct Findings<'a> {
    pub pages: Pages<'a>,
    /// Of the side's own fleet, once it is worked out.
    pub par: Option<Option<u8>>,
    pub props: &'a Props,
    pub shell: &'a Shell,
}

impl Findings<'_> {
    pub fn html(&self) -> Html {
        let hiding = self.pages.hiding(self.par.flatten());
        let is_busy = hiding.is_some() && self.par.is_none();
        html! {
            <div class="findings" aria-busy={is_busy.then_some("true")}>
                { self.next_steps() }
                { self.advice() }
                if let Some(hiding) = hiding {
                    { figure(hiding.name, &hiding.figure, Some(&hiding.meaning)) }
                }
                if self.pages.is_own() {
                    { self.props.rank.clone() }
                }
            </div>
        }
    }

    fn next_steps(&self) -> Html {
        let course = Course::Mistakes(self.pages.game.id(), self.pages.side);
        let retry = ReviewAction::Practise(Some(Practice::start(course)));
        html! {
            <>
                <div class="buttons next">
                    if self.pages.retries().is_some_and(|tasks| !tasks.is_empty()) {
                        { button("button retry", say!("Retry my mistakes"), self.props.dispatch.on_click(retry)) }
                    }
                    { share_button(self.shell) }
                </div>
                if let Some(mark) = self.props.progress.mark(course) {
                    <p class="quiet small">{ say!("Your best retry: {tally}.", tally = tally(mark)) }</p>
                }
            </>
        }
    }

    fn advice(&self) -> Option<Html> {
        let advice = self.pages.advice()?;
        let open = |lesson| self.shell.show.on_click(Destination::Lesson(lesson));
        Some(html! {
            <div class="card coaching">
                <h2 class="eyebrow">{ say!("Advice") }</h2>
                <p>{ advice.text }</p>
                if let Some(lesson) = advice.lesson {
                    { button("button minor", &coaching::to_lesson(lesson), open(lesson)) }
                }
            </div>
        })
    }
}
