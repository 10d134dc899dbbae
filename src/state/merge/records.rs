//! Joining records: games and scores by their id, and habits by their content.

use super::{Age, Copies, Merge};
use crate::{
    engines::computer::{Habits, Level},
    state::{GameId, Records, Scoreboard, Tally, Timestamp},
};

impl Merge for Records {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let mut records = Self::default();
        let is_shared = |&id: &GameId| copies.kept.has_counted(id) && !copies.base.has_counted(id);
        // A backup is too old to tell: only the latest ids are kept.
        let may_overlap =
            copies.age == Age::Older || copies.incoming.counted().iter().any(is_shared);
        let scoreboards = copies.map(|it| &it.scoreboard);
        records.scoreboard = join_counts(&scoreboards, if may_overlap { larger } else { sum });
        records.habits = copies.map(|it| &it.habits).merged();
        for &id in copies
            .map(Self::counted)
            .entries(PartialEq::eq, |_, _| false)
        {
            records.mark_counted(id);
        }
        let scores = copies.map(|it| it.high_scores.all());
        let scores = scores.entries(|one, other| one.stamp.id == other.stamp.id, |_, _| false);
        for score in oldest_first(scores, |it| it.stamp.date) {
            records.high_scores.enter(score.clone());
        }
        let history = copies.map(Self::history).entries(
            |one, other| one.game.id() == other.game.id(),
            |_, kept| kept.skill.is_none(),
        );
        for past in oldest_first(history, |it| it.game.stamp().date) {
            records.keep(past.clone());
        }
        records
    }
}

fn oldest_first<T>(entries: Vec<&T>, date: fn(&T) -> Timestamp) -> Vec<&T> {
    let mut sorted: Vec<&T> = Vec::new();
    for entry in entries {
        let rank = sorted.partition_point(|other| date(other).millis() <= date(entry).millis());
        sorted.insert(rank, entry);
    }
    sorted
}

impl Merge for Habits {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let [base, kept, incoming] =
            &[copies.base, copies.kept, copies.incoming].map(|it| Vec::from_iter(it.games()));
        let lists = Copies {
            base,
            kept,
            incoming,
            age: copies.age,
        };
        let games = lists
            .map(Vec::as_slice)
            .entries(PartialEq::eq, |_, _| false);
        games.into_iter().map(|&game| game.clone()).collect()
    }
}

/// `join` takes a count's base, kept and incoming values, when both copies have changed it.
fn join_counts(copies: &Copies<'_, Scoreboard>, join: fn([u32; 3]) -> u32) -> Scoreboard {
    let tally =
        |of: &dyn Fn(&Scoreboard) -> Tally| match [copies.base, copies.kept, copies.incoming]
            .map(of)
        {
            [base, changed, same] | [base, same, changed] if same == base => changed,
            all => Tally {
                wins: join(all.map(|it| it.wins)),
                losses: join(all.map(|it| it.losses)),
            },
        };
    let mut scoreboard = Scoreboard::default();
    scoreboard.against_computer = tally(&|it| it.against_computer);
    scoreboard.by_level = Level::ALL.map(|level| tally(&|it| it.against(level)));
    let rows = copies.map(Scoreboard::by_name);
    for (name, _) in rows.entries(|one, other| one.0.matches(&other.0), |_, _| false) {
        if scoreboard.tally(name) == Tally::default() {
            scoreboard.push(name.clone(), tally(&|it| it.tally(name)));
        }
    }
    scoreboard
}

/// For copies that may have counted the same games.
fn larger([_, kept, incoming]: [u32; 3]) -> u32 {
    kept.max(incoming)
}

/// For copies that have counted different games.
fn sum([base, kept, incoming]: [u32; 3]) -> u32 {
    kept.saturating_add(incoming).saturating_sub(base)
}
