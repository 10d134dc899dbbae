//! The samples in `tests/cases` are what players have stored. They must never be edited.

use battleship::{
    engines::{coach::Lesson, computer::Level},
    features::{
        daily::Daily,
        local::{Local, Stage},
        online::{LinkGames, NextMove},
        records::Records,
        review::{Course, FirstTries},
        settings::{Settings, Theme},
    },
    rules::{Shape, Side, Touching, Turns},
    shared::{
        game::{DayAim, DayRating, Hints, Mode, Players, Sharing},
        scores::{Standings, Tally},
        storage::{Document, DocumentKind, Storage},
    },
};

use crate::{
    common::MemoryStorage,
    support::{Tab, cell, cells, day, house_rules},
};

pub const GAME: &str = include_str!("../cases/saved-v1/game.json");
pub const SETUP: &str = include_str!("../cases/saved-v1/setup.json");
pub const SETTINGS: &str = include_str!("../cases/saved-v1/settings.json");
pub const RECORDS: &str = include_str!("../cases/saved-v1/records.json");
pub const VERSION_1: [(&str, &str); 3] =
    [("game", GAME), ("settings", SETTINGS), ("records", RECORDS)];

pub const VERSION_2: [(&str, &str); 5] = [
    ("game", include_str!("../cases/saved-v2/game.json")),
    ("settings", include_str!("../cases/saved-v2/settings.json")),
    ("records", include_str!("../cases/saved-v2/records.json")),
    ("daily", include_str!("../cases/saved-v2/daily.json")),
    ("links", include_str!("../cases/saved-v2/links.json")),
];
const SETUP_2: &str = include_str!("../cases/saved-v2/setup.json");
const STOPPED_2: &str = include_str!("../cases/saved-v2/stopped.json");

/// In the order of the samples.
pub const PARTS: [DocumentKind; 5] = [
    Local::KIND,
    Settings::KIND,
    Records::KIND,
    Daily::KIND,
    LinkGames::KIND,
];

pub fn store_of(samples: &[(&str, &str)]) -> MemoryStorage {
    let storage = MemoryStorage::default();
    for (name, text) in samples {
        storage.set(&format!("battleship.{name}"), text).unwrap();
    }
    storage
}

/// Some samples, with one key's text replaced.
pub fn store_with(samples: &[(&str, &str)], name: &str, text: &str) -> MemoryStorage {
    store_of(&[samples, &[(name, text)]].concat())
}

pub fn edited(sample: &str, from: &str, to: &str) -> String {
    assert!(sample.contains(from), "{from}");
    sample.replacen(from, to, 1)
}

/// Opens a store that must need no notice and no write.
pub fn open_whole(storage: &MemoryStorage) -> Tab {
    let before = storage.contents();
    let tab = Tab::open(storage);
    assert_eq!(tab.state.notices, []);
    assert_eq!(storage.contents(), before);
    tab
}

#[test]
fn version_2_loads_whole() {
    let tab = open_whole(&store_of(&VERSION_2));
    let (game, saved) = (tab.game(), tab.state.saved());
    let salvo_apart = house_rules(Turns::Salvo, Touching::Forbidden);
    assert_eq!((game.log().rules(), game.hints()), (salvo_apart, Hints::On));
    assert_eq!(
        (game.log().shot_count(), game.volley().marked()),
        (10, &*cells("J1 C5"))
    );
    assert!(matches!(
        game.players(),
        Players::Computer {
            remembered: true,
            ..
        }
    ));

    let settings = saved.settings;
    assert_eq!(
        (settings.choices.mode, settings.choices.computer_rules),
        (Mode::Computer, salvo_apart)
    );
    assert_eq!(settings.choices.friend_rules.turns, Turns::ShootAgain);
    assert_eq!(
        (settings.choices.sharing, settings.theme),
        (Sharing::Shared, Theme::Light)
    );

    let records = &saved.records;
    let tables = records
        .high_scores
        .all()
        .iter()
        .map(|row| (row.turns, row.touching));
    assert_eq!(
        Vec::from_iter(tables),
        [
            (Turns::Salvo, Touching::Forbidden),
            (Turns::ShootAgain, Touching::Allowed)
        ]
    );
    assert_eq!(
        records.tallies.against(Level::Admiral),
        Tally { wins: 1, losses: 0 }
    );
    assert_eq!(records.habits.games()[0].touching, Touching::Forbidden);
    let modes = records.history().iter().map(|it| it.game.players().mode());
    assert_eq!(
        Vec::from_iter(modes),
        [Mode::Friend, Mode::TwoPlayers, Mode::Computer]
    );

    let result = saved.daily.result(day("2026-12-24")).unwrap();
    assert_eq!(
        (result.shots, result.rating),
        (
            17,
            Some(DayRating {
                par: 44,
                aim: DayAim::Percent(71)
            })
        )
    );
    let attempt = saved.daily.game(day("2026-12-25")).unwrap();
    assert_eq!(attempt.log().last_shot().unwrap().cell, cell("E5"));

    let moves = saved.links.all().iter().map(|entry| entry.next_move());
    assert_eq!(
        Vec::from_iter(moves),
        [
            NextMove::Theirs,
            NextMove::Yours,
            NextMove::Yours,
            NextMove::Yours,
            NextMove::Finished
        ]
    );
}

