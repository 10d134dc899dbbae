//! All that version 1 stored opens whole.

use battleship::{
    engines::computer::Level,
    features::{
        local::LocalAction,
        records::RecordsAction,
        settings::{SettingsAction, Theme},
    },
    rules::{Hits, Shape, Side, Touching, Turns},
    shared::{
        game::{Hints, Mode, Name, Player},
        placement::Author,
        play::Phase,
        scores::{ScoreTable, Tally},
    },
    shell::Action,
};

use crate::{
    saved_samples::{RECORDS, SETUP, VERSION_1, edited, open_whole, store_of, store_with},
    support::{ALICE, Tab},
};

fn person(name: &str) -> Player {
    Player::Person(Name::stored(name).unwrap())
}

#[test]
fn version_1_loads_whole() {
    let tab = open_whole(&store_of(&VERSION_1));
    let (game, settings, records) = (tab.game(), tab.state.settings, &tab.state.records);
    assert!(matches!(tab.state.phase(), Phase::Waiting(_)));
    assert_eq!(
        Side::BOTH.map(|side| game.players().get(side).unwrap()),
        [person("Zoë 🚢"), Player::Computer(Level::Captain)]
    );
    assert_eq!((game.log().shot_count(), game.hints()), (3, Hints::Used));
    assert_eq!(
        (settings.choices.mode, settings.choices.level),
        (Mode::Computer, Level::Captain)
    );
    assert_eq!((settings.theme, settings.sound), (Theme::Dark, true));
    assert_eq!(settings.choices.two_player_rules.hits, Hits::Named);
    assert_eq!(settings.choices.computer_rules.shape, Shape::THREE);
    let standard = |mode, fleet| {
        let (turns, touching) = (Turns::Alternate, Touching::Allowed);
        let rows = records.high_scores.rows(ScoreTable {
            mode,
            shape: fleet,
            turns,
            touching,
        });
        Vec::from_iter(
            rows.into_iter()
                .map(|row| (row.opponent, row.score.points())),
        )
    };
    assert_eq!(
        standard(Mode::TwoPlayers, Shape::THREE),
        [(person("Bob"), 24)]
    );
    assert_eq!(
        standard(Mode::Computer, Shape::FIVE),
        [(Player::Computer(Level::Admiral), 30)]
    );
    assert_eq!(
        records.tallies.against_computer,
        Tally { wins: 1, losses: 2 }
    );
    assert_eq!(records.tallies.by_name().len(), 2);
    assert_eq!(
        (records.counted().all().len(), records.habits.games().len()),
        (2, 1)
    );
    // It is priced again from its shots.
    assert_eq!(records.history()[0].ratings, None);

    let tab = open_whole(&store_with(&VERSION_1, "game", SETUP));
    let Phase::Covered(form) = tab.state.phase() else {
        panic!("not covered");
    };
    let (first, placement) = (form.setup.first.as_ref().unwrap(), &form.setup.placement);
    assert_eq!(
        (&*first.name.to_string(), &*first.fleet.to_string()),
        ("Alice", ALICE)
    );
    assert_eq!(
        (form.typed_name(), &*placement.text, placement.author),
        ("Bob", "A(F1-J1); B(", Author::Player)
    );
}

#[test]
fn version_1_survives_being_saved_as_version_4() {
    let storage = store_of(&VERSION_1);
    let mut tab = Tab::open(&storage);
    tab.act(Action::Settings(SettingsAction::SetSound(false)));
    tab.finish(Side::First, 0);
    for text in storage.contents().values() {
        assert!(text.starts_with("{\"version\":4,"), "{text}");
    }
    assert_eq!(open_whole(&storage).state.saved(), tab.state.saved());
    assert_eq!(tab.state.records.history().len(), 2);
}

#[test]
fn the_record_by_level_starts_from_the_past_games_of_version_1() {
    let duel = "\"opponent\":\"Bob\",\"level\":null,\"hits\"";
    let records = edited(
        RECORDS,
        duel,
        "\"opponent\":null,\"level\":\"captain\",\"hits\"",
    );
    let storage = store_with(&VERSION_1, "records", &records);
    let mut tab = open_whole(&storage);
    let record = |tab: &Tab| tab.state.records.tallies.against(Level::Captain);
    assert_eq!(record(&tab), Tally { wins: 1, losses: 0 });
    tab.act(Action::Local(LocalAction::Abandon));
    tab.act(Action::Records(RecordsAction::DeletePastGames));
    assert_eq!(record(&tab.reloaded()), Tally { wins: 1, losses: 1 });
}

#[test]
fn names_that_only_version_1_accepted_still_open() {
    let piled_up = "\u{1100}".repeat(500);
    for (first, second) in [
        ("José", "Jose\u{301}"),
        ("A B", "A  B"),
        ("Al", "A\u{200b}l"),
        ("\u{2800}", "\u{115f}"),
        (&piled_up, "Bob"),
    ] {
        let renamed = |text: &str| text.replace("Alice", first).replace("Bob", second);
        let storage = store_of(&[("records", &renamed(RECORDS)), ("game", &renamed(SETUP))]);
        let mut tab = open_whole(&storage);
        tab.act(Action::Records(RecordsAction::ForgetHabits));
        let records = open_whole(&storage).state.records.clone();
        let rows = records.tallies.by_name().iter();
        assert_eq!(
            Vec::from_iter(rows.map(|(name, _)| name.to_string())),
            [first, second]
        );
        assert_eq!(records.high_scores.all().len(), 2);
        assert_eq!(
            records.history()[0].game.players().get(Side::First),
            Some(person(first))
        );
        assert!(tab.state.local.is_under_way());
    }
}
