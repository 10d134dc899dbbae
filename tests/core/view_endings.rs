//! What is said of a finished game: its end screen, Past games and the daily's text.

use battleship::{
    features::{
        daily::words,
        records::{
            RecordsAction,
            past_games::{self, Entry},
        },
    },
    rules::{Cell, Side, Touching, Turns},
    shared::{
        game::{DayAim, DayRating, DayResult, Sharing, Viewer},
        play::{PlayAction, ending},
        questions::RateGame,
    },
    shell::Action,
};

use crate::{
    progress::{entries, heights},
    support::{Ask, Tab, house_rules, name, rating, today},
};

/// The headline, the story and the score, and whether there is a win to celebrate.
fn told(tab: &Tab) -> ([String; 3], bool) {
    let game = tab.game();
    let (narrator, log) = (tab.state.narrator(&game), game.log());
    let (winner, score) = (log.winner().unwrap(), log.score().unwrap());
    let lines = [
        ending::headline(&game, narrator, winner),
        ending::story(&game, narrator, winner),
        ending::score(score) + " " + &ending::scale(narrator, winner, score),
    ];
    (lines, ending::is_triumph(&game, narrator.viewer))
}

fn solo(winner: Side, hits_taken: usize) -> Tab {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.finish(winner, hits_taken);
    tab
}

#[test]
fn a_win_says_against_whom_and_in_how_many_shots() {
    let tab = solo(Side::First, 2);
    let ([headline, story, score], is_triumph) = told(&tab);
    assert_eq!((headline.as_str(), is_triumph), ("Alice wins", true));
    assert_eq!(score, "Score: 30 of 34");
    for fact in ["the computer", "17 shots"] {
        assert!(story.contains(fact), "{story}");
    }
}

#[test]
fn a_loss_says_how_close_it_was_and_whose_the_score_is() {
    for (landed, short, is_close) in [(16, "1 more hit ", true), (5, "12 more hits", false)] {
        let tab = solo(Side::Second, landed);
        let ([headline, story, working], is_triumph) = told(&tab);
        assert_eq!(
            (headline.as_str(), is_triumph),
            ("The computer wins", false)
        );
        assert!(story.contains(short), "{story}");
        assert_eq!(story.contains("close"), is_close, "{story}");
        assert!(working.ends_with("of 34, for the computer"));
    }
}

#[test]
fn between_two_players_either_win_is_a_triumph_and_nobody_is_you() {
    let mut tab = Tab::new();
    tab.start_duel(1, ["Alice", "Bob"]);
    tab.finish(Side::Second, 3);
    assert_eq!(tab.state.narrator(&tab.game()).viewer, Viewer::Anyone);
    let (lines, is_triumph) = told(&tab);
    assert_eq!((lines[0].as_str(), is_triumph), ("Bob wins", true));
    assert!(lines[1].contains("Bob beat Alice"), "{lines:?}");
    assert!(!lines.concat().to_lowercase().contains("you"), "{lines:?}");
}

#[test]
fn aim_follows_a_player_from_seat_to_seat() {
    let mut tab = Tab::new();
    for (id, names) in [(1, ["Alice", "Bob"]), (2, ["Bob", "alice"])] {
        tab.start_duel(id, names);
        tab.finish(Side::Second, 0);
        tab.send(Action::Records(RecordsAction::Rate(
            tab.game().id(),
            [70, 40].map(|height| Some(rating(height))).into(),
        )));
    }
    let games = tab.state.records.history();
    let [_, alice] = &past_games::names(games)[..] else {
        panic!("not two names");
    };
    assert_eq!(heights(&tab, alice), [70, 40]);
    assert_eq!(heights(&tab, &name("Carol")), [0; 0]);
    assert_eq!(
        Side::BOTH.map(|side| ending::who_beat_whom(&games[0].game, side)),
        ["Alice lost to Bob", "Bob beat Alice"]
    );
}

#[test]
fn a_hinted_game_is_marked_and_left_out_of_the_trend() {
    let mut tab = Tab::new();
    for (id, height) in [(1, 60), (2, 90), (3, 70)] {
        tab.start_solo(id);
        tab.send(Action::Play(PlayAction::ShowHints(id == 2)));
        tab.send(Action::Play(PlayAction::ShowHints(false)));
        tab.finish(Side::First, 0);
        tab.act(Action::Records(RecordsAction::Rate(
            tab.game().id(),
            [Some(rating(height)), None].into(),
        )));
    }
    let alice = name("Alice");
    assert_eq!(heights(&tab, &alice), [60, 70]);
    let is_marked = |entry: Entry| entry.details().concat().contains("hints");
    assert_eq!(
        Vec::from_iter(entries(&tab, &alice).into_iter().map(is_marked)),
        [false, true, false]
    );
}

#[test]
fn a_player_who_never_got_a_shot_has_no_figure() {
    let mut tab = Tab::new();
    let rules = house_rules(Turns::ShootAgain, Touching::Allowed);
    tab.start_duel_under(1, rules, Sharing::Shared);
    tab.finish(Side::First, 0);
    tab.act(Action::Records(RecordsAction::Rate(
        tab.game().id(),
        RateGame::of(&tab.game()).ask(),
    )));
    let shots = |player| Some(entries(&tab, &name(player))[0].rating()?.shots);
    assert_eq!(["Alice", "Bob"].map(shots), [Some(17), None]);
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
            aim: DayAim::Percent(71),
        });
        let result = tab.state.daily.result(today()).unwrap();
        words::text_to_share(DayResult { rating, ..result }, &tab.game(), "address").unwrap()
    };
    let water = Vec::from_iter((!today().fleet().cells()).iter());
    let shared = text(water[0]);
    assert_eq!(shared, text(water[50]));
    assert!(Cell::all().all(|cell| !shared.contains(&cell.to_string())));
    let [facts, row, rest, "address"] = Vec::from_iter(shared.lines())[..] else {
        panic!("{shared}");
    };
    for fact in ["2026-12-25", "18 shots", "par 44", "(−26)"] {
        assert!(facts.contains(fact), "{facts}");
    }
    assert!(row.starts_with("🟦🟥🟥💥"), "{row}");
    assert_eq!([row, rest].map(|it| it.chars().count()), [10, 8]);
    assert_eq!(shared.matches('💥').count(), 5);
}

#[test]
fn the_daily_is_measured_against_par_either_way() {
    for (shots, verdict) in [(41, "−3 "), (44, "±0 "), (47, "+3 ")] {
        let (day, rating) = (
            today(),
            Some(DayRating {
                par: 44,
                aim: DayAim::Percent(71),
            }),
        );
        let said = words::against_par(DayResult {
            day,
            shots,
            late: false,
            rating,
        });
        assert!(said.contains(verdict), "{said}");
    }
}
