//! The computer's remarks, the offer of another level, and the banner for a sinking.

use battleship::{
    engines::computer::Level,
    features::local::LocalAction,
    rules::{Ship, Side, Touching, Turns},
    shared::{
        game::{Mode, Sharing},
        placement::Choice,
        play::{
            Sinking,
            opponent::{Occasion, another_level},
        },
    },
    shell::Action,
};

use crate::support::{Tab, house_rules};

/// Both fleets are `FIVE`.
fn after(shots: &str) -> Tab {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.shoot_each(shots);
    tab
}

fn sunk(tab: &Tab) -> [Vec<Ship>; 2] {
    let turn = tab.state.turn().unwrap();
    Side::BOTH.map(|by| Sinking::latest(&turn, by).map_or(Vec::new(), |it| it.ships.0))
}

#[test]
fn the_computer_remarks_on_what_was_announced_and_then_keeps_quiet() {
    for (shots, occasion) in [
        ("", Some(Occasion::Opening)),
        ("J1 J2", None),
        ("J1 A1", Some(Occasion::FirstHit)),
        ("J1 A1 J2 A2", None),
        ("J1 I10 J2 J10", Some(Occasion::Sank(1))),
        ("I10 J1 J10 J2", Some(Occasion::LostShip(1))),
        ("I10 J1 J10 J2 J4 J4", None),
    ] {
        let game = after(shots).game();
        assert_eq!(Occasion::of(game.log(), Side::Second), occasion, "{shots}");
    }
}

#[test]
fn a_first_defeat_or_three_results_running_offer_the_next_level_that_there_is() {
    use Level::{Admiral, Cadet, Captain};
    for (games, offer) in [
        (&[][..], None),
        (&[(Admiral, 'L')], Some(Captain)),
        (&[(Cadet, 'W'), (Captain, 'L'), (Captain, 'L')], None),
        (
            &[(Cadet, 'W'), (Captain, 'L'), (Captain, 'L'), (Captain, 'L')],
            Some(Cadet),
        ),
        (&[(Captain, 'W'); 4], Some(Admiral)),
        (&[(Cadet, 'L'); 3], None),
        (&[(Admiral, 'W'); 3], None),
        (
            &[(Cadet, 'W'), (Admiral, 'L'), (Captain, 'L'), (Captain, 'L')],
            None,
        ),
        (
            &[(Cadet, 'W'), (Cadet, 'W'), (Cadet, 'L'), (Cadet, 'W')],
            None,
        ),
    ] {
        let mut tab = Tab::new();
        for (&(level, result), id) in games.iter().zip(1..) {
            tab.send(Action::Local(LocalAction::PlayAgain));
            tab.choose(Choice::Mode(Mode::Computer));
            tab.choose(Choice::Level(level));
            tab.start_solo(id);
            tab.finish(
                if result == 'W' {
                    Side::First
                } else {
                    Side::Second
                },
                0,
            );
        }
        let offered = another_level(
            &Vec::from_iter(tab.state.records.games().cloned()),
            tab.state.settings.choices.level,
        );
        assert_eq!(offered.map(|(level, _)| level), offer, "{games:?}");
    }
}

#[test]
fn a_sinking_is_news_until_that_side_fires_again() {
    let (none, destroyer) = (Vec::new, || vec![Ship::Destroyer]);
    assert_eq!(sunk(&after("I10 J1 J10 J2")), [destroyer(), none()]);
    assert_eq!(sunk(&after("I10 J1 J10 J2 J4")), [none(), none()]);
    assert_eq!(sunk(&after("J1 I10 J2 J10 J4")), [none(), destroyer()]);
}

#[test]
fn a_run_that_ends_in_a_miss_still_shows_its_victim_the_sinking() {
    let rules = house_rules(Turns::ShootAgain, Touching::Allowed);
    let mut tab = Tab::new();
    tab.start_solo_under(1, rules);
    tab.shoot_each("J1 I10 J10 J2");
    assert_eq!(sunk(&tab)[1], [Ship::Destroyer]);

    // On a shared screen both saw it at the time.
    let mut tab = Tab::new();
    tab.start_duel_under(1, rules, Sharing::Shared);
    tab.shoot_each("I10 J10");
    assert_eq!(sunk(&tab)[0], [Ship::Destroyer]);
    tab.shoot_each("J2");
    assert_eq!(sunk(&tab)[0], []);
}
