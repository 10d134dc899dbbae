//! What a battle's grids show, and to whom.

use battleship::{
    engines::coach::percent,
    features::{
        local::LocalAction,
        online::{LinkAnswer, OnlineAction},
    },
    rules::{Cell, Hits, Rules, Ship, Side, Touching, Turns},
    shared::{
        game::{Mode, Sharing},
        grid::{GridView, HullLook, ShipStatus},
        link::{Address, Invitation, Link, Reply},
        placement::Choice,
        play::{Pane, PlayAction},
    },
    shell::Action,
};

use crate::{
    common::Target,
    support::{ALICE, APART, FIVE, Tab, cell, cells, fleet, house_rules, name, stamp},
};

/// It differs from [`FIVE`] only where the tests of leaks do not fire.
const MOVED: &str = "A:A1-E1;B:G5-G8;C:A10-C10;S:H3-J3;D:J6-J7";

fn under_fire(placement: &str, hits: Hits, shots: &str) -> Target {
    let mut target = Target::new(fleet(placement), hits);
    for cell in cells(shots) {
        target.fire(cell).unwrap();
    }
    target
}

fn labels(view: &GridView, of: &str) -> Vec<String> {
    cells(of)
        .into_iter()
        .map(|cell| view.cell(cell).label(cell))
        .collect()
}

fn panes(tab: &Tab) -> Vec<Pane> {
    tab.state.turn().unwrap().panes()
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
        let target = under_fire(ALICE, hits, "A1 A2 H3 I3 J3");
        let list = ShipStatus::enemy(target.announced());
        assert_eq!(
            list.iter().map(|status| status.damage).collect::<Vec<_>>(),
            damage
        );
        let view = GridView::enemy(target.announced());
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
fn cells_that_must_be_empty_are_clear_and_not_missed() {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::ShootAgain, Touching::Forbidden));
    tab.shoot_each("I10 J10 D1");
    assert_eq!(
        labels(&panes(&tab)[0].grid, "H10 J9 C2 D2"),
        ["H10, clear", "J9, clear", "C2, clear", "D2"]
    );
}

#[test]
fn a_salvos_marks_are_on_the_shooters_grid_only() {
    let mut tab = Tab::new();
    let rules = house_rules(Turns::Salvo, Touching::Allowed);
    tab.start_duel_under(1, rules, Sharing::Shared);
    for target in cells("A1 B2 C3 B2") {
        tab.act(Action::Play(PlayAction::Target(target)));
    }
    let shown = panes(&tab);
    assert_eq!(
        labels(&shown[0].grid, "A1 B2 C3"),
        ["A1, marked", "B2", "C3, marked"]
    );
    assert_eq!(labels(&shown[1].grid, "A1 B2 C3"), ["A1", "B2", "C3"]);
}

#[test]
fn under_the_pop_up_the_view_is_still_the_shooters() {
    let mut tab = Tab::new();
    tab.start_duel(1, ["Alice", "Bob"]);
    assert_eq!(tab.state.turn(), None);
    tab.send(Action::Play(PlayAction::Uncover));
    tab.send(Action::Play(PlayAction::Target(cell("F1"))));
    assert_eq!(tab.state.turn().unwrap().shooter(), Side::First);
    assert_eq!(labels(&panes(&tab)[1].grid, "A1"), ["A1, Aircraft Carrier"]);
}

/// What is on show after a miss, a hit and a sinking in the fleet that is `hidden`.
fn seen(hidden: &str, hits: Hits, begin: fn(&mut Tab, &str, Rules)) -> Vec<Pane> {
    let (mut tab, mut rules) = (
        Tab::new(),
        house_rules(Turns::ShootAgain, Touching::Allowed),
    );
    rules.hits = hits;
    begin(&mut tab, hidden, rules);
    tab.shoot_each("A1 H3 I3 J3 F2");
    panes(&tab)
}

fn invitation(placement: &str, rules: Rules) -> Invitation {
    Invitation::new(stamp(1).id, name("Alice"), rules, fleet(placement)).unwrap()
}

