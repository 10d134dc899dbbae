//! Asking the worker.

use std::rc::Rc;

use yew::Callback;

use super::{
    Question, Request, Urgency,
    lane::{Lane, Pending},
};
use crate::shared::browser::clock;

thread_local! {
    /// One for each [`Urgency`].
    static LANES: [Rc<Lane>; 3] = Default::default();
}

fn lane(urgency: Urgency) -> Rc<Lane> {
    LANES.with(|lanes| lanes[urgency as usize].clone())
}

/// Fetches the worker ahead of the first question. `on_stall` hears whether one is kept waiting
/// by a worker that has not loaded.
pub fn start(on_stall: Callback<bool>) {
    for lane in LANES.with(Clone::clone) {
        lane.on_stall.replace(on_stall.clone());
    }
    lane(Urgency::Now).advance();
}

/// A question that has been asked. Once this is dropped, its answer is not given.
pub struct Job {
    _task: Rc<dyn Pending>,
}

impl Job {
    /// It is sent `pause_ms` after the next paint, so it never delays a click's result.
    pub fn ask<Q: Question>(
        question: Q,
        pause_ms: u32,
        answered: impl Fn(&Q, Q::Answer) + 'static,
    ) -> Self {
        let task: Rc<dyn Pending> = Rc::new(Asked { question, answered });
        let waiting = Rc::downgrade(&task);
        clock::after_paint(pause_ms, move || lane(Q::URGENCY).add(waiting));
        Self { _task: task }
    }
}

struct Asked<Q, F> {
    question: Q,
    answered: F,
}

impl<Q: Question, F: Fn(&Q, Q::Answer)> Pending for Asked<Q, F> {
    fn request(&self) -> serde_json::Result<Request> {
        Request::new(&self.question)
    }

    fn finish(&self, answer: &str) -> serde_json::Result<()> {
        (self.answered)(&self.question, serde_json::from_str(answer)?);
        Ok(())
    }
}
