//! One file with every document in it, and adding that to what a browser has.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Saved;
use crate::{
    features::local::Stage,
    shared::storage::{Age, Copies, Decoded, Document, Header, decode, encode, readable_fields},
};

/// Room for every document at its largest. A longer file need not be read to be refused.
pub const MAX_BYTES: usize = 4 << 20;

/// Of the file's own layout. The documents in it have theirs.
const VERSION: u32 = 2;
/// Tells a backup from any other JSON.
const MARK: &str = "battleship";

/// Why a file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupFault {
    TooLarge,
    NotABackup,
    /// A later release wrote it.
    Newer,
    Damaged,
}

/// Which unfinished game stands, where a browser and a backup each have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhoseGame {
    Browsers,
    Backups,
}

/// It has no live games: going on from an old copy would look like cheating.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct BackupFile {
    version: u32,
    backup: String,
    game: Option<Box<RawValue>>,
    settings: Option<Box<RawValue>>,
    records: Option<Box<RawValue>>,
    /// Older backups have none.
    practice: Option<Box<RawValue>>,
    daily: Option<Box<RawValue>>,
    links: Option<Box<RawValue>>,
    /// Older backups have none.
    puzzles: Option<Box<RawValue>>,
}

/// `None` if a document is too large to be read back.
pub fn write(saved: &Saved) -> Option<String> {
    let file = BackupFile {
        version: VERSION,
        backup: MARK.to_owned(),
        game: Some(encoded(&saved.local)?),
        settings: Some(encoded(&saved.settings)?),
        records: Some(encoded(&saved.records)?),
        practice: Some(encoded(&saved.progress)?),
        daily: Some(encoded(&saved.daily)?),
        links: Some(encoded(&saved.links)?),
        puzzles: Some(encoded(&saved.puzzles)?),
    };
    Some(serde_json::to_string(&file).ok()? + "\n")
}

/// # Errors
/// Unless all of it can be read, so that nobody takes half a backup for the whole.
pub fn read(text: &str) -> Result<Saved, BackupFault> {
    if text.len() > MAX_BYTES {
        return Err(BackupFault::TooLarge);
    }
    // An editor may have added a byte order mark.
    let text = text.trim_start_matches('\u{feff}');
    let intact = serde_json::from_str::<BackupFile>(text).ok();
    let is_intact = intact.is_some();
    let file = intact.unwrap_or_else(|| readable_fields(text));
    match file.version {
        _ if file.backup != MARK => Err(BackupFault::NotABackup),
        version if version > VERSION => Err(BackupFault::Newer),
        1.. if is_intact => Ok(Saved {
            local: decoded(file.game)?,
            settings: decoded(file.settings)?,
            records: decoded(file.records)?,
            progress: decoded_if_present(file.practice)?,
            daily: decoded(file.daily)?,
            links: decoded(file.links)?,
            puzzles: decoded_if_present(file.puzzles)?,
            live: Rc::default(),
        }),
        _ => Err(BackupFault::Damaged),
    }
}

fn encoded(document: &impl Document) -> Option<Box<RawValue>> {
    RawValue::from_string(encode(document, 0)?).ok()
}

fn decoded<T: Document>(json: Option<Box<RawValue>>) -> Result<T, BackupFault> {
    let json = json.ok_or(BackupFault::Damaged)?;
    let version = Header::of(json.get()).version;
    if version > T::VERSION {
        return Err(BackupFault::Newer);
    }
    match decode(json.get(), version) {
        Decoded::Whole(document) => Ok(document),
        Decoded::Salvaged(_) | Decoded::Unreadable => Err(BackupFault::Damaged),
    }
}

fn decoded_if_present<T: Document>(json: Option<Box<RawValue>>) -> Result<T, BackupFault> {
    json.map_or(Ok(T::default()), |json| decoded(Some(json)))
}

/// Whether the player has to say whose unfinished game stands.
pub fn games_clash(here: &Saved, backup: &Saved) -> bool {
    let same_game = here.local.game().zip(backup.local.game());
    let is_behind = same_game.is_some_and(|(here, backup)| here.continues(backup));
    let differs = here.local.stage != backup.local.stage && !is_behind;
    differs && here.local.is_under_way() && has_game_to_resume(here, backup)
}

fn has_game_to_resume(here: &Saved, backup: &Saved) -> bool {
    let game = backup.local.game();
    backup.local.is_under_way() && !game.is_some_and(|it| here.records.has_counted(it.id()))
}

/// What a browser has, with whatever a backup adds. Its settings stay, if it has any.
pub fn restored(here: &Saved, backup: &Saved, whose: WhoseGame) -> Saved {
    let empty = Saved::default();
    let copies = Copies {
        base: &empty,
        kept: here,
        incoming: backup,
        age: Age::Older,
    };
    let has_room = !here.local.is_under_way() || whose == WhoseGame::Backups;
    let mut local = here.local.clone();
    let fills_a_gap = local.stage == Stage::NoGame && !backup.local.is_under_way();
    if fills_a_gap || (has_room && has_game_to_resume(here, backup)) {
        local.stage = backup.local.stage.clone();
    }
    if local.form == empty.local.form {
        local.form = backup.local.form.clone();
    }
    // The mode decides whether a fleet on the form is a secret.
    let has_settings = here.settings != empty.settings || here.local.form.has_a_typed_fleet();
    Saved {
        local,
        settings: if has_settings { here } else { backup }.settings,
        records: copies.map(|it| &it.records).merged(),
        progress: copies.map(|it| &it.progress).merged(),
        daily: copies.map(|it| &it.daily).merged(),
        links: copies.map(|it| &it.links).merged(),
        puzzles: copies.map(|it| &it.puzzles).merged(),
        live: here.live.clone(),
    }
}
