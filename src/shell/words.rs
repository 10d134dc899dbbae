//! What the player is told about backups.

use super::{
    Saved,
    backup::{self, BackupFault, WhoseGame},
};
use crate::{
    features::records::Records,
    shared::{language::say, storage::Notice},
};

pub fn where_kept() -> &'static str {
    say!(
        "Your games and scores are kept only in this browser. Safari deletes them after a week \
    without a visit, unless the game is on your Home Screen. The Home Screen app starts \
    empty: save a backup here, and restore it there."
    )
}

/// What restoring a backup adds, item by item. It is empty only if nothing changes.
pub fn additions(before: &Saved, after: &Saved) -> Vec<String> {
    let (old, new) = (&before.records, &after.records);
    let (scores, games) = scores_and_games_only_in(new, old);
    let days = after.daily.results().iter();
    let days = days.filter(|it| before.daily.result(it.day).is_none());
    let links = after.links.all().iter();
    let links = links.filter(|it| !before.links.all().contains(it));
    let (days, links) = (days.count(), links.count());
    let resumes = after.local.stage != before.local.stage && after.local.is_under_way();
    let items = [
        (scores > 0).then(|| say!("{count} high score" | "{count} high scores", count = scores)),
        (games > 0).then(|| say!("{count} past game" | "{count} past games", count = games)),
        (days > 0).then(|| {
            say!(
                "{count} daily result" | "{count} daily results",
                count = days
            )
        }),
        (links > 0).then(|| {
            say!(
                "{count} game by link" | "{count} games by link",
                count = links
            )
        }),
        (after.puzzles != before.puzzles).then(|| say!("puzzles").to_owned()),
        (new.tallies != old.tallies).then(|| say!("wins and losses").to_owned()),
        (new.habits != old.habits).then(|| say!("hiding habits").to_owned()),
        (after.progress != before.progress).then(|| say!("lessons").to_owned()),
        resumes.then(|| say!("a game in progress").to_owned()),
        (after.settings != before.settings).then(|| say!("settings").to_owned()),
    ];
    let mut items: Vec<String> = items.into_iter().flatten().collect();
    if items.is_empty() && after != before {
        items.push(say!("unfinished games and other details").to_owned());
    }
    items
}

/// How many of this browser's entries a full list would drop.
pub fn displaced(before: &Saved, after: &Saved) -> usize {
    let (scores, games) = scores_and_games_only_in(&before.records, &after.records);
    let links = before.links.all().iter();
    let links = links.filter(|it| after.links.get(it.key()).is_none());
    scores + games + links.count()
}

fn scores_and_games_only_in(one: &Records, other: &Records) -> (usize, usize) {
    let scores = one.high_scores.all().iter();
    let scores = scores.filter(|row| !other.high_scores.all().contains(row));
    let is_missing = |id| other.history().iter().all(|it| it.game.id() != id);
    let games = one.history().iter().filter(|it| is_missing(it.game.id()));
    (scores.count(), games.count())
}

/// What to ask before a backup is restored. `None` if it has nothing new.
pub fn restore_question(here: &Saved, file: &Saved) -> Option<String> {
    let after = backup::restored(here, file, WhoseGame::Browsers);
    let items = additions(here, &after);
    let adds = (!items.is_empty()).then(|| what_it_adds(&items, displaced(here, &after)));
    let clash = backup::games_clash(here, file).then(|| {
        say!("This browser and the backup each have an unfinished game. Only one can stay, and the other will not count.")
    });
    let sentences = Vec::from_iter(adds.as_deref().into_iter().chain(clash));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn what_it_adds(items: &Vec<String>, displaced: usize) -> String {
    if displaced > 0 {
        return say!(
            "This backup adds: {items}. Full lists keep the latest games and the best scores. Entries here that will make way: {displaced}.",
            items,
            displaced
        );
    }
    say!(
        "This backup adds: {items}. What is saved here stays.",
        items
    )
}

/// What to say once a backup's items have been added.
pub fn restored(items: &Vec<String>, notices: &[Notice]) -> String {
    let is_unsaved = notices
        .iter()
        .any(|it| matches!(it, Notice::CannotSave | Notice::Newer(_)));
    match items[..] {
        [] => say!("Nothing was changed.").to_owned(),
        _ if is_unsaved => {
            say!("This browser could not save the backup, so a reload will lose it. Keep the file.")
                .to_owned()
        }
        _ => say!("The backup is restored. Added: {items}.", items),
    }
}

pub fn backup_fault(fault: BackupFault) -> String {
    let cause = match fault {
        BackupFault::TooLarge => say!("That file is too big to be a Battleship backup."),
        BackupFault::NotABackup => say!("That file is not a Battleship backup."),
        BackupFault::Newer => {
            say!(
                "That backup is from a newer version of the game. Reload to update, then try again."
            )
        }
        BackupFault::Damaged => say!("That backup is damaged, so it can't be restored."),
    };
    [cause, " ", say!("Nothing was changed.")].concat()
}