#[test]
fn the_form_and_the_final_count_of_version_2_load_whole() {
    let home = |text| {
        open_whole(&store_of(&[("game", text)]))
            .state
            .local
            .stage
            .clone()
    };
    let Stage::SecondFleet(setup) = home(SETUP_2) else {
        panic!("no form");
    };
    let first = setup.first.as_ref().unwrap();
    assert_eq!(
        (&*first.name.to_string(), first.sharing),
        ("Alice", Sharing::Shared)
    );
    assert_eq!(
        (first.rules.turns, setup.rematch),
        (Turns::ShootAgain, true)
    );
    assert_eq!(setup.placement.text, "A(F1-J1); B(");

    let Stage::FinalCount {
        standings: Standings(rows),
        ..
    } = home(STOPPED_2)
    else {
        panic!("no final count");
    };
    let rows = rows
        .iter()
        .map(|it| (it.name.as_ref().unwrap().to_string(), it.wins, it.losses));
    assert_eq!(
        Vec::from_iter(rows),
        [("Alice".into(), 1, 0), ("Bob".into(), 0, 1)]
    );
}

#[test]
fn an_absent_field_takes_its_default_and_an_unknown_one_is_ignored() {
    let bare = r#"{"version":2,"colour":[{}]}"#;
    let storage = store_of(&[
        ("game", r#"{"version":2,"setup":{}}"#),
        ("settings", bare),
        ("records", bare),
        ("daily", bare),
        ("links", bare),
    ]);
    assert_eq!(open_whole(&storage).state.saved(), Tab::new().state.saved());

    let silent = edited(SETTINGS, ",\"sound\":\"on\"", "");
    let settings = open_whole(&store_of(&[("settings", &silent)]))
        .state
        .settings;
    assert_eq!((settings.theme, settings.sound), (Theme::Dark, false));
}

#[test]
fn version_3_loads_whole() {
    let tab = open_whole(&store_of(&[
        ("game", include_str!("../cases/saved-v3/game.json")),
        ("settings", include_str!("../cases/saved-v3/settings.json")),
        ("records", include_str!("../cases/saved-v3/records.json")),
        ("daily", include_str!("../cases/saved-v3/daily.json")),
        ("links", include_str!("../cases/saved-v3/links.json")),
    ]));
    let (game, saved) = (tab.game(), tab.state.saved());
    assert_eq!(
        (game.log().rules().shape, game.log().shot_count()),
        (Shape::TEN, 3)
    );
    assert_eq!(
        (
            saved.settings.choices.computer_rules.shape,
            saved.settings.choices.live_turns
        ),
        (Shape::TEN, Turns::Salvo)
    );
    assert_eq!(
        saved.records.history()[0].game.log().resigned(),
        Some(Side::Second)
    );
    assert!(saved.daily.result(day("2026-12-24")).unwrap().late);
    assert_eq!(
        saved.links.all()[0].date().unwrap().millis(),
        1_790_000_000_000
    );
}

#[test]
fn version_4_loads_whole() {
    let tab = open_whole(&store_of(&[
        ("game", include_str!("../cases/saved-v4/game.json")),
        ("settings", include_str!("../cases/saved-v4/settings.json")),
        ("records", include_str!("../cases/saved-v4/records.json")),
        ("practice", include_str!("../cases/saved-v4/practice.json")),
        ("daily", include_str!("../cases/saved-v4/daily.json")),
        ("links", include_str!("../cases/saved-v4/links.json")),
    ]));
    let (game, saved) = (tab.game(), tab.state.saved());
    let custom: Shape = "8x8:ABCSD".parse().unwrap();
    assert_eq!(
        (game.log().rules().shape, game.log().shot_count()),
        (custom, 2)
    );
    assert_eq!(saved.settings.choices.computer_rules.shape, custom);
    assert_eq!(
        saved.records.history()[0]
            .ratings
            .unwrap()
            .first
            .unwrap()
            .shots,
        25
    );
    let lesson = saved.progress.mark(Course::Lesson(Lesson::FinishShip));
    assert_eq!(lesson, Some(FirstTries { right: 1, total: 3 }));
    let result = saved.daily.result(day("2026-12-25")).unwrap();
    assert_eq!(result.priced().unwrap().cost(), 1.77);
    assert_eq!(saved.links.all().len(), 1);
}
