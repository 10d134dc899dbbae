//! The pages of a review.

use std::rc::Rc;

use battleship::{
    engines::{
        coach::{self, Grade, ShotReview},
        computer::Level,
    },
    features::review::{Page, Review},
    rules::{Cell, Side, Touching, Turns, Volley},
    shared::{
        game::{Game, Mode, Sharing, Viewer},
        grid::HullLook,
        labels,
        placement::Choice,
        play::{Narrator, advice, ending},
        questions::Grades,
    },
};

use crate::support::{Ask, Tab, cell, cells, house_rules, scripted_volley};

struct Graded {
    game: Rc<Game>,
    viewer: Viewer,
    side: Side,
    grades: Vec<ShotReview>,
}

impl Graded {
    fn of(tab: &Tab, side: Side) -> Self {
        let game = tab.game();
        Self {
            grades: Grades {
                log: game.log().clone(),
                side,
            }
            .ask(),
            viewer: tab.state.narrator(&game).viewer,
            game,
            side,
        }
    }

    fn review(&self) -> Review<'_> {
        Review {
            game: &self.game,
            narrator: Narrator::of(&self.game, self.viewer),
            side: self.side,
            grades: Some(&self.grades),
            pars: [Some(49), Some(41)].into(),
        }
    }

    fn figure(&self, name: &str) -> Option<String> {
        let mut measures = self.review().measures().into_iter();
        measures.find(|it| it.name == name).map(|it| it.figure)
    }
}

/// Against the computer, with both fleets `FIVE`.
fn played(opening: &str, winner: Side) -> Tab {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.shoot_each(opening);
    tab.finish(winner, 0);
    tab
}

#[test]
fn it_opens_on_the_summary_and_ends_on_the_final_board() {
    let graded = Graded::of(&played("I10 J1 J10 J2", Side::First), Side::First);
    let review = graded.review();
    assert_eq!(
        [0, 1, 17, 18, 500].map(|number| review.page(number)),
        [
            Page::Summary,
            Page::Shot(0),
            Page::Shot(16),
            Page::FinalBoard,
            Page::FinalBoard
        ]
    );
    assert_eq!(
        review.commentary(Page::Summary).title,
        "You won in 17 shots"
    );
    let sinking = review.commentary(Page::Shot(1)).title;
    assert!(sinking.contains("sunk the Destroyer"), "{sinking}");
    assert_eq!(review.grid(Page::FinalBoard, false).hulls().len(), 5);
}

#[test]
fn a_shots_page_shows_only_what_was_known_before_it() {
    let graded = Graded::of(&played("I10 J1 J10 J2", Side::First), Side::First);
    let grid = graded.review().grid(Page::Shot(1), false);
    let marked = Cell::all().filter(|&cell| grid.cell(cell).mark.is_some());
    assert_eq!(Vec::from_iter(marked), [cell("I10")]);
    let fired = grid.cell(cell("J10"));
    assert!(fired.latest && fired.percent.is_some() && fired.ship.is_none());
    let is_a_possibility = |look| matches!(look, HullLook::ThroughShot | HullLook::ThroughBest);
    assert!(grid.hulls().iter().all(|hull| is_a_possibility(hull.look)));
    assert_eq!(graded.review().grid(Page::Shot(1), true).hulls().len(), 5);
}

#[test]
fn a_salvos_earlier_shots_are_marks_and_not_yet_results() {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::Salvo, Touching::Allowed));
    tab.shoot_volley(&cells("A1 J1 E5 G7 B9"));
    tab.finish(Side::First, 0);
    let graded = Graded::of(&tab, Side::First);
    let first = |page| graded.review().grid(page, false).cell(cell("A1"));
    assert!(first(Page::Shot(4)).marked && first(Page::Shot(4)).mark.is_none());
    assert!(!first(Page::Shot(5)).marked && first(Page::Shot(5)).mark.is_some());
}

#[test]
fn next_mistake_visits_each_once_and_does_not_wrap() {
    let graded = Graded::of(&played("", Side::First), Side::First);
    let review = graded.review();
    let visited = std::iter::successors(review.next_mistake(0), |&at| review.next_mistake(at));
    let visited = Vec::from_iter(visited.take(100));
    let mistakes = (0..=18).filter(|&number| review.commentary(review.page(number)).is_mistake);
    assert_eq!(visited, Vec::from_iter(mistakes));
    let says_last = |&number: &usize| {
        review
            .commentary(review.page(number))
            .remarks
            .concat()
            .contains("last")
    };
    let [earlier @ .., last] = &visited[..] else {
        panic!("no mistakes");
    };
    assert!(says_last(last) && !earlier.is_empty() && !earlier.iter().any(says_last));
}

#[test]
fn the_advice_is_on_the_mistake_that_cost_most() {
    let lesson = |opening| {
        Graded::of(&played(opening, Side::Second), Side::First)
            .review()
            .main_advice()
    };
    // The loser's other shots are misses in reading order, from the top left.
    let (wandered, searched_badly) = (lesson("D8"), lesson(""));
    assert!(wandered.starts_with("After a hit"), "{wandered}");
    assert!(searched_badly.contains("most room"), "{searched_badly}");
}

