//! A screen for each phase, and the review.

mod final_count;
mod game;
mod placement;
mod review;
mod turn_curtain;

pub use final_count::FinalCount;
pub use game::GameScreen;
pub use placement::PlacementForm;
pub use review::Review;
pub use turn_curtain::TurnCurtain;
