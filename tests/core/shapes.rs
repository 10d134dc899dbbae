//! Choosing, playing and saving the quick game, the German fleet and custom shapes.

use battleship::{
    features::local::LocalAction,
    rules::{Fleet, Hits, Rules, Shape, Side, Touching},
    shared::{
        game::{Mode, Sharing},
        placement::Choice,
        play::PlayAction,
        rulebook,
    },
    shell::Action,
};

use crate::support::{Tab, cell, stamp};

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

fn against_the_computer(shape: Shape) -> Tab {
    let mut tab = Tab::new();
    tab.choose(Choice::Mode(Mode::Computer));
    tab.choose(Choice::Fleet(shape));
    tab.fill("Alice", &shape.example());
    let fleet = Fleet::parse(&shape.example(), shape).ok();
    tab.act(Action::Local(LocalAction::Ready(stamp(1), fleet)));
    tab
}

#[test]
fn quick_starts_with_named_hits_and_a_shared_screen_which_leave_with_it() {
    let mut tab = Tab::new();
    let start = |tab: &Tab| (tab.form().rules.hits, tab.form().sharing().unwrap());
    tab.choose(Choice::Fleet(Shape::QUICK));
    assert_eq!(start(&tab.reloaded()), (Hits::Named, Sharing::Shared));
    tab.choose(Choice::Fleet(Shape::THREE));
    assert_eq!(start(&tab), (Hits::Unnamed, Sharing::Passed));

    tab.choose(Choice::Fleet(Shape::QUICK));
    tab.choose(Choice::Sharing(Sharing::Passed));
    tab.choose(Choice::Fleet(Shape::QUICK.as_custom()));
    assert_eq!(start(&tab), (Hits::Named, Sharing::Passed));
    let summary = rulebook::summary(tab.reloaded().form().rules, None);
    assert_eq!(
        summary,
        "Rules: 3 ships on 6\u{a0}×\u{a0}6, hits name the ship"
    );
}

#[test]
fn a_custom_copy_of_a_named_shape_fixes_no_rule() {
    let mut tab = Tab::new();
    tab.choose(Choice::Fleet(Shape::GERMAN));
    assert_eq!(tab.form().rules, Rules::usual(Shape::GERMAN));
    assert!(!tab.send(Action::Choose(Choice::Hits(Hits::Named))));
    tab.choose(Choice::Fleet(Shape::GERMAN.as_custom()));
    tab.choose(Choice::Hits(Hits::Named));
    assert_eq!(tab.form().rules.hits, Hits::Named);
}

#[test]
fn a_tight_shape_and_no_touching_refuse_each_other() {
    let (mut tab, tight) = (Tab::new(), Choice::Fleet(shape("5x5:DDDDPP")));
    tab.choose(Choice::Touching(Touching::Forbidden));
    assert!(!tab.send(Action::Choose(tight)));
    tab.choose(Choice::Touching(Touching::Allowed));
    tab.choose(tight);
    assert!(!tab.send(Action::Choose(Choice::Touching(Touching::Forbidden))));
}

#[test]
fn each_shape_is_played_saved_and_scored_but_custom_has_no_high_score() {
    for (text, top_scores) in [
        ("quick", &[18][..]),
        ("german", &[60]),
        ("7x7:BCDD", &[]),
        ("10x10:ABS", &[]),
    ] {
        let mut tab = against_the_computer(shape(text));
        tab.shoot(cell("A1"));
        assert_eq!(tab.reloaded().game(), tab.game());
        tab.finish(Side::First, 0);
        let tab = tab.reloaded();
        assert_eq!(
            tab.game().log().score().unwrap().points(),
            2 * shape(text).cell_count()
        );
        let records = tab.state.records;
        let scores = records.high_scores.all().iter().map(|it| it.score.points());
        assert_eq!(Vec::from_iter(scores), top_scores, "{text}");
        assert_eq!(records.history()[0].game.log().rules().shape, shape(text));
        assert_eq!(records.habits.games()[0].fleet.shape(), shape(text));
    }
}

#[test]
fn a_shot_beyond_the_grid_is_not_fired() {
    let mut tab = against_the_computer(Shape::QUICK);
    tab.send(Action::Play(PlayAction::Target(cell("G1"))));
    assert_eq!(tab.game().log().shot_count(), 0);
}
