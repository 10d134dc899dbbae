//! What a solved puzzle took, and the way on.

use std::rc::Rc;

use yew::prelude::*;

use super::PuzzlesHandle;
use crate::{
    features::puzzles::{PuzzleAction, PuzzleAttempt, words},
    shared::{
        browser::{chance, history, input_guard, page},
        labels,
        language::say,
        link::{Address, PuzzleAddress},
        play::{Cue, sound},
        widgets::{SendBox, button, use_language},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub attempt: Rc<PuzzleAttempt>,
    pub puzzles: PuzzlesHandle,
    /// Whether it was solved just now, and not before it came on show.
    pub is_news: bool,
}

#[component]
pub fn PuzzleResult(props: &Props) -> Html {
    use_language();
    let (attempt, heading, is_news) = (&props.attempt, use_node_ref(), props.is_news);
    let has_sound = props.puzzles.has_sound;
    use_effect_with(heading.clone(), move |heading| {
        if is_news {
            // Next has taken the place of Hint.
            input_guard::begin_step();
            page::focus(heading);
        }
        if is_news && has_sound {
            sound(Cue::Victory);
        }
    });
    let streak = props.puzzles.state.saved.streak(props.puzzles.today);
    let address = history::url_of(&Address::Puzzles(PuzzleAddress::Today));
    let (size, level) = attempt.next_kind();
    let go = props.puzzles.go();
    let next = go.reform(move |_| PuzzleAction::New(size, level, chance::fresh_seed()));
    html! {
        <div class="aside result">
            <div class="banner won">
                <h2 ref={heading} tabindex="-1">{ words::solved(attempt.spent) }</h2>
                <p>
                    { words::hints_used(attempt.spent) }
                    if attempt.day.is_some() && streak > 0 {
                        { " · " }{ labels::streak(streak) }
                    }
                </p>
            </div>
            <div class="buttons next">{ button("button primary", say!("Next", context = "puzzle"), next) }</div>
            if let Some(text) = words::text_to_share(attempt, streak, &address) {
                <SendBox label={say!("Text to share")} {text} />
            }
        </div>
    }
}
