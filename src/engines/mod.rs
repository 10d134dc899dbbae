//! What takes reasoning and no page: engines give reasons, and features give words.

pub mod coach;
pub mod computer;
pub mod live;
pub mod puzzle;
