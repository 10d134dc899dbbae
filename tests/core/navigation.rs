//! Panels, the review and Back.

use battleship::{
    features::{
        local::{LocalAction, LocalScreen},
        records::RecordsAction,
        review::Reviewing,
    },
    rules::Side,
    shared::{
        game::GameId,
        navigation::Panel,
        play::{Phase, PlayAction},
    },
    shell::{Action, Route, Screen, Section},
};

use crate::support::{Tab, cell, today};

fn open_panel(tab: &mut Tab, panel: Panel) -> bool {
    let panel = Some(panel);
    tab.send(Action::Go(Route {
        panel,
        ..tab.state.route()
    }))
}

fn open_review(tab: &mut Tab, id: u64) {
    let review = Some(Reviewing {
        game: GameId(id),
        side: Side::First,
        page: 3,
        from_list: false,
    });
    tab.act(Action::Go(Route {
        review,
        ..Route::at(tab.state.route().section)
    }));
    assert_eq!(tab.state.route().review, review);
}

fn back(tab: &mut Tab) {
    tab.act(Action::Go(tab.state.route().back().unwrap()));
}

/// At the first curtain of game 2, with game 1 there to review.
fn second_duel() -> Tab {
    let mut tab = Tab::new();
    tab.start_duel(1, ["Alice", "Bob"]);
    tab.finish(Side::First, 0);
    tab.start_duel(2, ["Alice", "Bob"]);
    tab
}

#[test]
fn a_panel_and_the_pop_up_are_never_open_together() {
    let mut tab = second_duel();
    tab.act(Action::Play(PlayAction::Uncover));
    tab.act(Action::Play(PlayAction::Target(cell("A1"))));
    assert!(!open_panel(&mut tab, Panel::Settings));
    tab.act(Action::Play(PlayAction::EndReport));

    // The click on the header may also come just before the shot.
    tab.act(Action::Play(PlayAction::Uncover));
    assert!(open_panel(&mut tab, Panel::Settings));
    tab.act(Action::Play(PlayAction::Target(cell("A1"))));
    assert_eq!(
        (tab.state.phase(), tab.state.route().panel),
        (Phase::Reporting(tab.game()), None)
    );
}

#[test]
fn back_takes_off_one_layer_at_a_time_and_never_lifts_the_curtain() {
    for uncovered in [false, true] {
        let mut tab = second_duel();
        tab.shoot(cell("A1"));
        let game = tab.game();
        if uncovered {
            tab.act(Action::Play(PlayAction::Uncover));
        }
        tab.act(Action::Go(Route::at(Section::Daily(today()))));
        open_review(&mut tab, 1);
        open_panel(&mut tab, Panel::Settings);
        for place in tab.state.route().trail().into_iter().rev().skip(1) {
            back(&mut tab);
            assert_eq!(tab.state.route(), place);
        }
        assert_eq!(tab.state.route().back(), None);
        tab.go_to_game();
        assert_eq!(tab.state.phase(), Phase::Curtain(game));
    }
}

#[test]
fn closing_a_panel_leaves_the_curtain_as_it_was() {
    let mut tab = second_duel();
    for phase in [Phase::Curtain, Phase::Aiming] {
        open_panel(&mut tab, Panel::HowToPlay);
        back(&mut tab);
        assert_eq!(tab.state.phase(), phase(tab.game()));
        tab.send(Action::Play(PlayAction::Uncover));
    }
}

#[test]
fn a_game_under_a_review_cannot_be_uncovered() {
    let mut tab = second_duel();
    tab.act(Action::Play(PlayAction::Uncover));
    open_review(&mut tab, 1);
    assert!(
        !tab.send(Action::Play(PlayAction::Uncover))
            && !tab.send(Action::Play(PlayAction::Target(cell("A1"))))
    );
    back(&mut tab);
    assert_eq!(tab.state.phase(), Phase::Curtain(tab.game()));
}

#[test]
fn the_final_count_and_an_open_review_survive_a_reload() {
    let mut tab = second_duel();
    tab.finish(Side::Second, 0);
    tab.act(Action::Local(LocalAction::StopPlaying));
    let count = tab.state.phase();
    assert!(
        matches!(&count, Phase::Own(Screen::Local(LocalScreen::FinalCount(standings))) if !standings.is_empty())
    );
    open_panel(&mut tab, Panel::PastGames);
    open_review(&mut tab, 1);
    for mut tab in [tab.reloaded(), tab] {
        assert_eq!(tab.state.route().review.unwrap().page, 3);
        back(&mut tab);
        assert_eq!(tab.state.phase(), count);
    }
}

#[test]
fn a_review_closes_when_its_game_is_deleted() {
    let mut tab = second_duel();
    open_review(&mut tab, 1);
    tab.act(Action::Records(RecordsAction::DeletePastGames));
    assert_eq!(tab.state.route(), Route::at(Section::Local));
}
