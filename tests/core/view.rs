use battleship::{
    analysis::percent,
    rules::{Hits, Ship, Side, Waters},
    state::Action,
    view::{GridView, ShipStatus, Turn, history, words},
};

use crate::support::{ALICE, Tab, cell, cells, fleet};

fn under_fire(placement: &str, hits: Hits, shots: &str) -> Waters {
    let mut waters = Waters::new(fleet(placement), hits);
    for cell in cells(shots) {
        waters.fire(cell).unwrap();
    }
    waters
}

fn labels(view: &GridView, of: &str) -> Vec<String> {
    cells(of)
        .into_iter()
        .map(|cell| view.cell(cell).label(cell))
        .collect()
}

#[test]
fn cells_are_named_for_what_is_known() {
    let named = under_fire(ALICE, Hits::Named, "B7 H3");
    let unnamed = under_fire(ALICE, Hits::Unnamed, "B7 H3");
    let asked = "B7 H3 I3";
    assert_eq!(
        labels(&GridView::enemy(named.announced()), asked),
        ["B7, miss", "H3, Submarine, hit", "I3"]
    );
    assert_eq!(
        labels(&GridView::enemy(unnamed.announced()), asked),
        ["B7, miss", "H3, hit", "I3"]
    );
    assert_eq!(
        labels(
            &GridView::revealed(unnamed.fleet(), unnamed.announced()),
            asked
        ),
        ["B7, miss", "H3, Submarine, hit", "I3, Submarine"]
    );
}

#[test]
fn unnamed_hits_show_no_damage_to_ships_afloat() {
    for (hits, damage) in [(Hits::Unnamed, [0, 0, 3]), (Hits::Named, [2, 0, 3])] {
        let waters = under_fire(ALICE, hits, "A1 A2 H3 I3 J3");
        let list = ShipStatus::enemy(waters.announced());
        assert_eq!(
            list.iter().map(|status| status.damage).collect::<Vec<_>>(),
            damage
        );
        let view = GridView::enemy(waters.announced());
        assert_eq!(
            view.hulls()
                .iter()
                .map(|hull| hull.placement.ship())
                .collect::<Vec<_>>(),
            [Ship::Submarine]
        );
    }
}

#[test]
fn shots_are_reported_in_words() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    cells("H3 I10 J9 J10")
        .into_iter()
        .for_each(|cell| tab.shoot(cell));
    let game = tab.game();
    assert_eq!(
        game.battle
            .log()
            .iter()
            .map(|&shot| words::report(&game.players, shot))
            .collect::<Vec<_>>(),
        [
            "Alice hit the computer's Submarine",
            "The computer hit your Destroyer",
            "Alice missed",
            "The computer sunk your Destroyer"
        ]
    );
    let turn = Turn::of(tab.state.phase()).unwrap();
    assert_eq!(turn.headline(), "You missed at J9");
    assert_eq!(
        turn.prompt(),
        "The computer sunk your Destroyer at J10. Your turn."
    );
}

#[test]
fn under_the_pop_up_the_view_is_still_the_shooters() {
    let mut tab = Tab::new();
    tab.start_duel(1, ["Alice", "Bob"]);
    assert_eq!(Turn::of(tab.state.phase()), None);
    tab.send(Action::Uncover);
    tab.send(Action::Fire(cell("F1")));
    assert_eq!(Turn::of(tab.state.phase()).unwrap().viewer(), Side::First);
}

#[test]
fn figures_round_without_misleading() {
    assert_eq!(
        [0.0, 0.001, 0.496, 0.999, 1.0].map(percent),
        [0, 1, 50, 99, 100]
    );
    assert_eq!(
        [1.44, -0.04, -0.26].map(words::signed_tenths),
        ["+1.4", "0.0", "−0.3"]
    );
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
    let [_, alice] = &history::names(games)[..] else {
        panic!("not two names");
    };
    assert_eq!(
        games
            .iter()
            .map(|past| history::accuracy(past, alice))
            .collect::<Vec<_>>(),
        [Some(70), Some(40)]
    );
    assert_eq!(history::result(&games[0].game), "Alice lost to Bob");
}
