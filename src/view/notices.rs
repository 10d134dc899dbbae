//! What the player is told about saving and backups.

use crate::{
    shared::language::{Term, say, term},
    state::{DocumentKind, Notice, Records, Saved},
    storage::backup::BackupFault,
};

pub fn where_kept() -> &'static str {
    say!(
        "Your games and scores are kept only in this browser. Safari deletes them after a week \
    without a visit, unless the game is on your Home Screen. The Home Screen app starts \
    empty: save a backup here, and restore it there."
    )
}

fn part(part: DocumentKind) -> Term {
    match part {
        DocumentKind::Home => term!("your saved game"),
        DocumentKind::Settings => term!("your saved settings"),
        DocumentKind::Records => term!("your saved scores and past games"),
        DocumentKind::Daily => term!("your saved daily results"),
        DocumentKind::Links => term!("your saved games by link"),
        DocumentKind::Live => term!("your saved live games"),
    }
}

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::CannotSave => say!(
            "This browser can't save: its storage is blocked or full. You can play on, \
            but closing the page will lose what is new."
        )
        .to_owned(),
        Notice::Salvaged(it) => say!(
            "Part of {data} was damaged and has been set aside. The rest is kept.",
            data = part(it)
        ),
        Notice::Unreadable(it) => say!(
            "{data} could not be read. The damaged copy has been set aside.",
            data = part(it)
        ),
        Notice::Newer(it) => say!(
            "A newer version of the game wrote {data}, so this page won't save over that. Reload to \
             update. If this message stays, set the data aside.",
            data = part(it)
        ),
    }
}

/// What restoring a backup adds, item by item. It is empty only if nothing changes.
pub fn additions(before: &Saved, after: &Saved) -> Vec<String> {
    let (old, new) = (&before.records, &after.records);
    let (scores, games) = scores_and_games_only_in(new, old);
    let days = after
        .daily
        .results()
        .iter()
        .filter(|it| before.daily.result(it.day).is_none())
        .count();
    let links = after
        .links
        .all()
        .iter()
        .filter(|it| !before.links.all().contains(it))
        .count();
    let resumes = after.home != before.home && after.home.is_under_way();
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
        (new.scoreboard != old.scoreboard).then(|| say!("wins and losses").to_owned()),
        (new.habits != old.habits).then(|| say!("hiding habits").to_owned()),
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
    let links = before
        .links
        .all()
        .iter()
        .filter(|it| after.links.get(it.key()).is_none());
    scores + games + links.count()
}

fn scores_and_games_only_in(one: &Records, other: &Records) -> (usize, usize) {
    let scores = one.high_scores.all().iter();
    let scores = scores.filter(|row| !other.high_scores.all().contains(row));
    let is_missing = |id| other.history().iter().all(|it| it.game.id() != id);
    let games = one.history().iter().filter(|it| is_missing(it.game.id()));
    (scores.count(), games.count())
}

pub fn restore_question(items: &Vec<String>, displaced: usize) -> String {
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
        [] => say!("This browser already has everything in that backup.").to_owned(),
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
