//! The way from How to play to each lesson.

use yew::prelude::*;

use crate::{
    engines::coach::Topic,
    shared::language::say,
    ui::{components::controls::button, hooks::AppHandle},
    view::review::practice,
};

pub fn lessons(app: &AppHandle) -> Html {
    let opener = |topic| {
        let open = app.with_practice(Some(practice::lesson_start(topic)));
        button(
            "button minor",
            practice::lesson_title(topic),
            app.on_click(open),
        )
    };
    html! {
        <>
            <h3>{ say!("Five short lessons") }</h3>
            <div class="buttons lessons">{ for Topic::ALL.map(opener) }</div>
        </>
    }
}
