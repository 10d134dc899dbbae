//! Choosing, typing and placing ten ships.

use battleship::{
    features::local::LocalAction,
    rules::{Fleet, Hits, Rules, Shape, Ship, Touching, Turns},
    shared::{
        game::Mode,
        grid::Mark,
        placement::{Choice, FormAction, Gesture, words},
    },
    shell::Action,
};

use crate::support::{FIVE, Tab, cell, stamp};

const LONGER: &str = "B:A1-A4; C:C1-C3; C:E1-E3; D:G1-G2; D:I1-I2; D:A6-B6";

fn ten_ships() -> Tab {
    let mut tab = Tab::new();
    tab.choose(Choice::Fleet(Shape::TEN));
    tab
}

fn refusal(placement: &str) -> String {
    let mut tab = ten_ships();
    tab.fill("Alice", placement);
    tab.act(Action::Local(LocalAction::Ready(stamp(1), None)));
    words::refusal(
        tab.state.interaction.editing.refusal.as_ref().unwrap(),
        Shape::TEN,
    )
}

#[test]
fn one_choice_sets_the_whole_game_and_another_undoes_it() {
    let mut tab = Tab::new();
    tab.choose(Choice::Mode(Mode::Computer));
    let five = tab.form().rules;
    tab.choose(Choice::Fleet(Shape::TEN));
    let ten = Rules {
        shape: Shape::TEN,
        hits: Hits::Unnamed,
        touching: Touching::Forbidden,
        turns: Turns::ShootAgain,
    };
    assert_eq!(tab.reloaded().form().rules, ten);
    assert!(!tab.send(Action::Choose(Choice::Hits(Hits::Named))));
    assert!(!tab.send(Action::Choose(Choice::Touching(Touching::Allowed))));
    tab.choose(Choice::Fleet(Shape::FIVE));
    assert_eq!(tab.form().rules, five);

    tab.choose(Choice::Fleet(Shape::TEN));
    tab.choose(Choice::Turns(Turns::Salvo));
    assert_eq!(tab.reloaded().form().rules.turns, Turns::Salvo);
}

#[test]
fn a_game_with_ten_ships_leaves_the_other_fleets_rules_as_they_were() {
    let mut tab = Tab::new();
    tab.choose(Choice::Mode(Mode::Computer));
    let five = tab.form().rules;
    tab.choose(Choice::Fleet(Shape::TEN));
    let ten = Shape::TEN.example();
    tab.fill("Alice", &ten);
    let fleet = Fleet::parse_under(&ten, Shape::TEN, Touching::Forbidden).ok();
    tab.act(Action::Local(LocalAction::Ready(stamp(1), fleet)));
    tab.act(Action::Local(LocalAction::Abandon));
    assert_eq!(tab.form().rules.shape, Shape::TEN);
    tab.choose(Choice::Fleet(Shape::FIVE));
    assert_eq!(tab.form().rules, five);
}

#[test]
fn a_typed_fleet_comes_back_after_a_look_at_ten_ships() {
    let mut tab = Tab::new();
    tab.choose(Choice::Fleet(Shape::FIVE));
    tab.fill("Alice", FIVE);
    let typed = tab.form().reading();
    tab.choose(Choice::Fleet(Shape::TEN));
    tab.choose(Choice::Fleet(Shape::FIVE));
    assert_eq!(tab.form().reading(), typed);
}

#[test]
fn patrol_boats_are_read_as_people_type_them() {
    let parse = |text: &str| Fleet::parse_under(text, Shape::TEN, Touching::Forbidden);
    let fleet = parse(&Shape::TEN.example()).unwrap();
    for boats in [
        "P:J10; P:H6; P:F6; P:D6",
        "p(d6), p(f6), p(h6), p(j10).",
        "P:D6 P:F6 P:H6 P:J10",
        "P:D6-D6; P = F 6; Patrol Boat: H6; patrolboat j10",
        "P: D6, F6, H6, J10",
        "and the Patrol Boats at D6, F6, H6 and J10",
        "7. P:D6\n8. P:F6\n9. boat H6\nP [J10]",
    ] {
        for text in [format!("{LONGER}; {boats}"), format!("{boats}, {LONGER}")] {
            assert_eq!(parse(&text), Ok(fleet), "{text}");
        }
    }
}

