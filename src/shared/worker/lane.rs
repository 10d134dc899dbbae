//! The page's end of one thread, with the questions that wait for it.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo::{
    timers::future::TimeoutFuture,
    worker::{Spawnable, WorkerBridge},
};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::{
    Request,
    thread::{FromWorker, Thread},
};
use crate::shared::browser::page;

/// A worker that fails to load says nothing, so it is given this long, and then tried again.
const FIRST_PATIENCE_MS: u32 = 4_000;
const MOST_PATIENCE_MS: u32 = 32_000;

/// A question of any kind, with whoever waits for its answer.
pub(super) trait Pending {
    fn request(&self) -> serde_json::Result<Request>;
    fn finish(&self, answer: &str) -> serde_json::Result<()>;
}

#[derive(Default)]
enum Stage {
    #[default]
    Unstarted,
    /// Earlier tries are kept, since one may only be slow.
    Loading(Vec<WorkerBridge<Thread>>),
    Idle(WorkerBridge<Thread>),
    Answering(WorkerBridge<Thread>, Weak<dyn Pending>),
}

#[derive(Default)]
pub(super) struct Lane {
    stage: Cell<Stage>,
    /// They go one at a time, so that a task that is dropped while it waits is never begun.
    waiting: RefCell<VecDeque<Weak<dyn Pending>>>,
    /// Hears whether a question is waiting for a worker that is overdue.
    pub on_stall: RefCell<Callback<bool>>,
}

impl Lane {
    pub fn add(self: &Rc<Self>, task: Weak<dyn Pending>) {
        self.waiting.borrow_mut().push_back(task);
        self.advance();
    }

    /// Starts the worker, or gives it the next task if it is free.
    pub fn advance(self: &Rc<Self>) {
        self.stage.set(match self.stage.take() {
            Stage::Unstarted => {
                spawn_local(self.clone().load());
                Stage::Loading(Vec::new())
            }
            Stage::Idle(bridge) => self.send_next(bridge),
            stage @ Stage::Loading(_) => {
                self.report_stall(&stage);
                stage
            }
            stage => stage,
        });
    }

    async fn load(self: Rc<Self>) {
        let mut patience = FIRST_PATIENCE_MS;
        loop {
            let mut stage = self.stage.take();
            let Stage::Loading(tries) = &mut stage else {
                return self.stage.set(stage);
            };
            let (lane, index) = (self.clone(), tries.len());
            let mut spawner = Thread::spawner();
            spawner.callback(move |reply| lane.hear(index, reply));
            tries.push(spawner.spawn_with_loader(&script()));
            self.report_stall(&stage);
            self.stage.set(stage);
            TimeoutFuture::new(patience).await;
            patience = MOST_PATIENCE_MS.min(2 * patience);
        }
    }

    fn report_stall(&self, stage: &Stage) {
        let is_overdue = matches!(stage, Stage::Loading(tries) if tries.len() > 1);
        let is_needed = self.waiting.borrow().iter().any(|it| it.strong_count() > 0);
        self.on_stall.borrow().emit(is_overdue && is_needed);
    }

    fn hear(self: &Rc<Self>, index: usize, reply: FromWorker) {
        match (self.stage.take(), reply) {
            (Stage::Loading(mut tries), FromWorker::Loaded) => {
                self.stage.set(Stage::Idle(tries.swap_remove(index)));
                self.on_stall.borrow().emit(false);
            }
            (Stage::Answering(bridge, task), FromWorker::Answered(answer)) => {
                self.stage.set(Stage::Idle(bridge));
                if let Some(task) = task.upgrade() {
                    let finish = |json: String| task.finish(&json).map_err(|it| it.to_string());
                    (answer.and_then(finish)).unwrap_or_else(|fault| page::report_crash(&fault));
                }
            }
            (stage, _) => self.stage.set(stage),
        }
        self.advance();
    }

    fn send_next(&self, bridge: WorkerBridge<Thread>) -> Stage {
        let mut waiting = self.waiting.borrow_mut();
        let Some(task) = std::iter::from_fn(|| waiting.pop_front()).find_map(|it| it.upgrade())
        else {
            return Stage::Idle(bridge);
        };
        match task.request() {
            Ok(request) => bridge.send(request),
            Err(fault) => page::report_crash(&fault.to_string()),
        }
        Stage::Answering(bridge, Rc::downgrade(&task))
    }
}

/// The build names it after its contents: see `hosting::worker`.
fn script() -> String {
    let name = page::find("meta[name=worker]").and_then(|meta| meta.get_attribute("content"));
    name.unwrap_or_default()
}
