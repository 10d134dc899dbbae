//! The way from How to play to each lesson, with the marks so far.

use yew::prelude::*;

use crate::{
    engines::coach::Lesson,
    features::review::{Course, Progress, tally},
    shared::{
        coaching,
        language::say,
        navigation::Destination,
        widgets::{Dispatch, Shell, button},
    },
};

pub fn lessons(progress: &Progress, shell: &Shell) -> Html {
    let row = |lesson| {
        let open = shell.show.on_click(Destination::Lesson(lesson));
        html! {
            <li>
                { button("button minor", coaching::lesson(lesson), open) }
                if let Some(mark) = progress.mark(Course::Lesson(lesson)) {
                    <span class={classes!("quiet", "small", mark.is_full().then_some("full"))}>{ tally(mark) }</span>
                }
            </li>
        }
    };
    html! {
        <>
            <h3>{ say!("Five short lessons") }</h3>
            <ul class="lessons">{ for Lesson::ALL.map(row) }</ul>
        </>
    }
}
