//! Games "in our own time", which go by three links.

mod games;
mod reducer;
mod saved;
mod viewed;

pub use self::{games::*, viewed::*};
