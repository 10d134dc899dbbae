//! Everything that can happen. Time, randomness and storage reach the reducer only in here.

use super::{
    Address, Choice, DayResult, DocumentKind, GameId, Gesture, LinkAnswer, LinkFault, LiveAction,
    Mode, Route, Saved, Stamp, SyncReport, Theme,
};
use crate::{
    calendar::Day,
    rules::{BySide, Cell, Draft, Fleet},
};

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
    /// "Ready", on a form or before the daily. It brings the fleet that the computer has hidden or,
    /// between two players, one to deal to an untouched form.
    Ready(Stamp, Option<Fleet>),

    /// Begins the fleet of a day before today.
    PlayLate(Day, Stamp),

    // In a battle.
    /// "OK" on the curtain.
    Uncover,
    /// A cell is fired at or, in Salvo, marked or unmarked.
    Target(Cell),
    FireSalvo,
    /// "OK" on the pop-up.
    EndReport,
    /// The computer's or a recording's volley after so many shots. A late one is dropped.
    OpponentFires {
        game: GameId,
        after: usize,
        cells: Vec<Cell>,
    },
    ShowHints(bool),

    ReplayShot,
    SkipReplay,
    Live(LiveAction),

    // Between games.
    Abandon,
    PlayAgain,
    StopPlaying,
    /// Takes back "Stop playing".
    KeepCounting,

    // Getting about.
    Go(Route),
    /// The page's address, or a pasted link, was read.
    Open(Result<Address, LinkFault>),
    /// The answer to the question that a link has raised.
    AnswerLinkQuestion(LinkAnswer),
    /// The tab is out of sight, and may come back to another person.
    Hidden,
    /// The date where the player is.
    Today(Day),

    // Settings and records.
    SetTheme(Theme),
    SetSound(bool),
    /// The one offer of sound has been made.
    OfferSound,
    EndCount(Mode),
    ForgetHabits,
    /// Each side's skill in a past game, in percent.
    Rate(GameId, BySide<u8>),
    RateDay(DayResult),
    DeletePastGames,
    DropLinkGame(GameId),

    // Storage.
    /// Adds what a backup has.
    Restore(Box<Saved>),
    /// Gives up waiting for the release that could read this part.
    SetAside(DocumentKind),
    DismissNotices,
    DismissLinkFault,
    /// Another tab has written to storage.
    StorageChanged,
    Synced(Box<SyncReport>),
}
