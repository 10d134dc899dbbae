//! The way from How to play to each lesson.

use yew::prelude::*;

use crate::{
    engines::coach::Topic,
    features::review::{ReviewAction, practice},
    shared::{
        language::say,
        widgets::{Dispatch, button},
    },
};

pub fn lessons(dispatch: &Callback<ReviewAction>) -> Html {
    let opener = |topic| {
        let open = ReviewAction::Practise(Some(practice::lesson_start(topic)));
        button(
            "button minor",
            practice::lesson_title(topic),
            dispatch.on_click(open),
        )
    };
    html! {
        <>
            <h3>{ say!("Five short lessons") }</h3>
            <div class="buttons lessons">{ for Topic::ALL.map(opener) }</div>
        </>
    }
}
