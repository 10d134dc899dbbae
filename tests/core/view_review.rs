//! The pages of a review.

use std::rc::Rc;

use battleship::{
    ai::Level,
    analysis::ShotReview,
    rules::{Cell, Side, Touching, Turns},
    state::{Choice, Eyes, Game, Mode, Screen},
    thinking::{Grades, Question},
    view::{
        Voice, ending,
        review::{Page, Review},
        words,
    },
};

use crate::support::{Tab, cell, cells, house_rules};

struct Graded {
    game: Rc<Game>,
    eyes: Eyes,
    side: Side,
    grades: Vec<ShotReview>,
}

impl Graded {
    fn of(tab: &Tab, side: Side) -> Self {
        let game = tab.game();
        Self {
            grades: Grades {
                game: game.clone(),
                side,
            }
            .answer(),
            eyes: tab.state.eyes(&game),
            game,
            side,
        }
    }

    fn review(&self) -> Review<'_> {
        let (players, eyes) = (self.game.players(), self.eyes);
        Review {
            game: &self.game,
            voice: Voice { players, eyes },
            side: self.side,
            grades: Some(&self.grades),
            pars: [Some(49), Some(41)],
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
    assert_eq!(review.verdict(Page::Summary).0, "You won in 17 shots");
    let (sinking, _) = review.verdict(Page::Shot(1));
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
    assert!(fired.latest && fired.percent.is_some() && grid.hulls().is_empty());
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
    let mistakes = (0..=18).filter(|&number| review.shows_mistake(review.page(number)));
    assert_eq!(visited, Vec::from_iter(mistakes));
    let says_last = |&number: &usize| review.verdict(review.page(number)).1.contains("last");
    let [earlier @ .., last] = &visited[..] else {
        panic!("no mistakes");
    };
    assert!(says_last(last) && !earlier.is_empty() && !earlier.iter().any(says_last));
}

#[test]
fn the_lesson_is_the_mistake_that_cost_most() {
    let lesson = |opening| {
        Graded::of(&played(opening, Side::Second), Side::First)
            .review()
            .lesson()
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
    tab.start_duel_under(1, rules, Screen::Shared);
    tab.finish(Side::First, 0);
    let graded = Graded::of(&tab, Side::Second);
    let review = graded.review();
    assert_eq!(review.page(1), Page::FinalBoard);
    assert!(
        review
            .measures()
            .iter()
            .all(|it| it.figure != words::PENDING)
    );
    assert!(review.lesson().contains("Bob"), "{}", review.lesson());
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
    assert_eq!(review.lesson(), ending::memory(review.voice));
    assert!(review.lesson().contains("remembered how you hid"));
    assert_eq!(review.next_mistake(0), None);
    assert!(review.verdict(Page::Shot(0)).0.contains("memory"));
    assert!(!admiral.figure("Luck").unwrap().starts_with('+'));
    assert!(player.review().next_mistake(0).is_some());
}
