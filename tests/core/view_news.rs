//! What the page says during a battle.

use battleship::{
    rules::{Announcement, Ship, Shot, Side, Touching, Turns},
    shared::{
        game::{Sharing, Viewer},
        placement::Choice,
        play::{Aftermath, Cue, PlayAction, Sinking, TurnView},
    },
    shell::Action,
};

use crate::support::{Tab, cell, cells, house_rules};

fn turn(tab: &Tab) -> TurnView {
    tab.state.turn().unwrap()
}

/// Both fleets are `FIVE`.
fn against_the_computer(shots: &str) -> TurnView {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.shoot_each(shots);
    turn(&tab)
}

#[test]
fn shots_are_reported_in_words() {
    let turn = against_the_computer("H3 I10 J9 J10");
    let fired = turn.game().log().shots();
    assert_eq!(
        Vec::from_iter(fired.iter().map(|&shot| turn.narrator().report(shot))),
        [
            "Alice hit the computer's Submarine",
            "The computer hit your Destroyer",
            "Alice missed",
            "The computer sunk your Destroyer"
        ]
    );
}

#[test]
fn the_headline_is_always_my_shot_and_each_side_has_one_name() {
    for (shots, mine, theirs) in [
        ("J1", "Alice missed at J1", "The computer is taking aim"),
        ("J1 J2", "Alice missed at J1", "The computer missed at J2"),
        ("J1 A1", "Alice missed at J1", "The computer hit your"),
        (
            "J1 I10 H3 J10",
            "Alice hit the Submarine",
            "The computer sunk your",
        ),
        (
            "I10 J1 J10 A1",
            "Alice sunk the Destroyer",
            "The computer hit",
        ),
    ] {
        let (headline, detail) = against_the_computer(shots).status();
        assert!(headline.starts_with(mine), "{shots}: {headline}");
        assert!(detail.contains(theirs), "{shots}: {detail}");
    }
}

#[test]
fn a_sinking_is_not_hidden_by_the_miss_that_ends_a_run() {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::ShootAgain, Touching::Allowed));
    tab.shoot_each("J1 I10 J10 J2");
    assert_eq!(
        turn(&tab).status().1,
        "The computer sunk your Destroyer at J10. Your turn."
    );
    tab.shoot(cell("A1"));
    let (headline, detail) = turn(&tab).status();
    assert!(headline.starts_with("Alice hit"), "{headline}");
    assert!(
        detail.contains("again") && !detail.contains("sunk"),
        "{detail}"
    );
}

#[test]
fn a_salvo_is_told_by_its_biggest_result() {
    for (salvo, told) in [
        ("J1 J2 J4 J5 J6", "all 5 shots"),
        ("J1 A1 J4 J5 J6", "Aircraft Carrier at A1"),
        (
            "I10 J10 H3 I3 J3",
            "5 hits and sunk the Destroyer and Submarine",
        ),
        ("A1 C1 C8 H3 J1", "4 hits: A1, C1, C8 and H3"),
        ("A1 C1 C8 H3 I10", "scored 5 hits"),
    ] {
        let mut tab = Tab::new();
        tab.start_solo_under(1, house_rules(Turns::Salvo, Touching::Allowed));
        tab.shoot_volley(&cells(salvo));
        let (headline, _) = turn(&tab).status();
        assert!(headline.contains(told), "{headline}");
    }
}

#[test]
fn between_two_players_the_headline_says_whose_turn_it_is() {
    let mut tab = Tab::new();
    let rules = house_rules(Turns::Alternate, Touching::Allowed);
    tab.start_duel_under(1, rules, Sharing::Shared);
    tab.shoot(cell("H3"));
    let (headline, detail) = turn(&tab).status();
    assert_eq!(headline, "Bob's turn");
    assert!(detail.starts_with("Alice hit Bob's Submarine"), "{detail}");
}

#[test]
fn a_refused_shot_is_named_until_the_next_is_fired() {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::ShootAgain, Touching::Forbidden));
    tab.shoot(cell("D1"));
    for (target, why) in [("D1", "already"), ("C2", "clear")] {
        tab.act(Action::Play(PlayAction::Target(cell(target))));
        let said = turn(&tab).refusal().unwrap();
        assert!(said.contains(target) && said.contains(why), "{said}");
    }
    tab.shoot(cell("E1"));
    assert_eq!(turn(&tab).refusal(), None);
}

#[test]
fn a_quick_player_still_hears_of_the_reply_that_they_cut_short() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.shoot_each("J1 I10 J2");
    tab.act(Action::Play(PlayAction::Target(cell("J4"))));
    tab.act(Action::Hidden);
    tab.shoot(cell("J10"));
    let (headline, detail) = turn(&tab).status();
    assert_eq!(headline, "Alice missed at J4");
    assert!(
        detail.starts_with("The computer sunk your Destroyer at J10"),
        "{detail}"
    );
}

#[test]
fn sunk_ships_of_one_class_are_counted() {
    let sinking = |(at, ship)| Shot {
        by: Side::First,
        cell: cell(at),
        announcement: Announcement::Sunk(ship),
        volley: 0,
    };
    let salvo = [
        ("A1", Ship::PatrolBoat),
        ("C1", Ship::Cruiser),
        ("E1", Ship::PatrolBoat),
    ];
    assert_eq!(
        against_the_computer("")
            .narrator()
            .event(&salvo.map(sinking))
            .unwrap(),
        "Alice scored 3 hits and sunk the Patrol Boat\u{a0}×2 and Cruiser"
    );
}

#[test]
fn on_a_shared_screen_the_line_names_the_miss_that_ended_a_run() {
    let mut tab = Tab::new();
    tab.act(Action::Choose(Choice::Sharing(Sharing::Shared)));
    tab.act(Action::Choose(Choice::Turns(Turns::ShootAgain)));
    tab.start_duel(1, ["Alice", "Bob"]);
    tab.shoot_each("F1 G1 A9");
    let line = "Alice missed at A9. Pick a cell to fire at.";
    assert_eq!(
        turn(&tab).status(),
        ("Bob's turn".to_owned(), line.to_owned())
    );
}

#[test]
fn the_last_ship_and_the_last_shot_have_their_own_sound_and_banner() {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::ShootAgain, Touching::Allowed));
    let mut told = |shots: &str| {
        let heard = tab.game().log().shot_count();
        tab.shoot_each(shots);
        let (game, turn) = (tab.game(), tab.state.turn());
        let banner = turn.and_then(|turn| Sinking::latest(&turn, Side::First));
        let banner = banner.or(Sinking::winning(game.log()));
        let cues = Side::BOTH.map(|side| Cue::after(heard, &game, Viewer::Player(side)).unwrap());
        (cues, banner.map(|it| it.aftermath))
    };
    assert_eq!(told("J1 J1"), ([Cue::Splash; 2], None));
    assert_eq!(told("I10"), ([Cue::Blast; 2], None));
    assert_eq!(
        told("J10"),
        ([Cue::Sinking; 2], Some(Aftermath::SeveralShips))
    );
    let three_more = "A1 A2 A3 A4 A5 C1 D1 E1 F1 C8 D8 E8";
    assert_eq!(
        told(three_more),
        ([Cue::LastShip; 2], Some(Aftermath::OneShip))
    );
    assert_eq!(
        told("H3 I3 J3"),
        ([Cue::Victory, Cue::Defeat], Some(Aftermath::NoShips))
    );
}
