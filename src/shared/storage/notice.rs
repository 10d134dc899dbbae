//! What the player should know about saving.

use super::DocumentKind;
use crate::shared::language::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    /// Some of it was damaged and set aside, and the rest is kept.
    Salvaged(DocumentKind),
    /// None of it could be read, and it was set aside.
    Unreadable(DocumentKind),
    /// It claims to be from a later release, and is left alone unless the player says otherwise.
    Newer(DocumentKind),
}

impl Notice {
    pub fn words(self) -> String {
        match self {
            Self::CannotSave => say!(
                "This browser can't save: its storage is blocked or full. You can play on, \
                 but closing the page will lose what is new."
            )
            .to_owned(),
            Self::Salvaged(it) => say!(
                "Part of {data} was damaged and has been set aside. The rest is kept.",
                data = it.title
            ),
            Self::Unreadable(it) => say!(
                "{data} could not be read. The damaged copy has been set aside.",
                data = it.title
            ),
            Self::Newer(it) => say!(
                "A newer version of the game wrote {data}, so this page won't save over that. Reload to \
                 update. If this message stays, set the data aside.",
                data = it.title
            ),
        }
    }
}
