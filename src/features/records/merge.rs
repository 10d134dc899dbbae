//! Joining records: games, scores and counts by the games' ids, and habits by their content.

use super::{CountedGame, Records};
use crate::{
    engines::computer::{Habits, Level},
    shared::{
        game::Stamp,
        scores::{Tallies, Tally, TallyRow},
        storage::{Copies, Merge},
    },
};

impl Merge for Records {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let mut records = Self {
            tallies: join_tallies(copies),
            habits: copies.map(|it| &it.habits).merged(),
            ..Self::default()
        };
        let counted = copies.map(|it| it.counted.all());
        for game in counted.entries(|one, other| one.id == other.id, |_, _| false) {
            records.counted.add(game.clone());
        }
        let scores = copies.map(|it| it.high_scores.all());
        let mut scores = scores.entries(|one, other| one.stamp.id == other.stamp.id, |_, _| false);
        scores.sort_by_key(|it| it.stamp.date);
        for score in scores {
            records.high_scores.enter(score.clone());
        }
        let mut history = copies.map(Self::history).entries(
            |one, other| one.game.id() == other.game.id(),
            |_, kept| kept.ratings.is_none(),
        );
        history.sort_by_key(|it| it.game.stamp().date);
        for past in history {
            records.keep(past.clone());
        }
        records
    }
}

impl Merge for Habits {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let games = copies.map(Self::games).entries(PartialEq::eq, |_, _| false);
        games.into_iter().cloned().collect()
    }
}

/// A count that both copies have changed is one copy's, with the games that only the other has.
fn join_tallies(copies: &Copies<'_, Records>) -> Tallies {
    let only_kept = counted_only_in(copies.kept, copies.incoming);
    let only_incoming = counted_only_in(copies.incoming, copies.kept);
    let join = |count: &dyn Fn(&Tallies) -> Tally| {
        match [copies.base, copies.kept, copies.incoming].map(|it| count(&it.tallies)) {
            [base, changed, same] | [base, same, changed] if same == base => changed,
            // A copy's count may have been ended since some of its games.
            [_, kept, incoming] => (kept + count(&only_incoming).at_most(incoming))
                .at_least(incoming + count(&only_kept).at_most(kept)),
        }
    };
    let mut tallies = Tallies::default();
    tallies.against_computer = join(&|it| it.against_computer);
    tallies.by_level = Level::ALL.map(|level| join(&|it| it.against(level)));
    let rows = copies.map(|it| it.tallies.by_name());
    for (name, _) in rows.entries(|one, other| one.0.matches(&other.0), |_, _| false) {
        if tallies.tally(name) == Tally::default() {
            let tally = join(&|it| it.tally(name));
            tallies.push(TallyRow::new(Some(name.clone()), tally));
        }
    }
    tallies
}

/// The count of the games that `other` has surely not counted.
fn counted_only_in(one: &Records, other: &Records) -> Tallies {
    let is_new =
        |&&CountedGame { id, date, .. }: &&CountedGame| !other.may_have_counted(Stamp { id, date });
    let games = one.counted.all();
    let lists_its_games = one.counted.is_complete() && !games.is_empty();
    if lists_its_games && games.iter().all(|game| is_new(&game)) {
        // This has the results that were not kept beside their ids, too.
        return one.tallies.clone();
    }
    let mut tallies = Tallies::default();
    let results = games.iter().filter(is_new).flat_map(|it| &it.result);
    results.for_each(|result| tallies.count(result));
    tallies
}
