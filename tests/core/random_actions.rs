//! Actions for random play.

use battleship::{
    calendar::Day,
    engines::computer::Level,
    features::{
        local::{LocalAction, LocalScreen},
        records::RecordsAction,
        review::Reviewing,
        settings::{SettingsAction, Theme},
    },
    rules::{Battle, Cell, Fleet, Rules, Ship, Side},
    shared::{
        game::{Mode, Sharing},
        navigation::{Destination, Panel},
        placement::{Choice, FormAction, Gesture},
        play::{Phase, PlayAction},
    },
    shell::{Action, Route, Screen, Section, State},
};
use rand::{Rng, RngExt, seq::IndexedRandom};
use strum::VariantArray;

use crate::{
    common::{every_rule, ready},
    support::{scripted_volley, stamp, today, type_name, type_placement},
};

fn pick<T: Clone>(choices: &[T], rng: &mut impl Rng) -> T {
    choices.choose(rng).unwrap().clone()
}

fn random_cell(rng: &mut impl Rng) -> Cell {
    Cell::from_index(rng.random_range(0..Cell::COUNT)).unwrap()
}

/// Mostly hits, so that games end.
fn random_volley(battle: &Battle, rng: &mut impl Rng) -> Vec<Cell> {
    let log = battle.log();
    let mut volley = scripted_volley(battle, log.turn(), 0);
    for cell in &mut volley {
        if rng.random_bool(0.3) {
            *cell = random_cell(rng);
        }
    }
    volley
}

/// An action that moves a form or a game along, if it fits.
pub fn random_move(state: &State, rng: &mut impl Rng) -> Action {
    match state.phase() {
        Phase::Placing(form) => {
            let Rules {
                shape: fleet,
                touching,
                ..
            } = form.rules;
            let (fleet, stamp) = (Fleet::random(fleet, touching, rng), stamp(rng.random()));
            let arrange = Action::Form(FormAction::Arrange(*fleet.as_draft()));
            pick(
                &[
                    Action::Form(FormAction::Deal(fleet)),
                    arrange,
                    ready(state, stamp, Some(fleet)),
                ],
                rng,
            )
        }
        Phase::Own(Screen::Lobby(_)) => ready(state, stamp(rng.random()), None),
        Phase::Own(Screen::Local(LocalScreen::UnderWay)) => Action::Show(Destination::LocalGame),
        Phase::Waiting(game) if rng.random_bool(0.9) => Action::Play(PlayAction::OpponentFires {
            game: game.id(),
            after: game.log().shot_count(),
            cells: random_volley(game.battle(), rng),
        }),
        Phase::Aiming(game) if game.volley().left() > 0 && rng.random_bool(0.9) => {
            let mut cells = random_volley(game.battle(), rng).into_iter();
            let unmarked = cells.find(|cell| !game.volley().marked().contains(cell));
            Action::Play(PlayAction::Target(
                unmarked.unwrap_or_else(|| random_cell(rng)),
            ))
        }
        _ => {
            let target = Action::Play(PlayAction::Target(random_cell(rng)));
            pick(
                &[
                    Action::Play(PlayAction::Uncover),
                    Action::Play(PlayAction::EndReport),
                    Action::Play(PlayAction::FireSalvo),
                    target,
                ],
                rng,
            )
        }
    }
}

pub fn random_distraction(state: &State, rng: &mut impl Rng) -> Action {
    let rules = pick(&every_rule(), rng);
    let text = pick(
        &["", "Alice", "alice", "\"version\":9\n😀\\", "A:A1-A5"],
        rng,
    );
    let game = state.phase().game().map_or(stamp(0).id, |game| game.id());
    let past = state.records.games().last().map(|game| game.id());
    let day = Day::from_number(today().number() + rng.random_range(0..3)).unwrap();
    let (cell, route) = (random_cell(rng), state.route());
    let gestures = [
        Gesture::Tap(cell),
        Gesture::Take(Ship::Submarine),
        Gesture::Rotate,
    ];
    let panel = Some(pick(&[Panel::Settings, Panel::NewGame, Panel::Share], rng));
    let review = past.map(|game| Reviewing {
        game,
        side: Side::First,
        page: 0,
        from_list: false,
    });
    let choices = [
        Action::Choose(Choice::Mode(pick(Mode::VARIANTS, rng))),
        Action::Choose(Choice::Fleet(rules.shape)),
        Action::Choose(Choice::Hits(rules.hits)),
        Action::Choose(Choice::Touching(rules.touching)),
        Action::Choose(Choice::Turns(rules.turns)),
        Action::Choose(Choice::Sharing(pick(
            &[Sharing::Passed, Sharing::Shared],
            rng,
        ))),
        Action::Choose(Choice::Level(pick(&Level::ALL, rng))),
        type_name(text),
        type_placement(text),
        Action::Form(FormAction::Edit(pick(&gestures, rng))),
        Action::Play(PlayAction::Uncover),
        Action::Play(PlayAction::Target(cell)),
        Action::Play(PlayAction::FireSalvo),
        Action::Play(PlayAction::EndReport),
        Action::Hidden,
        Action::Play(PlayAction::ShowHints(rng.random())),
        Action::Local(LocalAction::PlayAgain),
        Action::Local(LocalAction::StopPlaying),
        Action::Local(LocalAction::KeepCounting),
        Action::Go(Route { panel, ..route }),
        Action::Go(pick(
            &[
                Route { review, ..route },
                Route::at(Section::Daily(state.today)),
            ],
            rng,
        )),
        Action::Go(route.back().unwrap_or(route)),
        Action::Go(Route::default()),
        Action::Today(day),
        Action::Settings(SettingsAction::SetTheme(Theme::Dark)),
        Action::Settings(SettingsAction::SetSound(rng.random())),
        Action::Records(RecordsAction::Rate(
            game,
            [Some(crate::support::rating(rng.random_range(0..=90))), None].into(),
        )),
        Action::Show(Destination::LocalGame),
    ];
    let drastic = [
        Action::Local(LocalAction::Abandon),
        Action::Records(RecordsAction::ForgetHabits),
        Action::Records(RecordsAction::DeletePastGames),
        Action::Records(RecordsAction::EndCount(pick(Mode::VARIANTS, rng))),
    ];
    pick(
        if rng.random_ratio(1, 100) {
            &drastic[..]
        } else {
            &choices
        },
        rng,
    )
}
