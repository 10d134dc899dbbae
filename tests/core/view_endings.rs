//! What is said of a finished game: its end screen, Past games and the daily's text.

use battleship::{
    rules::{Cell, Side, Touching, Turns},
    state::{Action, DayRating, DayResult, Eyes, Screen},
    view::{Voice, daily, ending, past_games},
};

use crate::support::{Tab, house_rules, name, today};

/// The headline, the story and the score's working, and whether there is a win to celebrate.
fn told(tab: &Tab) -> ([String; 3], bool) {
    let game = tab.game();
    let (players, eyes) = (game.players(), tab.state.eyes(&game));
    let (voice, battle) = (Voice { players, eyes }, game.battle());
    let (winner, score) = (battle.winner().unwrap(), battle.score().unwrap());
    let lines = [
        ending::headline(&game, voice, winner),
        ending::story(&game, voice, winner, Some(71)),
        ending::working(&game, voice, winner, score),
    ];
    (lines, ending::is_triumph(&game, eyes))
}

fn solo(winner: Side, hits_taken: usize) -> Tab {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.finish(winner, hits_taken);
    tab
}

#[test]
fn a_win_says_against_whom_in_how_many_shots_and_how_well() {
    let tab = solo(Side::First, 2);
    let ([headline, story, _], is_triumph) = told(&tab);
    assert_eq!((headline.as_str(), is_triumph), ("Alice wins", true));
    for fact in [tab.state.settings().level.name(), "17 shots", "71%"] {
        assert!(story.contains(fact), "{story}");
    }
}

#[test]
fn a_loss_says_how_close_it_was_and_whose_the_score_is() {
    for (landed, short, is_close) in [(16, "1 more hit.", true), (5, "12 more hits", false)] {
        let tab = solo(Side::Second, landed);
        let ([headline, story, working], is_triumph) = told(&tab);
        assert_eq!(
            (headline.as_str(), is_triumph),
            ("The computer wins", false)
        );
        assert!(story.contains(short) && !story.contains("71%"), "{story}");
        assert_eq!(story.contains("close"), is_close, "{story}");
        assert!(working.contains(tab.state.settings().level.name()));
    }
}

#[test]
fn between_two_players_either_win_is_a_triumph_and_nobody_is_you() {
    let mut tab = Tab::new();
    tab.start_duel(1, ["Alice", "Bob"]);
    tab.finish(Side::Second, 3);
    assert_eq!(tab.state.eyes(&tab.game()), Eyes::Anyone);
    let (lines, is_triumph) = told(&tab);
    assert_eq!((lines[0].as_str(), is_triumph), ("Bob wins", true));
    assert!(lines[1].contains("Alice needed 9 more hits"), "{lines:?}");
    assert!(!lines.concat().to_lowercase().contains("you"), "{lines:?}");
}

#[test]
fn accuracy_follows_a_player_from_seat_to_seat() {
    let mut tab = Tab::new();
    for (id, names) in [(1, ["Alice", "Bob"]), (2, ["Bob", "alice"])] {
        tab.start_duel(id, names);
        tab.finish(Side::Second, 0);
        tab.send(Action::Rate(tab.game().id(), [70, 40]));
    }
    let games = tab.state.records().history();
    let [_, alice] = &past_games::names(games)[..] else {
        panic!("not two names");
    };
    assert_eq!(past_games::trend(games, alice), [70, 40]);
    assert_eq!(past_games::trend(games, &name("Carol")), [0; 0]);
    assert_eq!(
        Side::BOTH.map(|side| past_games::result(&games[0].game, side)),
        ["Alice lost to Bob", "Bob beat Alice"]
    );
}

#[test]
fn a_hinted_game_is_marked_and_left_out_of_the_trend() {
    let mut tab = Tab::new();
    for (id, accuracy) in [(1, 60), (2, 99), (3, 70)] {
        tab.start_solo(id);
        tab.send(Action::ShowHints(id == 2));
        tab.send(Action::ShowHints(false));
        tab.finish(Side::First, 0);
        tab.act(Action::Rate(tab.game().id(), [accuracy, 90]));
    }
    let (games, alice) = (tab.state.records().history(), name("Alice"));
    assert_eq!(past_games::trend(games, &alice), [60, 70]);
    let is_marked = |past| past_games::details(past, &alice).concat().contains("hints");
    assert_eq!(
        Vec::from_iter(games.iter().map(is_marked)),
        [false, true, false]
    );
}

#[test]
fn a_player_who_never_got_a_shot_has_no_accuracy() {
    let mut tab = Tab::new();
    let rules = house_rules(Turns::ShootAgain, Touching::Allowed);
    tab.start_duel_under(1, rules, Screen::Shared);
    tab.finish(Side::First, 0);
    tab.act(Action::Rate(tab.game().id(), [80, 0]));
    let past = &tab.state.records().history()[0];
    let accuracy = |player| past_games::accuracy(past, &name(player));
    assert_eq!(["Alice", "Bob"].map(accuracy), [Some(80), None]);
}

#[test]
fn the_dailys_text_has_the_results_in_order_and_no_cell() {
    let text = |miss: Cell| {
        let mut tab = Tab::new();
        tab.start_daily(1);
        tab.shoot(miss);
        tab.finish(Side::First, 0);
        let rating = Some(DayRating {
            par: 44,
            accuracy: 71,
        });
        let result = tab.state.saved().daily.result(today()).unwrap();
        daily::text_to_share(DayResult { rating, ..result }, &tab.game(), "address")
    };
    let water = Vec::from_iter((!today().fleet().cells()).iter());
    let shared = text(water[0]);
    assert_eq!(shared, text(water[50]));
    assert!(Cell::all().all(|cell| !shared.contains(&cell.to_string())));
    let [facts, row, "address"] = Vec::from_iter(shared.lines())[..] else {
        panic!("{shared}");
    };
    for fact in ["2026-12-25", "18 shots", "par 44"] {
        assert!(facts.contains(fact), "{facts}");
    }
    assert!(row.starts_with("🟦🟥🟥💥"), "{row}");
    assert_eq!((row.chars().count(), row.matches('💥').count()), (18, 5));
}

#[test]
fn the_daily_is_measured_against_par_either_way() {
    for (shots, verdict) in [(41, "by 3 shots"), (44, "matched"), (45, "1 shot over")] {
        let (day, rating) = (
            today(),
            Some(DayRating {
                par: 44,
                accuracy: 71,
            }),
        );
        let said = daily::against_par(DayResult { day, shots, rating });
        assert!(said.contains(verdict), "{said}");
    }
}