#[test]
fn the_loser_is_shown_hits_and_not_a_flattering_count_of_shots() {
    let tab = played("A1", Side::Second);
    let (loser, winner) = (
        Graded::of(&tab, Side::First),
        Graded::of(&tab, Side::Second),
    );
    assert_eq!(loser.figure("Shots"), None);
    assert_eq!(loser.figure("Hits").unwrap(), "1 of 17");
    assert_eq!(winner.figure("Shots").unwrap(), "17");
    assert!(loser.figure("Hiding").unwrap().contains("49"));
    assert!(winner.figure("Hiding").unwrap().contains("41"));
}

#[test]
fn a_side_that_never_fired_is_not_praised_or_kept_waiting() {
    let mut tab = Tab::new();
    let rules = house_rules(Turns::ShootAgain, Touching::Allowed);
    tab.start_duel_under(1, rules, Sharing::Shared);
    tab.finish(Side::First, 0);
    let graded = Graded::of(&tab, Side::Second);
    let review = graded.review();
    assert_eq!(review.page(1), Page::FinalBoard);
    assert!(
        review
            .measures()
            .iter()
            .all(|it| it.figure != labels::PENDING)
    );
    assert!(
        review.main_advice().contains("Bob"),
        "{}",
        review.main_advice()
    );
}

#[test]
fn shots_fired_from_memory_are_neither_luck_nor_mistakes() {
    let mut tab = Tab::new();
    tab.choose(Choice::Mode(Mode::Computer));
    tab.choose(Choice::Level(Level::Admiral));
    let mut lose = |id| {
        tab.start_solo(id);
        tab.finish(Side::Second, 0);
        [Side::Second, Side::First].map(|side| Graded::of(&tab, side))
    };
    let [stranger, _] = lose(1);
    assert!(stranger.review().next_mistake(0).is_some());
    assert!(stranger.figure("Luck").unwrap().starts_with('+'));

    let [admiral, player] = (2..=4).map(lose).last().unwrap();
    let review = admiral.review();
    assert_eq!(review.main_advice(), ending::memory(review.narrator));
    assert!(review.main_advice().contains("remembered how you hid"));
    assert_eq!(review.next_mistake(0), None);
    assert!(review.commentary(Page::Shot(0)).title.contains("memory"));
    assert!(!admiral.figure("Luck").unwrap().starts_with('+'));
    assert!(player.review().next_mistake(0).is_some());
}

/// A Salvo game with only the Destroyer left, which lies at I10-J10 and is hit at I10.
fn one_hit_from_winning() -> Tab {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::Salvo, Touching::Allowed));
    let salvos = [
        "A1 A2 A3 A4 A5",
        "C1 D1 E1 F1 I10",
        "C8 D8 E8 H3 I3",
        "J3 E5 F6 G7 D4",
    ];
    for salvo in salvos {
        tab.shoot_volley(&cells(salvo));
        tab.shoot_volley(&scripted_volley(tab.game().battle(), Side::First, 0));
    }
    tab
}

#[test]
fn a_winning_salvo_is_not_faulted_for_cells_that_were_still_to_be_announced() {
    let mut tab = one_hit_from_winning();
    tab.shoot_volley(&cells("J1 J10 H10 I9 B2"));
    let grades = Graded::of(&tab, Side::First).grades;
    let last = grades[20..].iter().map(|it| (it.shot, it.grade));
    assert_eq!(
        Vec::from_iter(last),
        [(cell("J1"), Grade::Best), (cell("J10"), Grade::Best)]
    );
}

#[test]
fn a_hint_names_no_cell_once_none_can_hold_a_ship() {
    let game = one_hit_from_winning().game();
    let mut volley = Volley::of(5);
    for cell in cells("J10 H10 I9") {
        volley.mark(cell);
    }
    let hint = coach::hint(game.known(), &volley).unwrap();
    assert_eq!(
        advice::hint(&hint),
        "No other cell can hold a ship. Fill the salvo with any."
    );
}

#[test]
fn a_bunched_salvo_costs_its_lost_worth_although_its_odds_were_high() {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::Salvo, Touching::Allowed));
    tab.shoot_volley(&cells("E5 F5 E6 F6 B2"));
    let graded = Graded::of(&tab, Side::First);
    let grades = Vec::from_iter(graded.grades.iter().map(|it| it.grade));
    assert_eq!(
        grades[1..],
        [Grade::Crowded, Grade::Crowded, Grade::Best, Grade::Weak]
    );
    assert!(
        graded
            .review()
            .main_advice()
            .starts_with("Spread a salvo out")
    );
}

#[test]
fn only_a_person_here_has_mistakes_to_retry_and_each_is_as_it_stood() {
    let tab = played("I10 J1 J10 J2", Side::First);
    assert_eq!(Graded::of(&tab, Side::Second).review().retry(0), None);
    let graded = Graded::of(&tab, Side::First);
    let (review, known) = (graded.review(), graded.game.log().known_to(Side::First));
    let mistakes = review.mistakes_to_retry();
    assert!(mistakes.len() > 1 && review.retry(mistakes.len()).is_none());
    for (step, &index) in mistakes.iter().enumerate() {
        let task = review.retry(step).unwrap();
        assert_eq!(task.exercise.known, known.after(index));
        assert_eq!(task.next.is_some(), step + 1 < mistakes.len());
    }
}
