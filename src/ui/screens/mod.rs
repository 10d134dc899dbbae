//! A screen for each phase, and the review.

mod daily_lobby;
mod final_count;
mod game;
mod placement;
mod review;
mod sending;
mod turn_curtain;

pub use daily_lobby::daily_lobby;
pub use final_count::final_count;
pub use game::game_screen;
pub use placement::PlacementForm;
pub use review::ReviewScreen;
pub use sending::sending;
pub use turn_curtain::TurnCurtain;
