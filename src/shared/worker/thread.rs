//! The worker's own end.

use std::sync::OnceLock;

use gloo::worker::{HandlerId, Registrable, Worker, WorkerScope};
use serde::{Deserialize, Serialize};

use super::{Answerer, Request};

static ANSWERERS: OnceLock<Vec<Answerer>> = OnceLock::new();

/// Answers the page for as long as it lives.
pub fn serve(answerers: Vec<Answerer>) {
    ANSWERERS.get_or_init(|| answerers);
    Thread::registrar().register();
}

#[derive(Serialize, Deserialize)]
pub(super) enum FromWorker {
    Loaded,
    Answered(Result<String, String>),
}

pub(super) struct Thread;

impl Worker for Thread {
    type Message = ();
    type Input = Request;
    type Output = FromWorker;

    fn create(_: &WorkerScope<Self>) -> Self {
        Self
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn connected(&mut self, scope: &WorkerScope<Self>, page: HandlerId) {
        scope.respond(page, FromWorker::Loaded);
    }

    fn received(&mut self, scope: &WorkerScope<Self>, request: Request, page: HandlerId) {
        let answerers = ANSWERERS.get_or_init(Vec::new);
        scope.respond(page, FromWorker::Answered(request.answer(answerers)));
    }
}
