//! Everything that can happen. Time, randomness and storage reach the reducer only in here.

use std::rc::Rc;

use super::{Choice, GameId, Progress, Records, Settings, Stamp, Theme};
use crate::rules::{Cell, Draft, Fleet};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Choose(Choice),
    TypeName(String),
    TypePlacement(String),
    /// The whole fleet was shuffled, cleared or restored.
    Arrange(Draft),
    /// One ship was moved by hand, giving this draft.
    MoveShip(Draft),
    /// "Ready", from either of two players.
    Ready(Stamp),
    /// "Ready" against the computer, which has hidden this fleet.
    Challenge(Stamp, Fleet),
    /// "OK" on the curtain or the cover.
    Uncover,
    /// The game is going out of sight, and may come back to other eyes.
    Cover,
    Fire(Cell),
    /// "OK" on a shot's pop-up.
    EndTurn,
    /// The computer's answer to the first `after` shots of a game. A late one is dropped.
    Reply {
        game: GameId,
        after: usize,
        cell: Cell,
    },
    TakeHint,
    Abandon,
    PlayAgain,
    StopPlaying,
    SetTheme(Theme),
    SetSound(bool),
    ForgetHabits,
    /// Each side's accuracy in a past game, in percent.
    Rate(GameId, [u8; 2]),
    DeletePastGames,
    DismissNotices,
    /// Another tab has written to storage.
    StorageChanged,
    Stored(Box<Stored>),
}

/// The outcome of a visit to storage. A part is present only if storage had something newer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub progress: Option<Progress>,
    pub settings: Option<Settings>,
    pub records: Option<Rc<Records>>,
    /// How many of the unsaved changes are dealt with.
    pub settled: usize,
    pub notices: Vec<Notice>,
}

/// Something about saving that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    DamagedGame,
    DamagedRecords,
    DamagedSettings,
    NewerVersion,
}
