//! Hints, grades, skill and luck.

use battleship::{
    arena::{Arena, Barrage, CLASSIC, Sample, Shooter, Style},
    engines::{
        coach::{Grade, Reason, ShotReview, hint, luck, review_shot, skill, typical_skill},
        computer::{Habits, Level},
    },
    rules::{Cell, Fleet, Hits, Knowledge, Shape, Ship, Touching, Volley},
    shared::grid::GridView,
};

use crate::positions::{EVERY_OPTION, NO_TOUCHING, after_shots, careless_game, cell, rng, rules};

const FLEET: &str = "A:C5-G5; B:A3-A6; C:J1-J3; S:A10-C10; D:I9-J9";

fn known(shots: &str) -> Knowledge {
    after_shots(FLEET, Hits::Named, shots).announced().clone()
}

fn review_all(known: &Knowledge) -> Vec<ShotReview> {
    (0..)
        .map_while(|index| review_shot(known, index, index..index + 1))
        .collect()
}

fn review_last(shots: &str) -> ShotReview {
    review_all(&known(shots)).pop().unwrap()
}

#[test]
fn a_hint_names_the_likeliest_cell_and_says_why() {
    for (shots, best, reason) in [
        ("", "E5", Reason::WidestWater),
        ("F5 G5 H5", "E5", Reason::AlongLine),
        ("I9 I8 I10 H9", "J9", Reason::NextToHit),
    ] {
        let hint = hint(&known(shots), &Volley::SINGLE).unwrap();
        assert_eq!((hint.best, hint.why.reason), (cell(best), reason));
    }
    let wounded = hint(&known("D5"), &Volley::SINGLE).unwrap();
    assert!(cell("D5").neighbours().any(|cell| cell == wounded.best));
    assert_eq!(wounded.why.reason, Reason::NextToHit);
    assert!(
        wounded
            .why
            .examples
            .iter()
            .all(|way| way.ship() == Ship::Carrier)
    );
}

#[test]
fn a_sure_hit_is_100_percent_on_the_grid_too() {
    // The chances of the Battleship's placements through A4 add up to a hair under 1.
    let known = known("A3 A5");
    let hint = hint(&known, &Volley::SINGLE).unwrap();
    let mut grid = GridView::enemy(&known);
    grid.add_odds(&hint.odds, Some(hint.best));
    assert_eq!(
        (hint.best, hint.why.reason),
        (cell("A4"), Reason::AlongLine)
    );
    assert_eq!(grid.cell(cell("A4")).percent, Some(100));
}

#[test]
fn following_the_hints_is_perfectly_accurate() {
    for (rules, salvo) in EVERY_OPTION
        .into_iter()
        .flat_map(|rules| [(rules, 1), (rules, 5)])
    {
        let fleet = Style::Uniform.fleet(rules, &mut rng(1));
        let follow = |known: &_, volley: &_| hint(known, volley).map(|hint| hint.best);
        let game = Barrage::of(fleet, rules, salvo, follow);
        assert_eq!(follow(&game.known, &Volley::SINGLE), None);
        let reviews = game.reviews();
        assert_eq!(reviews.len(), game.known.shots().len());
        assert!(reviews.iter().all(|review| review.grade == Grade::Best));
        assert_eq!(skill(&reviews), Some(1.0));
    }
}

#[test]
fn each_grade_is_given_for_its_own_reason() {
    for (shots, grade) in [
        ("F6", Grade::Best),
        ("D4", Grade::Close),
        ("A1", Grade::Weak),
        ("D5 H2", Grade::WalkedAway),
        ("D5 E5 A5", Grade::Weak),
        ("B1 A2 A1", Grade::Impossible),
    ] {
        assert_eq!(review_last(shots).grade, grade, "{shots}");
        assert_eq!(
            grade.is_mistake(),
            !matches!(grade, Grade::Best | Grade::Close)
        );
    }
}

/// The grades of a salvo's shots, after some single shots.
fn grades(earlier: &str, salvo: &str) -> Vec<Grade> {
    let known = known(&format!("{earlier} {salvo}"));
    let volley = earlier.split_whitespace().count()..known.shots().len();
    let grade = |index| review_shot(&known, index, volley.clone()).unwrap().grade;
    volley.clone().map(grade).collect()
}

