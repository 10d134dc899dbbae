//! Asks the worker a question for as long as a component needs its answer.

use std::rc::Rc;

use yew::prelude::*;

use crate::shared::worker::{Job, Question};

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
pub fn use_answer<Q: Question>(question: Option<Q>) -> Answered<Q::Answer> {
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
