//! Joining two tabs' dailies and games by link, entry by entry.

use crate::state::{Daily, Game, LinkGame, LinkGames, Stage};

pub trait Merge {
    /// Makes in `theirs` the changes that have been made here since `base`.
    fn merge_into(&self, theirs: &mut Self, base: &Self);
}

impl Merge for Daily {
    fn merge_into(&self, theirs: &mut Self, base: &Self) {
        for game in self.games().iter().filter(|it| !base.games().contains(it)) {
            let is_ahead = |day| match theirs.game(day) {
                _ if theirs.result(day).is_some() => false,
                Some(other) => progress(game) > progress(other),
                None => true,
            };
            if game.players().day().is_some_and(is_ahead) {
                theirs.put(game.clone());
            }
        }
        for &result in self.results() {
            if base.result(result.day) != Some(result) {
                theirs.count(result);
            }
        }
    }
}

impl Merge for LinkGames {
    fn merge_into(&self, theirs: &mut Self, base: &Self) {
        for dropped in base.all().iter().filter(|it| self.get(it.key()).is_none()) {
            theirs.remove(dropped.key());
        }
        for entry in self.all().iter().filter(|it| !base.all().contains(it)) {
            let takes_its_place = match (base.get(entry.key()), theirs.get(entry.key())) {
                (None, None) => true,
                // The other tab has dropped it.
                (Some(_), None) => false,
                (before, Some(other)) => before == Some(other) || stage(entry) > stage(other),
            };
            if takes_its_place {
                theirs.put(entry.clone());
            }
        }
    }
}

/// Orders two moments of one game. No end is ahead of another, so the first to be saved stands.
fn progress(game: &Game) -> usize {
    if game.battle().is_over() {
        usize::MAX
    } else {
        game.battle().shot_count()
    }
}

fn stage(entry: &LinkGame) -> (u8, usize) {
    match entry.stage() {
        Stage::Invited | Stage::Hiding(_) => (0, 0),
        Stage::Firing { game, .. } => (1, progress(game)),
        Stage::Battle(game) => (2, progress(game)),
    }
}