#[test]
fn five_shots_at_one_likely_ship_are_not_five_best_shots() {
    use Grade::{Best, Crowded};
    let bunched = grades("", "E5 F5 E6 F6 D5");
    assert_eq!(bunched, [Best, Crowded, Crowded, Best, Crowded]);
    let spread = grades("", "E5 F6 D4 G7 C3");
    assert!(!spread.into_iter().any(Grade::is_mistake));
}

#[test]
fn a_salvo_is_graded_as_a_set_on_what_was_known_before_it() {
    // E5 is a sure hit, so marking the others first is not walking away.
    let mut backwards = grades("F5 G5 H5", "A1 D4 E7 E5");
    backwards.reverse();
    assert_eq!(backwards, grades("F5 G5 H5", "E5 E7 D4 A1"));
    assert_eq!((backwards[0], backwards[3]), (Grade::Best, Grade::Weak));
    assert_eq!(grades("F5 G5 H5", "A1 J10"), [Grade::WalkedAway; 2]);
    // E5 hits, but the next shot was chosen before that was announced.
    assert_eq!(grades("", "E5 F6"), [Grade::Best; 2]);
}

#[test]
fn a_hint_spreads_a_salvo_out() {
    let mut volley = Volley::of(5);
    volley.mark(cell("E5"));
    let hint = hint(&known(""), &volley).unwrap();
    assert_eq!(
        (hint.best, hint.why.reason),
        (cell("F6"), Reason::WidestWater)
    );
}

#[test]
fn a_review_owes_nothing_to_what_came_later() {
    let game = careless_game(
        Fleet::random(Shape::FIVE, Touching::Allowed, &mut rng(2)),
        rules(Shape::FIVE, Hits::Unnamed),
        0,
        2,
    );
    for index in [0, 10, 40] {
        assert_eq!(
            review_shot(&game, index, index..index + 1),
            review_shot(&game.after(index + 1), index, index..index + 1)
        );
    }
    let end = game.shots().len();
    assert_eq!(review_shot(&game, end, end..end + 1), None);
}

#[test]
fn the_admirals_own_choice_is_never_a_mistake() {
    let mut below_the_bar = 0;
    for (seed, salvo) in (0..9).zip([1, 1, 5].repeat(3)) {
        let rules = if seed < 6 { CLASSIC } else { NO_TOUCHING };
        let fleet = Style::Uniform.fleet(rules, &mut rng(seed));
        let game = Shooter::ADMIRAL.sink(fleet, rules, salvo, &Habits::default(), seed);
        for review in game.reviews() {
            assert!(!review.grade.is_mistake(), "{review:?}");
            below_the_bar += usize::from(review.grade == Grade::Planned);
        }
    }
    assert!(below_the_bar > 0, "no shot needed the exception");
}

#[test]
fn skill_and_luck_follow_their_definitions() {
    // On an empty grid a corner has odds of 8.00% and a centre cell 21.36%.
    let (corner, centre) = (review_last("A1"), review_last("E5"));
    let hits = known("A1 E5").hits();
    assert_eq!((corner.shot, hits), (Cell::A1, centre.shot.into()));
    let both = [corner, centre];
    assert!((skill(&both).unwrap() - (0.0800 / 0.2136 + 1.0) / 2.0).abs() < 0.002);
    assert!((luck(&both, hits) - (1.0 - 0.0800 - 0.2136)).abs() < 0.002);
    assert_eq!((skill(&[]), luck(&[], hits)), (None, 0.0));
}

#[test]
fn skill_ranks_the_levels_and_luck_favours_none() {
    let arena = Arena {
        seed: 7,
        percent: 100,
    };
    let skills = Level::ALL.map(|level| {
        let games = arena.review(level, Hits::Named, 40);
        let luck: Sample = games.iter().map(|game| game.luck).collect();
        assert!(
            luck.mean().abs() < 3.0 * luck.standard_error(),
            "{level:?}: {luck}"
        );
        let skill: Sample = games.iter().map(|game| game.skill).collect();
        let charted = f64::from(typical_skill(level)) / 100.0;
        assert!((skill.mean() - charted).abs() < 0.04, "{level:?}: {skill}");
        skill.mean()
    });
    assert!(skills.is_sorted(), "{skills:?}");
}
