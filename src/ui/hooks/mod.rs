//! The page's effects: saving, thinking, sound, focus and dragging.

mod analysis;
mod computer;
mod editor;
mod focus;
mod keys;
mod painted;
mod saved_state;
mod sounds;
mod thinking;

pub use analysis::{use_hint, use_ratings, use_review};
pub use computer::{use_computer, use_ready};
pub use editor::{EditorHandle, use_editor};
pub use focus::use_heading_focus;
pub use keys::use_keys;
pub use painted::use_painted;
pub use saved_state::{Shared, use_saved_state, use_shared};
pub use sounds::use_sounds;
