//! A screen for each phase, and the review.

mod daily_lobby;
mod final_count;
mod game;
mod placement;
mod review;
mod sending;
mod turn_curtain;

pub use daily_lobby::DailyLobby;
pub use final_count::FinalCount;
pub use game::game_screen;
pub use placement::PlacementForm;
pub use review::ReviewScreen;
pub use sending::Sending;
pub use turn_curtain::TurnCurtain;
