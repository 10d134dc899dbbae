//! Getting to the lessons and to a game's mistakes, and back.

use battleship::{
    engines::coach::Topic,
    features::review::{
        Practice, Reviewing,
        practice::{self, Attempt, Task},
    },
    rules::{Cell, Side},
    shared::{navigation::Panel, play::PlayAction},
    shell::{Action, Route, Section},
};

use crate::support::{Tab, cell};

fn lesson() -> Route {
    Route {
        practice: Some(Practice::Lesson(2)),
        ..Route::at(Section::Local)
    }
}

#[test]
fn a_lesson_leaves_the_game_under_it_alone() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    let saved = tab.state.saved();
    tab.act(Action::Go(lesson()));
    assert!(!tab.send(Action::Play(PlayAction::Target(cell("A1")))));
    assert_eq!(tab.reloaded().state.route(), lesson());
    tab.act(Action::Go(lesson().back().unwrap()));
    assert_eq!(tab.state.saved(), saved);
    tab.shoot(cell("A1"));
}

#[test]
fn back_leads_from_a_mistake_to_its_review_and_a_mistake_needs_one() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.finish(Side::First, 0);
    let review = Route {
        review: Some(Reviewing::start(tab.game().id(), Side::First)),
        ..Route::default()
    };
    let practice = Some(Practice::Mistake(1));
    let retry = Route { practice, ..review };
    let panel = Some(Panel::Settings);
    let trail = Route { panel, ..retry }.trail();
    assert_eq!(trail[..3], [Route::default(), review, retry]);
    for route in [retry, lesson()] {
        assert_eq!(
            serde_json::from_value(serde_json::json!(route)).ok(),
            Some(route)
        );
    }
    let review = None;
    tab.act(Action::Go(Route { review, ..retry }));
    assert_eq!(tab.state.route(), Route::default());
}

#[test]
fn next_leads_through_all_five_lessons() {
    let mut steps = vec![practice::lesson_start(Topic::FinishShip)];
    while let Some(&Practice::Lesson(step)) = steps.last()
        && let Some(next) = Task::of_lesson(step).unwrap().next
    {
        steps.push(next);
    }
    assert_eq!(steps.len(), 12);
    for topic in Topic::ALL {
        let Practice::Lesson(step) = practice::lesson_start(topic) else {
            panic!("not a lesson");
        };
        let heading = Task::of_lesson(step).unwrap().heading;
        let title = practice::lesson_title(topic);
        assert!(heading.starts_with(&format!("{title}: 1 of")), "{heading}");
    }
}

#[test]
fn a_wrong_pick_gets_its_own_odds_and_not_the_answer() {
    let task = Task::of_lesson(0).unwrap();
    let pick = Some(cell("A1"));
    let review = task.exercise.review(pick);
    for (wants_answer, notes) in [(false, 1), (true, 2)] {
        let attempt = Attempt { pick, wants_answer };
        let verdict = task.commentary(attempt, review.as_ref());
        assert_eq!(verdict.notes.len(), notes);
        assert!(verdict.notes[0].odds.starts_with("A1: "));
        let grid = task.grid(attempt, review.as_ref());
        let shows_odds = Cell::all().any(|cell| grid.cell(cell).percent.is_some());
        let mut ways = grid.hulls().iter().map(|hull| hull.placement.cells());
        let shows_other_ways = ways.any(|way| !way.contains(cell("A1")));
        assert_eq!([shows_odds, shows_other_ways], [wants_answer; 2]);
    }
}
