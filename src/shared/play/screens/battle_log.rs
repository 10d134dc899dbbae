//! Every shot so far. It is also the one live region that announces them.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    rules::Shot,
    shared::{
        game::{Game, Viewer},
        language::{Argument, Slot, say},
        play::Narrator,
        widgets::{Disclosure, use_language},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub viewer: Viewer,
}

/// Where there is no room, the style sheet folds it behind its button, still announcing.
#[component]
pub fn BattleLog(Props { game, viewer }: &Props) -> Html {
    use_language();
    let (narrator, fired) = (Narrator::of(game, *viewer), game.log().shots());
    html! {
        <Disclosure class="log" label={Html::from(say!("Log"))}>
            <div class={classes!("card", fired.is_empty().then_some("empty"))} role="log" aria-label={say!("Battle log")} tabindex="0">
                <p class="eyebrow" aria-hidden="true">{ say!("Battle log") }</p>
                <ol>{ for fired.iter().enumerate().map(|(number, &shot)| entry(narrator, number, shot)) }</ol>
            </div>
        </Disclosure>
    }
}

fn entry(narrator: Narrator<'_>, number: usize, shot: Shot) -> Html {
    // The key keeps old entries' nodes as they are, so that only a new one is announced.
    html! {
        <li key={number} class={shot.announcement.is_hit().then_some("struck")}>
            <b>{ shot.cell.words(Slot::ALONE) + " " }</b>
            <span>{ narrator.report(shot) }</span>
        </li>
    }
}
