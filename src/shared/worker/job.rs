//! Asking the worker.

use std::rc::{Rc, Weak};

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::{
    Question, Request,
    lane::{Lane, Pending},
};
use crate::shared::browser::clock;

thread_local! {
    static QUICK: Rc<Lane> = Rc::default();
    static LONG: Rc<Lane> = Rc::default();
}

/// Fetches the worker ahead of the first question. `on_stall` hears whether one is kept waiting
/// by a worker that has not loaded.
pub fn start(on_stall: Callback<bool>) {
    for lane in [&QUICK, &LONG] {
        lane.with(|lane| lane.on_stall.replace(on_stall.clone()));
    }
    QUICK.with(Lane::advance);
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
        let (waiting, lane) = (
            Rc::downgrade(&task),
            if Q::IS_LONG { &LONG } else { &QUICK },
        );
        Self::send_later(waiting, lane.with(Rc::clone), pause_ms);
        Self { _task: task }
    }

    fn send_later(task: Weak<dyn Pending>, lane: Rc<Lane>, pause_ms: u32) {
        spawn_local(async move {
            clock::after_paint(pause_ms).await;
            lane.add(task);
        });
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
