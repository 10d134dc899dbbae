//! What each lesson gains against the Admiral, with five ships.

use rand::RngExt;

use crate::{
    arena::{Arena, CLASSIC, Sample, Shooter, Style, Table},
    engines::{
        coach::Lesson,
        computer::{self, Habits, Level, ObservedGame, random::Rng},
    },
};

const GAMES: usize = 600;
/// How many games the Admiral has with one hider, learning as it goes.
const RUN: usize = 12;

pub fn table(arena: &Arena) -> Table {
    let mut table =
        Table::new("Shots to sink the Admiral's fleet or, for hiding, that the Admiral needs");
    let mut compare = |name: &str, without: &Sample, with: &Sample| {
        table.add("lesson", name);
        table.add("without", format!("{without:.1}"));
        table.add("with", format!("{with:.1}"));
    };
    let stranger = Habits::default();
    let shots = |lessons| {
        let game = |rng: &mut Rng| {
            let fleet = computer::hide_fleet(Level::Admiral, CLASSIC, &stranger, rng.random());
            let game = Shooter::Taught(lessons).sink(fleet, CLASSIC, 1, &stranger, rng.random());
            game.volleys.len() as f64
        };
        Sample::from_iter(arena.each(format!("{lessons} lessons"), GAMES, game))
    };
    let mut without = shots(0);
    let on_firing = Lesson::ALL.into_iter().filter(|&it| it != Lesson::Hide);
    for (lesson, taught) in on_firing.zip(1..) {
        let with = shots(taught);
        compare(&format!("{lesson:?}"), &without, &with);
        without = with;
    }
    for (name, run, every) in [
        ("Hide, in a first game", 1, 1),
        ("Hide, in one game of three", RUN, 3),
        ("Hide, in every game", RUN, 1),
    ] {
        let [without, with] = [Style::People, Style::Decoy].map(|it| hiding(arena, it, run, every));
        compare(name, &without, &with);
    }
    table
}

/// The Admiral's shots in the games with a fleet in this `style`, which is one in `every` so many.
/// The others are hidden as people do.
fn hiding(arena: &Arena, style: Style, run: usize, every: usize) -> Sample {
    let runs = arena.each(style.to_string(), GAMES * every / run, |rng| {
        let (mut habits, mut shots) = (Habits::default(), Vec::new());
        for game in 1..=run {
            let counts = game % every == 0;
            let fleet = if counts { style } else { Style::People }.fleet(CLASSIC, rng);
            if counts {
                let game = Shooter::ADMIRAL.sink(fleet, CLASSIC, 1, &habits, rng.random());
                shots.push(game.volleys.len() as f64);
            }
            habits.learn(ObservedGame::new(CLASSIC, fleet, Vec::new()));
        }
        shots
    });
    runs.into_iter().flatten().collect()
}
