//! Answers questions in slices, so that the page stays responsive.

use std::{cell::Cell, ops::ControlFlow, rc::Rc};

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use yew::prelude::*;

use crate::shared::{browser::clock, thinking::Question};

/// After this much work the browser gets a turn. It changes when answers come, never what they are.
const SLICE_MS: f64 = 10.0;

/// Work in the background, which stops when this is dropped.
pub struct Job {
    cancelled: Rc<Cell<bool>>,
}

impl Job {
    /// Thinking starts `pause_ms` after the next paint, so it never delays a click's result.
    pub fn ask<Q: Question + 'static>(
        question: Q,
        pause_ms: u32,
        answered: impl Fn(&Q, Q::Answer) + 'static,
    ) -> Self {
        let mut notes = Q::Notes::default();
        let step = move || {
            question
                .step(&mut notes)
                .map_break(|answer| answered(&question, answer))
        };
        Self::start(pause_ms, Box::new(step))
    }

    fn start(pause_ms: u32, mut step: Box<dyn FnMut() -> ControlFlow<()>>) -> Self {
        let cancelled = Rc::new(Cell::new(false));
        let job = Self {
            cancelled: cancelled.clone(),
        };
        wasm_bindgen_futures::spawn_local(async move {
            clock::after_paint(pause_ms).await;
            let mut slice_start = Date::now();
            while !cancelled.get() && step().is_continue() {
                if Date::now() - slice_start > SLICE_MS {
                    TimeoutFuture::new(0).await;
                    slice_start = Date::now();
                }
            }
        });
        job
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancelled.set(true);
    }
}

/// The latest answer to have come.
pub struct Answered<A> {
    pub latest: Option<Rc<A>>,
    is_current: bool,
}

impl<A> Answered<A> {
    /// The answer to the question now being asked.
    pub fn current(&self) -> Option<&A> {
        self.latest.as_deref().filter(|_| self.is_current)
    }
}

/// Asks again whenever the question changes.
#[hook]
pub fn use_answer<Q>(question: Option<Q>) -> Answered<Q::Answer>
where
    Q: Question + Clone + PartialEq + 'static,
{
    let kept = use_state(|| None::<(Q, Rc<Q::Answer>)>);
    let is_current = kept.as_ref().map(|(asked, _)| asked) == question.as_ref();
    let keep = kept.setter();
    use_effect_with(question, move |question| {
        let answered = move |asked: &Q, answer| keep.set(Some((asked.clone(), Rc::new(answer))));
        let job = question
            .clone()
            .map(|question| Job::ask(question, 0, answered));
        move || drop(job)
    });
    let latest = kept.as_ref().map(|(_, answer)| answer.clone());
    Answered { latest, is_current }
}
