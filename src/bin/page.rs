//! The page's entry point.

#[cfg(target_arch = "wasm32")]
fn main() {
    // Grows the heap once, here, so that it need not grow in the middle of a render. Without this,
    // WebKit sometimes traps with "Out of bounds memory access".
    drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
    battleship::shell::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("The game runs in a browser. Start it with `trunk serve`.");
    std::process::exit(2);
}
