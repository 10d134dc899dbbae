//! A player's best figures, among the games without hints that are still kept.

use super::{
    PastGame,
    past_games::{Entry, entries, local_sides},
};
use crate::{
    engines::computer::Level,
    rules::Shape,
    shared::{
        coaching,
        game::{Game, PastDay},
        labels::Measure,
        language::say,
        rulebook,
    },
};

/// In a game with fewer shots than this, it is too easy to give nothing away.
const FEWEST_SHOTS_FOR_AIM: u8 = 10;

#[derive(Clone, Copy, PartialEq)]
enum Feat {
    /// The least given away, in thousandths of what the Captain would have, so that every shape compares.
    Aim,
    /// The fewest shots to sink a fleet of this named shape.
    Win(Shape),
    /// The fewest shots in a daily.
    Daily,
}

impl Feat {
    fn all() -> impl Iterator<Item = Self> {
        let wins = Shape::NAMED.map(Self::Win);
        [Self::Aim].into_iter().chain(wins).chain([Self::Daily])
    }

    fn figure(self, entry: Entry<'_>) -> Option<usize> {
        match (self, entry) {
            _ if entry.is_hinted() => None,
            (Self::Aim, _) => {
                let rating = entry
                    .rating()
                    .filter(|it| it.shots >= FEWEST_SHOTS_FOR_AIM)?;
                Some((1e3 * rating.share_of(Level::Captain)) as usize)
            }
            (Self::Daily, Entry::Daily(result, _)) => Some(result.shots.into()),
            (Self::Win(fleet), Entry::Battle(past, side)) => {
                let log = past.game.log();
                let known = log.known_to(side);
                (log.rules().shape == fleet && known.all_sunk()).then(|| known.shots().len())
            }
            (Self::Win(_), Entry::Daily(..)) | (Self::Daily, Entry::Battle(..)) => None,
        }
    }

    /// The first game to reach the best figure, that figure, and whether it beat an earlier one.
    fn best<'a>(self, entries: &[Entry<'a>]) -> Option<(Entry<'a>, usize, bool)> {
        let with_figure = |&entry| Some((entry, self.figure(entry)?));
        let figures = entries.iter().filter_map(with_figure).enumerate();
        let (earlier, (entry, figure)) = figures.min_by_key(|&(_, (_, figure))| figure)?;
        Some((entry, figure, earlier > 0))
    }
}

pub fn list(entries: &[Entry<'_>]) -> Vec<Measure> {
    let describe = |feat: Feat| {
        let (entry, mut count, _) = feat.best(entries)?;
        if feat == Feat::Aim {
            count = coaching::whole(entry.rating()?.cost()) as usize;
        }
        let shots = say!("{count} shot" | "{count} shots", count);
        let (name, figure, meaning) = match feat {
            Feat::Aim => (say!("Best aim"), shots, say!("given away")),
            Feat::Win(fleet) => (say!("Quickest win"), shots, rulebook::fleet(fleet).0),
            Feat::Daily => (say!("Best daily"), shots, ""),
        };
        Some(Measure::new(name, figure, meaning))
    };
    Feat::all().filter_map(describe).collect()
}

/// A sentence for each personal best that this game set and still holds.
pub fn set_by(game: &Game, history: &[PastGame], days: &[PastDay]) -> Vec<String> {
    let all_are_rated = history.iter().all(|past| past.ratings.is_some());
    let mut sentences = Vec::new();
    for side in local_sides(game) {
        let name = game.players().name(side);
        let entries = entries(history, days, name.as_ref());
        let name = name.filter(|_| game.players().lone_side().is_none());
        for feat in Feat::all().filter(|&feat| feat != Feat::Aim || all_are_rated) {
            if let Some((entry, _, true)) = feat.best(&entries)
                && entry.game().is_some_and(|(it, _)| it.id() == game.id())
            {
                sentences.push(match (feat, &name) {
                    (Feat::Aim, None) => say!("A personal best: the best aim yet!").to_owned(),
                    (Feat::Aim, Some(name)) => {
                        say!("A personal best for {name}: the best aim yet!", name)
                    }
                    (_, None) => say!("A personal best: the fewest shots yet!").to_owned(),
                    (_, Some(name)) => {
                        say!("A personal best for {name}: the fewest shots yet!", name)
                    }
                });
            }
        }
    }
    sentences
}
