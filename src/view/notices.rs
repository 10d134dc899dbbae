//! What the player is told about saving and backups.

use super::words;
use crate::{state::{Notice, Part, Saved}, storage::backup::BackupFault};

pub const WHERE_KEPT: &str = "Your games and scores are kept only in this browser. Safari deletes them \
    after a week without a visit, unless the game is on your Home Screen.";

fn part(part: Part) -> &'static str {
    match part {
        Part::Game => "saved game",
        Part::Settings => "saved settings",
        Part::Records => "saved scores and past games",
        Part::Daily => "saved daily results",
        Part::Links => "saved games by link",
    }
}

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::CannotSave => "This browser can't save: its storage is blocked or full. You can play on, \
            but closing the page will lose what is new."
            .to_owned(),
        Notice::Salvaged(it) => {
            format!("Part of your {} was damaged and has been set aside. The rest is kept.", part(it))
        }
        Notice::Unreadable(it) => {
            format!("Your {} could not be read. The damaged copy has been set aside.", part(it))
        }
        Notice::Newer(it) => format!(
            "A newer version of the game wrote your {}, so this page won't save over that. Reload to \
             update. If this message stays, set the data aside.",
            part(it)
        ),
    }
}

/// What a backup holds, and what restoring it costs.
pub fn restore_question(backup: &Saved) -> String {
    format!(
        "This backup has {}, {}, {} and {} by link. Restoring it replaces everything saved here.",
        words::count(backup.records.high_scores.all().count(), "high score"),
        words::count(backup.records.history().len(), "past game"),
        words::count(backup.daily.results().len(), "daily result"),
        words::count(backup.links.all().len(), "game"),
    )
}

pub fn backup_fault(fault: BackupFault) -> String {
    let cause = match fault {
        BackupFault::TooLarge => "That file is too big to be a Battleship backup.",
        BackupFault::NotABackup => "That file is not a Battleship backup.",
        BackupFault::Newer => "That backup is from a newer version of the game. Reload to update, then try again.",
        BackupFault::Damaged => "That backup is damaged, so it can't be restored.",
    };
    format!("{cause} Nothing was changed.")
}
