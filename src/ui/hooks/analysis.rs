//! Hints and reviews, which fill in while the page stays in use.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::{
    Shared,
    thinking::{Thinker, use_thinking},
};
use crate::{
    ai::Level,
    analysis::{self, Hint, ShotReview},
    rules::{Knowledge, Side, Waters},
    state::{Action, Game},
    thinking::{Opponent, Reply, Request},
};

/// The hint for this position if one was asked for, and the way to ask.
#[hook]
pub fn use_hint(known: &Knowledge) -> (Option<Rc<Hint>>, Callback<()>) {
    let position = known.shots().len();
    let asked = use_state_eq(|| None);
    let answered = use_state(|| None::<(usize, Rc<Hint>)>);
    let wanted = asked.filter(|&asked| asked == position);
    let (known, answer) = (known.clone(), answered.setter());
    use_thinking(wanted, move |mut thinker| {
        Box::pin(async move {
            let position = wanted?;
            if let Reply::Hint(hint) = thinker.ask(Request::Hint(known)).await? {
                answer.set(Some((position, hint)));
            }
            Some(())
        })
    });
    let current = (*answered)
        .clone()
        .filter(|&(answered, _)| answered == position);
    let ask = Callback::from(move |()| asked.set(Some(position)));
    (current.map(|(_, hint)| hint), ask)
}

/// As much of one side's review as has been worked out.
#[derive(Default)]
pub struct Findings {
    pub shots: Vec<ShotReview>,
    /// How many shots the Admiral needs for the same fleet, as a stranger.
    pub admiral_shots: Option<usize>,
}

#[hook]
pub fn use_review(game: &Rc<Game>, side: Side) -> Rc<RefCell<Findings>> {
    let findings = (*use_memo(side, |_| Rc::new(RefCell::new(Findings::default())))).clone();
    let redraw = use_force_update();
    let (game, found) = (game.clone(), findings.clone());
    use_thinking(side, move |mut thinker| {
        Box::pin(async move {
            let mut add = |shot| {
                found.borrow_mut().shots.push(shot);
                redraw.force_update();
            };
            review_side(&mut thinker, &game, side, &mut add).await?;
            let admiral_shots = admiral_shots(&mut thinker, &game, side).await?;
            found.borrow_mut().admiral_shots = Some(admiral_shots);
            redraw.force_update();
            Some(())
        })
    });
    findings
}

/// Works out the accuracy of the past games that lack one, newest first.
#[hook]
pub fn use_ratings(shared: &Shared) {
    let mut history = shared.state.records().history().iter();
    let unrated = history
        .rfind(|past| past.accuracy.is_none())
        .map(|past| past.game.clone());
    let dispatch = shared.dispatch.clone();
    use_thinking(
        unrated.as_ref().map(|game| game.id()),
        move |mut thinker| {
            Box::pin(async move {
                let game = unrated?;
                let mut accuracy = [0; 2];
                for side in Side::BOTH {
                    let mut shots = Vec::new();
                    thinker.pause(0).await;
                    review_side(&mut thinker, &game, side, &mut |shot| shots.push(shot)).await?;
                    accuracy[side.index()] = analysis::percent(analysis::accuracy(&shots)?);
                }
                dispatch.emit(Action::Rate(game.id(), accuracy));
                Some(())
            })
        },
    );
}

async fn review_side(
    thinker: &mut Thinker,
    game: &Game,
    side: Side,
    add: &mut dyn FnMut(ShotReview),
) -> Option<()> {
    let known = game.battle.known_to(side);
    for index in 0..known.shots().len() {
        if let Reply::Review(shot) = thinker.ask(Request::Review(known.clone(), index)).await? {
            add(*shot);
        }
    }
    Some(())
}

async fn admiral_shots(thinker: &mut Thinker, game: &Game, side: Side) -> Option<usize> {
    let mut waters = Waters::new(*game.battle.fleet(side.other()), game.battle.options().hits);
    let stranger = Opponent {
        level: Level::Admiral,
        habits: Rc::default(),
        seed: game.id().0,
    };
    while !waters.announced().all_sunk() {
        let request = Request::Shot(stranger.clone(), waters.announced().clone());
        let Reply::Shot(cell) = thinker.ask(request).await? else {
            return None;
        };
        waters.fire(cell).ok()?;
    }
    Some(waters.announced().shots().len())
}
