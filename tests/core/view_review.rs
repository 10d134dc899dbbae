//! The pages of a review.

use std::rc::Rc;

use battleship::{
    engines::{
        coach::{self, Lesson, Review},
        computer::Level,
    },
    features::review::{Commentary, Page, Pages, PriceGame},
    rules::{Cell, Side, Touching, Turns, Volley},
    shared::{
        game::{Game, Mode, Sharing, Viewer},
        grid::{GridView, HullLook},
        placement::Choice,
        play::{Narrator, advice, ending},
    },
};

use crate::support::{Ask, Tab, cell, cells, house_rules, scripted_volley};

struct Priced {
    game: Rc<Game>,
    viewer: Viewer,
    review: Review,
}

impl Priced {
    fn of(tab: &Tab) -> Self {
        let game = tab.game();
        Self {
            review: PriceGame(game.log().clone()).ask(),
            viewer: tab.state.narrator(&game).viewer,
            game,
        }
    }

    fn pages(&self, side: Side) -> Pages<'_> {
        Pages {
            game: &self.game,
            narrator: Narrator::of(&self.game, self.viewer),
            side,
            review: Some(&self.review),
        }
    }

    /// One of the first side's pages.
    fn page(&self, page: Page) -> (Commentary, GridView) {
        let pages = self.pages(Side::First);
        let comparison = pages.question(page).map(|question| question.ask());
        (
            pages.commentary(page, comparison.as_ref()),
            pages.grid(page, comparison.as_ref(), false),
        )
    }

    fn opening(&self, side: Side) -> String {
        self.pages(side)
            .commentary(Page::Summary, None)
            .sentences
            .join(" ")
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

fn numbers(text: &str) -> Vec<i32> {
    let words = text.split(|it: char| !it.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn it_opens_on_the_summary_and_ends_on_the_final_board() {
    let priced = Priced::of(&played("I10 J1 J10 J2", Side::First));
    assert_eq!(
        [0, 1, 17, 18, 500].map(|number| priced.pages(Side::First).page(number)),
        [
            Page::Summary,
            Page::Volley(0),
            Page::Volley(16),
            Page::FinalBoard,
            Page::FinalBoard
        ]
    );
    assert_eq!(priced.page(Page::Summary).0.title, "You won in 17 shots");
    let sinking = priced.page(Page::Volley(1)).0.title;
    assert!(sinking.contains("sunk the Destroyer"), "{sinking}");
    assert_eq!(priced.page(Page::FinalBoard).1.hulls().len(), 5);
}

#[test]
fn a_loss_to_seventeen_hits_in_a_row_is_put_down_to_luck_and_the_shots_add_up() {
    let priced = Priced::of(&played("A1", Side::Second));
    let opening = priced.opening(Side::First);
    assert!(
        opening.starts_with("You would probably have lost"),
        "{opening}"
    );
    assert!(opening.contains(" was luckier, by "), "{opening}");
    let sum = |side| {
        priced
            .pages(side)
            .commentary(Page::Summary, None)
            .footnote
            .unwrap()
    };
    let ([fired, left, expected, cost, luck], [shots, usual, wasted, saved]) = (
        numbers(&sum(Side::First)).try_into().unwrap(),
        numbers(&sum(Side::Second)).try_into().unwrap(),
    );
    let bad_luck = if sum(Side::First).contains("bad luck") {
        luck
    } else {
        -luck
    };
    assert_eq!(fired + left, expected + cost + bad_luck);
    assert_eq!((shots, usual + wasted - saved), (17, 17));
    assert_eq!(numbers(&opening), [cost, wasted, bad_luck + saved]);
}

#[test]
fn the_graph_ends_at_the_result_and_each_turning_point_leads_to_its_page() {
    let priced = Priced::of(&played("A1", Side::Second));
    let [loser, winner] = Side::BOTH.map(|side| priced.pages(side).graph().unwrap());
    assert_eq!(
        [&loser, &winner].map(|it| it.heights.last().copied()),
        [Some(0.0), Some(1.0)]
    );
    assert!((1..=3).contains(&loser.turning_points.len()));
    for point in loser.turning_points {
        let cell = priced.game.log().known_to(point.side).cells()[point.page - 1];
        assert!(point.event.ends_with(&format!(" {cell}")), "{point:?}");
        assert!(point.change.starts_with("Luck: from "), "{point:?}");
    }
}

#[test]
fn a_daily_opens_on_its_sum_and_has_no_chance_to_win() {
    let mut tab = Tab::new();
    tab.start_daily(1);
    tab.finish(Side::First, 0);
    let priced = Priced::of(&tab);
    assert!(
        priced
            .opening(Side::First)
            .starts_with("17 shots: 44 expected")
    );
    let graph = priced.pages(Side::First).graph().unwrap();
    assert_eq!(
        (graph.title.as_str(), graph.rows[16][3].as_str()),
        ("Expected total of shots", "17")
    );
}

#[test]
fn a_shots_page_shows_only_what_was_known_before_it() {
    let priced = Priced::of(&played("I10 J1 J10 J2", Side::First));
    let grid = priced.page(Page::Volley(1)).1;
    let marked = Cell::all().filter(|&cell| grid.cell(cell).mark.is_some());
    assert_eq!(Vec::from_iter(marked), [cell("I10")]);
    let fired = grid.cell(cell("J10"));
    assert!(fired.latest && fired.percent.is_some() && fired.ship.is_none());
    let is_a_possibility = |look| matches!(look, HullLook::ThroughShot | HullLook::ThroughBest);
    assert!(grid.hulls().iter().all(|hull| is_a_possibility(hull.look)));
    assert_eq!(
        priced
            .pages(Side::First)
            .grid(Page::Volley(1), None, true)
            .hulls()
            .len(),
        5
    );
}

#[test]
fn a_salvo_is_one_page_and_is_drawn_whole() {
    let mut tab = Tab::new();
    tab.start_solo_under(1, house_rules(Turns::Salvo, Touching::Allowed));
    let salvo = cells("A1 J1 E5 G7 B9");
    tab.shoot_volley(&salvo);
    tab.finish(Side::First, 0);
    let priced = Priced::of(&tab);
    let [before, after] = [0, 1].map(|index| priced.page(Page::Volley(index)).1);
    for cell in salvo {
        assert!(before.cell(cell).marked && before.cell(cell).mark.is_none());
        assert!(!after.cell(cell).marked && after.cell(cell).mark.is_some());
    }
}

#[test]
fn next_mistake_visits_each_shot_that_cost_half_a_shot_and_no_other() {
    let priced = Priced::of(&played("A1 J1 A2", Side::Second));
    let pages = priced.pages(Side::First);
    let visited = std::iter::successors(pages.next_mistake(0), |&at| pages.next_mistake(at));
    let visited = Vec::from_iter(visited.take(100));
    assert!(visited.len() > 1);
    for (shot, number) in priced.review.accounts.first.shots().zip(1..) {
        let title = pages.commentary(pages.page(number), None).title;
        assert_eq!(
            [visited.contains(&number), title.starts_with("Mistake")],
            [shot.cost >= 0.5; 2]
        );
    }
}

#[test]
fn the_advice_is_on_the_habit_that_cost_most() {
    let lesson = |opening| {
        let priced = Priced::of(&played(opening, Side::Second));
        assert_eq!(priced.pages(Side::Second).advice(), None);
        priced.pages(Side::First).advice().unwrap().lesson
    };
    // The loser's other shots are misses in reading order, from the top left.
    assert_eq!(
        ["D8", ""].map(lesson),
        [Some(Lesson::FinishShip), Some(Lesson::LeaveGaps)]
    );
}

#[test]
fn hiding_is_judged_by_par_and_not_by_the_game() {
    let priced = Priced::of(&played("A1", Side::Second));
    for (par, verdict) in [(30, "is easy"), (44, "as most"), (50, "is hard")] {
        let meaning = priced.pages(Side::First).hiding(Some(par)).unwrap().meaning;
        assert!(meaning.contains(verdict), "{meaning}");
    }
}

#[test]
fn a_side_that_never_fired_is_not_praised_or_blamed() {
    let mut tab = Tab::new();
    let rules = house_rules(Turns::ShootAgain, Touching::Allowed);
    tab.start_duel_under(1, rules, Sharing::Shared);
    tab.finish(Side::First, 0);
    let priced = Priced::of(&tab);
    let pages = priced.pages(Side::Second);
    assert_eq!((pages.page(1), pages.advice()), (Page::FinalBoard, None));
    assert_eq!(priced.opening(Side::Second), "Bob never got a shot.");
}

#[test]
fn shots_fired_from_memory_are_neither_luck_nor_mistakes() {
    let mut tab = Tab::new();
    tab.choose(Choice::Mode(Mode::Computer));
    tab.choose(Choice::Level(Level::Admiral));
    let mut lose = |id| {
        tab.start_solo(id);
        tab.finish(Side::Second, 0);
        Priced::of(&tab)
    };
    assert!(lose(1).opening(Side::First).contains("luckier"));

    let priced = (2..=4).map(lose).last().unwrap();
    let [player, admiral] = Side::BOTH.map(|side| priced.pages(side));
    assert_eq!(priced.opening(Side::First), ending::memory(player.narrator));
    assert!(admiral.next_mistake(0).is_none() && player.next_mistake(0).is_some());
    assert!(
        player
            .hiding(Some(50))
            .unwrap()
            .meaning
            .contains("remembered")
    );
    let points = player.graph().unwrap().turning_points;
    assert!(
        points
            .iter()
            .any(|point| point.change.starts_with("From memory"))
    );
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
    let said = Priced::of(&tab).page(Page::Volley(4)).0;
    assert!(
        !said.is_mistake && said.footnote.as_ref().unwrap().contains("0.0 given away"),
        "{said:?}"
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
fn only_a_person_here_has_mistakes_to_retry_and_each_is_as_it_stood() {
    let priced = Priced::of(&played("A1 J1 A2", Side::Second));
    assert_eq!(priced.pages(Side::Second).retries(), Some(Vec::new()));
    let (tasks, known) = (
        priced.pages(Side::First).retries().unwrap(),
        priced.game.log().known_to(Side::First),
    );
    assert!(!tasks.is_empty());
    for task in tasks {
        let fired = task.exercise.known.shots().len();
        assert_eq!(task.exercise.known, known.after(fired));
        assert!(
            task.instruction
                .contains(&format!("at {}.", known.cells()[fired]))
        );
    }
}
