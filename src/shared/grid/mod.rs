//! A grid, as a value and as it is drawn.

#[cfg(target_arch = "wasm32")]
mod screens;
mod view;

#[cfg(target_arch = "wasm32")]
pub use self::screens::*;
pub use self::view::*;
