//! Random actions, whether or not they fit, with a reload after every one.

use battleship::{
    rules::{Log, Side},
    shared::{
        game::{Mode, Sharing, Viewer},
        placement::Choice,
        play::Phase,
    },
    shell::{Action, State},
};
use proptest::prelude::*;
use rand::{Rng, RngExt};

use crate::{
    common::{MemoryStorage, every_rule},
    random_actions::{random_distraction, random_move},
    support::{Tab, rng, seeded},
};

/// Far more than any run needs, so that a game that never ends fails the test.
const MAX_ACTIONS: usize = 50_000;

fn phase_fits_its_game(state: &State) -> bool {
    let phase = state.phase();
    let Some(game) = phase.game() else {
        return true;
    };
    let (players, log) = (game.players(), game.log());
    let (solo, passed, over) = (
        players.level().is_some(),
        players.pass_the_device(),
        log.is_over(),
    );
    let fits = match phase {
        Phase::Curtain(_) => passed && !over,
        Phase::Aiming(_) => !over && (!solo || log.turn() == Side::First),
        Phase::Reporting(_) => passed && log.shot_count() > 0 && state.route().panel.is_none(),
        Phase::Waiting(_) => solo && !over && log.turn() == Side::Second,
        _ => over,
    };
    let counted = match players.day() {
        Some(day) => state.daily.result(day).is_some(),
        None => state.records.has_counted(game.id()),
    };
    fits && over == counted && (solo || !game.is_hinted())
}

fn shows_a_secret(state: &State) -> bool {
    match state.phase() {
        Phase::Placing(form) => {
            form.mode() == Mode::TwoPlayers && !form.setup.placement.text.is_empty()
        }
        Phase::Aiming(game) | Phase::Reporting(game) => {
            let players = game.players();
            players.pass_the_device()
                || (players.mode() == Mode::TwoPlayers
                    && state.narrator(&game).viewer != Viewer::Anyone)
        }
        _ => false,
    }
}

/// Acts until the state is `done`, and checks every moment against a reload of it.
fn play_until(
    (tab, storage): (&mut Tab, &MemoryStorage),
    done: impl Fn(&State) -> bool,
    mut next: impl FnMut(&State) -> Action,
) {
    for _ in 0..MAX_ACTIONS {
        if done(&tab.state) {
            return;
        }
        if !tab.send(next(&tab.state)) {
            continue;
        }
        assert!(phase_fits_its_game(&tab.state), "{:?}", tab.state.phase());
        let saved = storage.contents();
        let reloaded = tab.reloaded().state;
        assert_eq!(reloaded.saved(), tab.state.saved());
        assert_eq!(reloaded.route(), tab.state.route());
        assert!(phase_fits_its_game(&reloaded) && !shows_a_secret(&reloaded));
        assert_eq!(reloaded.notices, []);
        assert_eq!(storage.contents(), saved, "a reload wrote to the store");
    }
    panic!("play never ends: {:?}", tab.state.phase());
}

fn play_one_game(rng: &mut impl Rng, prepare: impl FnOnce(&mut Tab)) -> Log {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    prepare(&mut tab);
    let is_over = |state: &State| matches!(state.phase(), Phase::Over(_));
    play_until((&mut tab, &storage), is_over, |state| {
        random_move(state, rng)
    });
    tab.game().log().clone()
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_game_under_any_rules_survives_a_reload_after_each_action(seed: u64) {
        let rng = &mut rng(seed);
        for rules in every_rule() {
            for (mode, sharing) in [
                (Mode::TwoPlayers, Sharing::Passed),
                (Mode::TwoPlayers, Sharing::Shared),
                (Mode::Computer, Sharing::Passed),
            ] {
                let log = play_one_game(rng, |tab| {
                    tab.choose_rules(mode, rules);
                    tab.choose(Choice::Sharing(sharing));
                });
                prop_assert_eq!(log.rules(), rules);
            }
        }
        prop_assert!(play_one_game(rng, |tab| tab.choose(Choice::Mode(Mode::Daily))).is_solo());
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_sequence_breaks_the_state_and_every_moment_survives_a_reload(seed: u64) {
        let (storage, rng) = (MemoryStorage::default(), &mut rng(seed));
        let done = |state: &State| state.records.counted().all().len() >= 4;
        play_until((&mut Tab::open(&storage), &storage), done, |state| {
            if rng.random_bool(0.6) {
                random_move(state, rng)
            } else {
                random_distraction(state, rng)
            }
        });
    }
}
