//! The page. Components draw and dispatch; no rule lives in them.

mod app;
mod backup_panel;
mod ending;
mod focus;
mod front_page;
mod header;
mod history;
mod how_to_play;
mod notices;
mod panels;
mod screen;
mod store;
mod surroundings;
mod worker_notice;

use crate::shared::browser::{self, clock, input_guard, local_storage, page};

/// Replaces the static frame in `index.html` with the game.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| page::report_crash(&panic.to_string())));
    input_guard::guard();
    browser::language::follow();
    clock::after_paint(0, local_storage::ask_to_persist);
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
