//! Everything that can happen. Time, randomness and storage reach the reducer only in here.

use super::{
    Address, Choice, DayResult, GameId, Gesture, LinkFault, Mode, Part, Place, Saved, Stamp,
    Stored, Theme,
};
use crate::rules::{Cell, Day, Draft, Fleet};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    // On the form.
    Choose(Choice),
    TypeName(String),
    TypePlacement(String),
    /// The shuffled fleet that a form opens with.
    Deal(Fleet),
    /// The whole fleet was shuffled, cleared or restored.
    Arrange(Draft),
    Edit(Gesture),
    /// "Ready". Against the computer it brings the fleet that the computer has hidden.
    Ready(Stamp, Option<Fleet>),

    // In a battle.
    /// "OK" on the curtain.
    Uncover,
    /// A cell is fired at or, in Salvo, marked or unmarked.
    Target(Cell),
    FireSalvo,
    /// "OK" on the pop-up.
    EndReport,
    /// The computer's or a recording's volley after so many shots. A late one is dropped.
    Answer {
        game: GameId,
        after: usize,
        cells: Vec<Cell>,
    },
    ShowHints(bool),

    // Between games.
    Abandon,
    PlayAgain,
    StopPlaying,
    /// Takes back "Stop playing".
    KeepCounting,

    // Getting about.
    Go(Place),
    /// The page's address, or a pasted link, was read.
    Open(Result<Address, LinkFault>),
    /// The tab is out of sight, and may come back to other eyes.
    Hidden,
    /// The date where the player is.
    Today(Day),

    // Settings and records.
    SetTheme(Theme),
    SetSound(bool),
    EndCount(Mode),
    ForgetHabits,
    /// Each side's accuracy in a past game, in percent.
    Rate(GameId, [u8; 2]),
    RateDay(DayResult),
    DeletePastGames,
    DropLinkGame(GameId),

    // Storage.
    /// Replaces everything with a backup.
    Restore(Box<Saved>),
    /// Gives up waiting for the release that could read this part.
    SetAside(Part),
    DismissNotices,
    DismissLinkFault,
    /// Another tab has written to storage.
    StorageChanged,
    Stored(Box<Stored>),
}
