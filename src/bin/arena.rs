//! Measures the computer opponent. See `docs/arena.md`.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    battleship::arena::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
