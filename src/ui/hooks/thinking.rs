//! Runs requests for thinking in slices, so that the page stays responsive.

use std::{cell::Cell, pin::Pin, rc::Rc};

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use yew::prelude::*;

use crate::thinking::{self, Reply, Request};

/// After this much work the browser gets a turn. It changes when answers come, never what they are.
const SLICE_MS: f64 = 6.0;

/// It ends with `None` when it is cancelled or has nothing to do.
pub type Job = Pin<Box<dyn Future<Output = Option<()>>>>;

pub struct Thinker {
    cancelled: Rc<Cell<bool>>,
    slice_start: f64,
}

impl Thinker {
    /// `None` once the job is cancelled, or if the request has no answer.
    pub async fn ask(&mut self, request: Request) -> Option<Reply> {
        if Date::now() - self.slice_start > SLICE_MS {
            self.pause(0).await;
        }
        if self.cancelled.get() {
            return None;
        }
        thinking::answer(&request)
    }

    pub async fn pause(&mut self, millis: u32) {
        TimeoutFuture::new(millis).await;
        self.slice_start = Date::now();
    }
}

/// Starts a job whenever `key` changes, and cancels the one before, as unmounting does.
#[hook]
pub fn use_thinking<Key, Start>(key: Key, start: Start)
where
    Key: PartialEq + 'static,
    Start: FnOnce(Thinker) -> Job + 'static,
{
    use_effect_with(key, |_| {
        let cancelled = Rc::new(Cell::new(false));
        spawn(start(Thinker {
            cancelled: cancelled.clone(),
            slice_start: Date::now(),
        }));
        move || cancelled.set(true)
    });
}

fn spawn(job: Job) {
    wasm_bindgen_futures::spawn_local(async {
        job.await;
    });
}
