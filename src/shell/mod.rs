//! What joins the features: the root reducer, the routes, saving and the front page.

mod autosave;
pub mod backup;
mod front;
mod reducer;
mod route;
mod saved;
#[cfg(target_arch = "wasm32")]
mod screens;
mod state;
pub mod words;

#[cfg(target_arch = "wasm32")]
pub use self::screens::start;
pub use self::{autosave::*, front::*, reducer::*, route::*, saved::*, state::*};
