//! The page. Components draw and dispatch; no rule lives in them.

mod app;
mod browser;
mod components;
mod hooks;
mod panels;
mod screens;

/// Replaces the static frame in `index.html` with the game.
pub fn start() {
    std::panic::set_hook(Box::new(|_| browser::page::report_crash()));
    browser::double_input::guard();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
