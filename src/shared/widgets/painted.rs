//! Lets something wait until the rest of the page is on the screen.

use yew::prelude::*;

use crate::shared::browser::clock;

/// Whether so long has passed since the component was first painted with `news`.
#[hook]
pub fn use_painted<T: Clone + PartialEq + 'static>(news: T, millis: u32) -> bool {
    let painted = use_state_eq(|| None);
    let is_painted = painted.as_ref() == Some(&news);
    use_effect_with(news, move |news| {
        let news = news.clone();
        clock::after_paint(millis, move || painted.set(Some(news)));
    });
    is_painted
}
