//! The one way that the page asks for thinking. Each request is a few milliseconds' work, which
//! is why the page needs no worker.

use std::rc::Rc;

use crate::{
    ai::{self, Habits, Level},
    analysis::{self, Hint, ShotReview},
    rules::{Cell, Fleet, FleetKind, Hits, Knowledge, Options, Volley},
};

/// The computer, for one game.
#[derive(Clone, Debug)]
pub struct Opponent {
    pub level: Level,
    pub habits: Rc<Habits>,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub enum Request {
    Shot(Opponent, Knowledge),
    Hide(Opponent, FleetKind),
    Hint(Knowledge),
    /// The shot at this index.
    Review(Knowledge, usize),
}

#[derive(Clone, Debug)]
pub enum Reply {
    Shot(Cell),
    Hide(Fleet),
    Hint(Rc<Hint>),
    Review(Box<ShotReview>),
}

/// `None` if there is no shot to choose, suggest or review.
pub fn answer(request: &Request) -> Option<Reply> {
    Some(match request {
        Request::Shot(it, known) => Reply::Shot(ai::choose_shot(
            it.level,
            known,
            &Volley::SINGLE,
            &it.habits,
            it.seed,
        )?),
        Request::Hide(it, kind) => Reply::Hide(ai::hide_fleet(
            it.level,
            Options::standard(*kind, Hits::Named),
            &it.habits,
            it.seed,
        )),
        Request::Hint(known) => Reply::Hint(Rc::new(analysis::hint(known, &Volley::SINGLE)?)),
        Request::Review(known, index) => Reply::Review(Box::new(analysis::review_shot(
            known,
            *index,
            *index..*index + 1,
        )?)),
    })
}
