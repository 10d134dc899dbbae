//! The page's entry point.

#[cfg(target_arch = "wasm32")]
fn main() {
    battleship::ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("The game runs in a browser. Start it with `trunk serve`.");
    std::process::exit(2);
}
