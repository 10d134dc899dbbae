//! Getting to the lessons and to a game's mistakes, and back.

use battleship::{
    engines::coach::Lesson,
    features::review::{
        Attempt, Course, Finale, FirstTries, JudgePick, Practice, Reviewing, Task, lesson_tasks,
    },
    rules::{Cell, Side},
    shared::{
        navigation::{Destination, Panel},
        play::PlayAction,
    },
    shell::{Action, Route, Section, backup},
};

use crate::support::{Ask, Tab, cell};

fn lesson() -> Route {
    Route::at(Section::Local).to(Destination::Lesson(Lesson::FollowLine))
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
    let practice = Some(Practice::start(Course::Mistakes(
        tab.game().id(),
        Side::First,
    )));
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

/// Picks each cell in turn. `None` is the right one.
fn attempt(task: &Task, picks: &[Option<Cell>]) -> Attempt {
    picks.iter().fold(Attempt::default(), |attempt, &cell| {
        let exercise = task.exercise.clone();
        let verdict = JudgePick { exercise, cell }.ask();
        attempt.picking(cell).judged(verdict.as_ref())
    })
}

#[test]
fn a_lesson_ends_on_a_tally_of_first_tries_which_is_remembered_and_backed_up() {
    let mut tab = Tab::new();
    tab.act(Action::Show(Destination::Lesson(Lesson::FinishShip)));
    let tasks = lesson_tasks(Lesson::FinishShip);
    // A cell that was tried already is no try at all.
    let picks: [&[Option<Cell>]; 3] = [
        &[Some(cell("E5")), None],
        &[Some(cell("A1")), None],
        &[None],
    ];
    for (step, (task, picks)) in tasks.iter().zip(picks).enumerate() {
        let practice = tab.state.route().practice.unwrap();
        assert_eq!(tab.state.progress.mark(practice.course), None);
        tab.act(Action::Review(
            attempt(task, picks).onward(practice, step == 2),
        ));
    }
    let (practice, saved) = (
        tab.state.route().practice.unwrap(),
        tab.reloaded().state.saved(),
    );
    assert_eq!(
        saved.progress.mark(practice.course),
        Some(FirstTries { right: 2, total: 3 })
    );
    let finale = Finale::of(practice, &tasks, &saved.progress);
    assert_eq!(finale.commentary.title, "2 of 3 right at the first try");
    assert_eq!(finale.next_lesson, Some(Lesson::FollowLine));
    let restored = backup::read(&backup::write(&saved).unwrap()).unwrap();
    assert_eq!(restored.progress, saved.progress);
}

#[test]
fn a_wrong_pick_gets_its_own_odds_and_not_the_answer() {
    let task = &lesson_tasks(Lesson::FinishShip)[0];
    let wrong = attempt(task, &[Some(cell("A1"))]);
    let verdict = task.exercise.judge(wrong.pick);
    for (attempt, shows_answer) in [(wrong, false), (wrong.giving_up(&task.exercise), true)] {
        let said = task.commentary(attempt, verdict.as_ref());
        assert_eq!(said.odds.len(), 1 + usize::from(shows_answer));
        assert!(said.odds[0].1.starts_with("A1: "));
        let grid = task.grid(attempt, verdict.as_ref());
        let shows_odds = Cell::all().any(|cell| grid.cell(cell).percent.is_some());
        assert_eq!([shows_odds, !grid.hulls().is_empty()], [shows_answer; 2]);
    }
}