#[test]
fn a_list_is_numbered_to_ten_and_a_row_is_not_its_number() {
    let parse = |text: &str| Fleet::parse_under(text, Shape::TEN, Touching::Forbidden);
    let fleet = parse(&Shape::TEN.example()).unwrap();
    let mut ships: Vec<String> = fleet.placements().map(|it| it.to_string()).collect();
    for _ in ["boats last", "boats first"] {
        for (mark, gap) in [(".", "\n"), (")", "\n"), (".", " "), (")", ", ")] {
            let numbered = (1..).zip(&ships).map(|(n, it)| format!("{n}{mark} {it}"));
            let text = numbered.collect::<Vec<_>>().join(gap);
            assert_eq!(parse(&text), Ok(fleet), "{text}");
        }
        ships.reverse();
    }
    let prose = "B:A1 to 4. P:D6. C:C1-3. P:F6. C:E1-E3; D:G1-G2; D:I1-I2; D:A6-B6; P:H6 P:J10";
    assert_eq!(parse(prose), Ok(fleet));
    assert!(parse(&format!("{LONGER}; 7 P: D6, F6, H6, J10")).is_err());
}

#[test]
fn refusals_count_the_ships() {
    let all = Shape::TEN.example();
    for (typed, said) in [
        (
            all.replace("D:I1-I2; ", ""),
            "Two of the three Destroyers are placed. Place the rest, or press Shuffle.",
        ),
        (
            "C:C1-C3; D:G1-G2; D:I1-I2; D:A6-B6".to_owned(),
            "The Battleship is missing. One of the two Cruisers is placed. The four Patrol Boats \
             are missing. Place the rest, or press Shuffle.",
        ),
        (
            format!("{all}; P:A10"),
            "This fleet has only four Patrol Boats. Leave one out.",
        ),
        (
            all.replace("P:F6", "P:E7"),
            "The Patrol Boat touches another Patrol Boat at D6. Leave water between them, even at \
             the corners.",
        ),
        (
            all.replace("P:D6", "P:D4"),
            "The Patrol Boat touches the Cruiser at C3. Leave water between them, even at the \
             corners.",
        ),
        (
            all.replace("P:J10", "P:J9-J10"),
            "A Patrol Boat takes one cell. Write it like P:J9.",
        ),
        (
            all.replace("P:J10", "P:J11"),
            "J11 is off the grid, which runs from A1 to J10. Move the Patrol Boat inside it.",
        ),
        (
            all.replace("C:C1", "S:C1"),
            "This fleet has no Submarine. Use B (Battleship), C (Cruiser), D (Destroyer), P (Patrol \
             Boat).",
        ),
    ] {
        assert_eq!(refusal(&typed), said);
    }
}

#[test]
fn ten_taps_place_the_fleet_and_the_grid_shows_where_the_next_may_go() {
    let mut tab = ten_ships();
    let has_room = |tab: &Tab, at: &str| {
        let grid = words::grid(
            &tab.state.interaction.editing.editor,
            &tab.form().reading().draft,
        );
        grid.cell(cell(at)).mark != Some(Mark::NoRoom)
    };
    let tap = |tab: &mut Tab, cells: &str| {
        for at in cells.split(' ') {
            tab.act(Action::Form(FormAction::Edit(Gesture::Tap(cell(at)))));
        }
    };
    tap(&mut tab, "A1 H1 A3 E3");
    assert!(!has_room(&tab, "E2") && has_room(&tab, "J3") && has_room(&tab, "A5"));
    tap(&mut tab, "I5");
    // F1 touches nothing, but is too small for the Destroyer that comes next.
    assert!(has_room(&tab, "J3") && !has_room(&tab, "F1"));
    tab.act(Action::Form(FormAction::Edit(Gesture::Take(
        Ship::PatrolBoat,
    ))));
    assert!(has_room(&tab, "F1"));
    tap(&mut tab, "F1 A7 A10 C10");
    let left: Vec<Ship> = tab.form().reading().draft.missing().collect();
    assert_eq!(left, [Ship::Destroyer], "taps keep to the class picked");
    tap(&mut tab, "E10");
    assert!(tab.form().reading().draft.finish().is_ok());
    assert!(has_room(&tab, "E2"), "a whole fleet needs no room shown");
}
