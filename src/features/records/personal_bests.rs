//! A player's best figures, among the games without hints that are still kept.

use super::{
    PastGame,
    past_games::{Entry, entries, local_sides},
};
use crate::{
    rules::Shape,
    shared::{
        game::{Game, PastDay},
        labels::Measure,
        language::say,
        rulebook,
    },
};

/// In a game with fewer shots than this, a high skill is too easy to get.
const FEWEST_SHOTS_FOR_SKILL: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Feat {
    Skill,
    /// The fewest shots to sink a fleet of this named shape.
    Win(Shape),
    /// The fewest shots in a daily.
    Daily,
}

impl Feat {
    fn all() -> impl Iterator<Item = Self> {
        let wins = Shape::NAMED.map(Self::Win);
        [Self::Skill].into_iter().chain(wins).chain([Self::Daily])
    }

    fn figure(self, entry: Entry<'_>) -> Option<usize> {
        match (self, entry) {
            _ if entry.is_hinted() => None,
            (Self::Skill, Entry::Daily(..)) => entry.skill().map(usize::from),
            (Self::Daily, Entry::Daily(result, _)) => Some(result.shots.into()),
            (Self::Skill, Entry::Battle(past, side)) => {
                let shots = past.game.log().known_to(side).shots().len();
                let skill = entry.skill().filter(|_| shots >= FEWEST_SHOTS_FOR_SKILL);
                skill.map(usize::from)
            }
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
        let mut best = None;
        for &entry in entries {
            let beats = |new, old| {
                if self == Self::Skill {
                    new > old
                } else {
                    new < old
                }
            };
            if let Some(figure) = self.figure(entry)
                && best.is_none_or(|(_, old, _)| beats(figure, old))
            {
                best = Some((entry, figure, best.is_some()));
            }
        }
        best
    }
}

pub fn list(entries: &[Entry<'_>]) -> Vec<Measure> {
    let describe = |feat: Feat| {
        let (_, count, _) = feat.best(entries)?;
        let shots = say!("{count} shot" | "{count} shots", count);
        let (name, figure, meaning) = match feat {
            Feat::Skill => (say!("Best skill"), say!("{percent}%", percent = count), ""),
            Feat::Win(fleet) => (say!("Quickest win"), shots, rulebook::fleet(fleet).0),
            Feat::Daily => (say!("Best daily"), shots, ""),
        };
        Some(Measure::new(name, figure, meaning))
    };
    Feat::all().filter_map(describe).collect()
}

/// A sentence for each personal best that this game set and still holds.
pub fn set_by(game: &Game, history: &[PastGame], days: &[PastDay]) -> Vec<String> {
    let all_are_rated = history.iter().all(|past| past.skill.is_some());
    let mut sentences = Vec::new();
    for side in local_sides(game) {
        let name = game.players().name(side);
        let entries = entries(history, days, name.as_ref());
        let name = name.filter(|_| game.players().lone_side().is_none());
        for feat in Feat::all().filter(|&feat| feat != Feat::Skill || all_are_rated) {
            if let Some((entry, figure, true)) = feat.best(&entries)
                && entry.game().is_some_and(|(it, _)| it.id() == game.id())
            {
                sentences.push(match (feat, &name) {
                    (Feat::Skill, None) => say!("A personal best: {figure}% skill!", figure),
                    (Feat::Skill, Some(name)) => {
                        say!("A personal best for {name}: {figure}% skill!", name, figure)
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
