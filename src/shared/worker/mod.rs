//! The questions that take a while, which a Web Worker answers so that the page stays responsive.
//!
//! To add one, implement [`Question`], list it in `bin/worker.rs`, and ask it with `use_answer`.
//! The page never calls [`Question::answer`], so the code behind it is in the worker's wasm alone.

#[cfg(target_arch = "wasm32")]
mod job;
#[cfg(target_arch = "wasm32")]
mod lane;
#[cfg(target_arch = "wasm32")]
mod thread;

use std::any::type_name;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

#[cfg(target_arch = "wasm32")]
pub use self::{
    job::{Job, start},
    thread::serve,
};

/// Each has a thread of its own, so that no question waits for a less urgent one.
#[derive(Clone, Copy, Debug)]
pub enum Urgency {
    /// A move or a hint, which takes under a tenth of a second.
    Now,
    /// It may take seconds, and the player is waiting for it.
    Soon,
    /// It fills in the records.
    Later,
}

pub trait Question: Serialize + DeserializeOwned + Clone + PartialEq + 'static {
    type Answer: Serialize + DeserializeOwned;
    const URGENCY: Urgency = Urgency::Now;

    fn answer(&self) -> Self::Answer;
}

/// A question on its way to the worker, which is always of the page's own build.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    kind: String,
    json: String,
}

impl Request {
    /// # Errors
    /// If the question cannot be written as JSON.
    pub fn new<Q: Question>(question: &Q) -> serde_json::Result<Self> {
        let (kind, json) = (type_name::<Q>().into(), serde_json::to_string(question)?);
        Ok(Self { kind, json })
    }

    /// The answer, as JSON.
    ///
    /// # Errors
    /// If no answerer is for this kind of question, or the question cannot be read.
    pub fn answer(&self, answerers: &[Answerer]) -> Result<String, String> {
        let answerer = answerers.iter().find(|it| it.kind == self.kind);
        let answerer = answerer.ok_or_else(|| format!("bin/worker.rs lacks {}", self.kind))?;
        (answerer.answer)(&self.json).map_err(|fault| format!("{}: {fault}", self.kind))
    }
}

/// Answers one kind of question.
pub struct Answerer {
    kind: &'static str,
    answer: fn(&str) -> serde_json::Result<String>,
}

impl Answerer {
    pub fn of<Q: Question>() -> Self {
        Self {
            kind: type_name::<Q>(),
            answer: |json| serde_json::to_string(&serde_json::from_str::<Q>(json)?.answer()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, PartialEq, Serialize, Deserialize)]
    struct Times<const FACTOR: u8>(u8);

    impl<const FACTOR: u8> Question for Times<FACTOR> {
        type Answer = u8;

        fn answer(&self) -> u8 {
            FACTOR * self.0
        }
    }

    #[test]
    fn a_question_goes_to_its_own_answerer_and_one_with_none_is_named() {
        let answerers = [Answerer::of::<Times<2>>(), Answerer::of::<Times<3>>()];
        let [listed, unlisted] = [Request::new(&Times::<3>(5)), Request::new(&Times::<4>(5))];
        assert_eq!(listed.unwrap().answer(&answerers).unwrap(), "15");
        let fault = unlisted.unwrap().answer(&answerers).unwrap_err();
        assert!(fault.ends_with("Times<4>"), "{fault}");
    }
}
