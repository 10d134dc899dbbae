//! Random actions, whether or not they fit, with a reload after every one.

use battleship::{
    ai::Level,
    rules::{Cell, Fleet, FleetKind, Hits, Side, Touching},
    state::{Action, Choice, Mode, Phase, Progress, State, Theme},
    storage::MemoryStore,
};
use proptest::prelude::*;
use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::support::{Tab, rng, scripted_shot, seeded, stamp};

fn random_action(state: &State, rng: &mut impl Rng) -> Action {
    let kind = *[FleetKind::Three, FleetKind::Five].choose(rng).unwrap();
    let (fleet, stamp) = (
        Fleet::random(kind, Touching::Allowed, rng),
        stamp(rng.random()),
    );
    let game = state.phase().game();
    let unfinished = game.as_ref().filter(|game| game.battle.winner().is_none());
    let cell = match unfinished {
        // Mostly hits, so that games end.
        Some(game) if rng.random_bool(0.8) => scripted_shot(&game.battle, game.battle.turn(), 0),
        _ => Cell::from_index(rng.random_range(0..100)).unwrap(),
    };
    let (game, after) = game.map_or((stamp.id, 0), |game| (game.id(), game.battle.shot_count()));
    let text = ["", "Alice", "alice", "\"version\":9\n😀\\", "A:A1-A5"]
        .choose(rng)
        .unwrap()
        .to_string();
    let common = [
        Action::Arrange(*fleet.as_draft()),
        Action::Ready(stamp),
        Action::Challenge(stamp, fleet),
        Action::Uncover,
        Action::Fire(cell),
        Action::EndTurn,
        Action::Reply { game, after, cell },
        Action::PlayAgain,
    ];
    let rare = [
        Action::Choose(Choice::Mode(
            *[Mode::TwoPlayers, Mode::Computer].choose(rng).unwrap(),
        )),
        Action::Choose(Choice::Fleet(kind)),
        Action::Choose(Choice::Hits(
            *[Hits::Named, Hits::Unnamed].choose(rng).unwrap(),
        )),
        Action::Choose(Choice::Level(*Level::ALL.choose(rng).unwrap())),
        Action::TypeName(text.clone()),
        Action::TypePlacement(text),
        Action::MoveShip(*fleet.as_draft()),
        Action::Cover,
        Action::TakeHint,
        Action::StopPlaying,
        Action::SetTheme(Theme::Dark),
        Action::SetSound(rng.random()),
        Action::Rate(game, rng.random()),
        Action::StorageChanged,
    ];
    let drastic = [
        Action::Abandon,
        Action::ForgetHabits,
        Action::DeletePastGames,
    ];
    let choices = match rng.random_range(0..400) {
        0 => &drastic[..],
        1..120 => &rare,
        _ => &common,
    };
    choices.choose(rng).unwrap().clone()
}

fn phase_fits_its_game(state: &State) -> bool {
    let Some(game) = state.phase().game() else {
        return true;
    };
    let (solo, turn) = (game.mode() == Mode::Computer, game.battle.turn());
    let over = game.battle.winner().is_some();
    let fits = match state.phase() {
        Phase::Curtain(_) => !solo && !over,
        Phase::Aiming { .. } => !over && (!solo || turn == Side::First),
        Phase::Reporting(_) => !solo && game.battle.shot_count() > 0,
        Phase::Replying(_) => solo && !over && turn == Side::Second,
        _ => over,
    };
    fits && over == state.records().has_counted(game.id()) && (solo || !game.hinted)
}

fn shows_a_secret(state: &State) -> bool {
    match (state.phase(), state.phase().progress()) {
        (Phase::Placing(setup), _) => {
            setup.mode(state.settings()) == Mode::TwoPlayers && !setup.placement.is_empty()
        }
        (Phase::Aiming { .. } | Phase::Reporting(_), Progress::Game(game)) => {
            game.mode() == Mode::TwoPlayers
        }
        _ => false,
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_sequence_breaks_the_state_and_every_moment_survives_a_reload(seed: u64) {
        let (store, rng) = (MemoryStore::default(), &mut rng(seed));
        let mut tab = Tab::open(&store);
        while tab.state.records().counted().len() < 4 {
            if !tab.send(random_action(&tab.state, rng)) {
                continue;
            }
            prop_assert!(phase_fits_its_game(&tab.state), "{:?}", tab.state.phase());
            let saved = store.contents();
            let reloaded = Tab::open(&store).state;
            prop_assert_eq!(reloaded.phase().progress(), tab.state.phase().progress());
            prop_assert_eq!(reloaded.settings(), tab.state.settings());
            prop_assert_eq!(reloaded.records(), tab.state.records());
            prop_assert!(phase_fits_its_game(&reloaded) && !shows_a_secret(&reloaded));
            prop_assert_eq!(reloaded.notices(), []);
            prop_assert_eq!(store.contents(), saved, "a reload wrote to the store");
        }
    }
}
