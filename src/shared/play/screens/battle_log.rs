//! Every shot so far. It is also the one live region that announces them.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    rules::{Shape, Shot},
    shared::{
        game::{Game, Players, Viewer},
        language::{Argument, Slot, say},
        play::Narrator,
        widgets::{Disclosure, use_language},
    },
};

/// A shot renders only the last batch of entries again, however long the game is.
const BATCH: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub viewer: Viewer,
}

/// Where there is no room, the style sheet folds it behind its button, still announcing.
#[component]
pub fn BattleLog(Props { game, viewer }: &Props) -> Html {
    use_language();
    let (fired, shape) = (game.log().shots(), game.log().rules().shape);
    html! {
        <Disclosure class="log" label={Html::from(say!("Log"))}>
            <div class={classes!("card", fired.is_empty().then_some("empty"))} role="log" aria-label={say!("Battle log")} tabindex="0">
                <p class="eyebrow" aria-hidden="true">{ say!("Battle log") }</p>
                <ol>
                    for (key, shots) in fired.chunks(BATCH).enumerate() {
                        <Entries {key} shots={shots.to_vec()} players={game.players().clone()} viewer={*viewer} {shape} />
                    }
                </ol>
            </div>
        </Disclosure>
    }
}

#[derive(Properties, PartialEq)]
struct EntriesProps {
    shots: Vec<Shot>,
    players: Players,
    viewer: Viewer,
    shape: Shape,
}

#[component]
fn Entries(props: &EntriesProps) -> Html {
    use_language();
    let narrator = Narrator {
        players: &props.players,
        viewer: props.viewer,
        shape: props.shape,
    };
    // The keys keep old entries' nodes as they are, so that only a new one is announced.
    html! {
        for (number, &shot) in props.shots.iter().enumerate() {
            <li key={number} class={shot.announcement.is_hit().then_some("struck")}>
                <b>{ shot.cell.words(Slot::ALONE) + " " }</b>
                <span>{ narrator.report(shot) }</span>
            </li>
        }
    }
}