#[test]
fn no_pane_depends_on_where_an_unsunk_enemy_ship_lies() {
    let shared_screen = |tab: &mut Tab, hidden: &str, rules| {
        tab.choose_rules(Mode::TwoPlayers, rules);
        tab.choose(Choice::Sharing(Sharing::Shared));
        // Both fleets are secret here, so both vary.
        for name in ["Alice", "Bob"] {
            tab.fill(name, hidden);
            tab.act(Action::Local(LocalAction::Ready(stamp(1), None)));
        }
    };
    let computer = |tab: &mut Tab, hidden: &str, rules| {
        tab.choose_rules(Mode::Computer, rules);
        tab.fill("Alice", APART);
        tab.act(Action::Local(LocalAction::Ready(
            stamp(1),
            Some(fleet(hidden)),
        )));
    };
    let guest = |tab: &mut Tab, hidden: &str, rules| {
        let link = Link::Invitation(Box::new(invitation(hidden, rules)));
        tab.act(Action::Open(Ok(Address::Link(link))));
        tab.fill("Bob", APART);
        tab.act(Action::Online(OnlineAction::Ready(stamp(2))));
    };
    let host = |tab: &mut Tab, hidden: &str, rules| {
        // How many shots the guest needed is a secret too.
        let misses = cells(if hidden == FIVE { "J1" } else { "J1 J2 J4" });
        let sinking = fleet(APART).cells();
        let shots = misses.into_iter().chain(sinking.iter()).collect();
        let sent = invitation(APART, rules);
        let reply = Reply::new(sent, stamp(2), name("Bob"), fleet(hidden), shots).unwrap();
        tab.act(Action::Open(Ok(Address::Link(Link::Reply(Box::new(
            reply,
        ))))));
        tab.act(Action::Online(OnlineAction::Answer(LinkAnswer::IAmTheHost)));
        tab.shoot(cell("J1"));
    };
    for begin in [shared_screen, computer, guest, host] {
        for hits in [Hits::Named, Hits::Unnamed] {
            let shown = seen(FIVE, hits, begin);
            assert_eq!(labels(&shown[0].grid, "I3"), ["I3, Submarine, hit"]);
            assert_eq!(shown, seen(MOVED, hits, begin));
        }
    }
}

#[test]
fn the_daily_shows_one_grid_with_nothing_on_it() {
    let mut tab = Tab::new();
    tab.start_daily(1);
    let [only] = &panes(&tab)[..] else {
        panic!("not one pane");
    };
    assert!(Cell::all().all(|cell| only.grid.cell(cell) == Default::default()));
    assert_eq!(only.grid.hulls(), []);
}

#[test]
fn a_wreck_is_drawn_on_both_sides_grids() {
    let target = under_fire(ALICE, Hits::Named, "H3 I3 J3");
    let own = GridView::revealed(target.fleet(), target.announced());
    let looks = Vec::from_iter(own.hulls().iter().map(|hull| hull.look));
    assert_eq!(looks, [HullLook::Afloat, HullLook::Afloat, HullLook::Sunk]);
    assert!(GridView::enemy(target.announced()).cell(cell("I3")).wreck);
}

#[test]
fn grids_are_named_for_whoever_is_looking() {
    let titles = |tab: &Tab| {
        let title = |pane: Pane| (pane.title, pane.is_target);
        Vec::from_iter(panes(tab).into_iter().map(title))
    };
    let named =
        |names: [&str; 2], target| [0, 1].map(|index| (names[index].to_owned(), index == target));
    let waters = |tab: &Tab| {
        let game = tab.game();
        Side::BOTH.map(|side| tab.state.narrator(&game).waters(side))
    };
    let mut tab = Tab::new();
    tab.start_solo(1);
    assert_eq!(titles(&tab), named(["Enemy waters", "Your fleet"], 0));
    tab.finish(Side::Second, 0);
    assert_eq!(waters(&tab), ["Your fleet", "Enemy waters"]);
    tab.act(Action::Open(Ok(Address::Link(Link::Result(tab.game())))));
    assert_eq!(waters(&tab), ["Alice's fleet", "The computer's fleet"]);

    let mut tab = Tab::new();
    let rules = house_rules(Turns::Alternate, Touching::Allowed);
    tab.start_duel_under(1, rules, Sharing::Shared);
    assert_eq!(titles(&tab), named(["Alice's shots", "Bob's shots"], 0));
    tab.shoot(cell("J1"));
    assert_eq!(titles(&tab), named(["Alice's shots", "Bob's shots"], 1));

    let mut tab = Tab::new();
    tab.start_duel(1, ["Alice", "Bob"]);
    tab.finish(Side::First, 0);
    assert_eq!(waters(&tab), ["Alice's fleet", "Bob's fleet"]);
}

#[test]
fn figures_round_without_misleading() {
    assert_eq!(
        [0.0, 0.001, 0.496, 0.999, 1.0].map(percent),
        [0, 1, 50, 99, 100]
    );
    assert_eq!(
        [1.44, -0.04, -0.26].map(battleship::shared::labels::signed_tenths),
        ["+1.4", "0.0", "−0.3"]
    );
}
