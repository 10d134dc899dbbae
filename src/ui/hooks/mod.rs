//! The page's effects: saving, history, thinking, sound, focus and dragging.

mod computer;
mod dragging;
mod focus;
mod history;
mod keys;
mod painted;
mod ratings;
mod saved_state;
mod sounds;
mod surroundings;
mod thinking;

pub use computer::use_computer;
pub use dragging::{Dragging, use_dragging};
pub use focus::{BoardRef, use_board_ref, use_screen_focus};
pub use history::use_history;
pub use keys::use_keys;
pub use painted::use_painted;
pub use ratings::{use_accuracy, use_past_ratings};
pub use saved_state::{Shared, use_saved_state, use_shared};
pub use sounds::use_sounds;
pub use surroundings::use_surroundings;
pub use thinking::use_answer;
