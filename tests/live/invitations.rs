//! An invitation on the page: what its host and its visitors are shown, and its code.

use battleship::{
    engines::live::{CodeFault, DAY_MS},
    features::online::live::{LiveAction, LiveScreen},
    shared::link::{Address, LinkFault, fragment, read_fragment, read_pasted},
};

use crate::{
    broker::Manner,
    common::{type_name, type_placement},
    tabs::{BOB, World},
};

#[test]
fn an_invitation_is_ready_only_once_a_relay_has_it() {
    for (manner, line) in [
        (Manner::Down, "Waiting for your connection"),
        (Manner::RefusesLogin, "The relay refused"),
    ] {
        let mut world = World::new();
        world.broker.manner = manner;
        let alice = world.invite(&[]);
        assert_eq!(world.screen(alice), Some(LiveScreen::Publishing));
        assert!(world.line(alice).starts_with(line));
        world.broker.manner = Manner::Working;
        world.wait(1);
        assert_eq!(world.screen(alice), Some(LiveScreen::Inviting));
    }
}

#[test]
fn a_visitor_asks_again_for_an_invitation_that_the_relay_failed_to_hand_over() {
    let mut world = World::new();
    let alice = world.invite(&[]);
    let kept = std::mem::take(&mut world.broker.retained);
    let bob = world.visit(world.link(alice));
    world.broker.retained = kept;
    assert_eq!(world.screen(bob), Some(LiveScreen::Looking));
    world.wait(4);
    assert!(world.tabs[bob].state.phase().into_form().is_some());
}

#[test]
fn a_guests_form_is_stored_once_it_is_changed_and_survives_a_reload() {
    let mut world = World::new();
    let alice = world.invite(&[]);
    let bob = world.visit(world.link(alice));
    assert!(world.tabs[bob].storage.contents().is_empty());
    world.send(bob, type_name("Bob"));
    world.send(bob, type_placement(BOB));
    let again = world.open_beside(bob, world.link(alice));
    let form = world.tabs[again].state.phase().into_form().unwrap();
    assert_eq!(
        (form.typed_name(), &form.setup.placement.text[..]),
        ("Bob", BOB)
    );
}

#[test]
fn a_visitor_is_told_why_there_is_no_seat() {
    let mut world = World::new();
    let ([taken, _], withdrawn, expired) = (world.pair(&[]), world.invite(&[]), world.invite(&[]));
    let links = [taken, withdrawn, expired].map(|host| world.link(host));
    let on_the_form = world.visit(links[1].clone());
    world.order(withdrawn, LiveAction::Leave(world.code(withdrawn)));
    assert_eq!(world.screen(on_the_form), Some(LiveScreen::Withdrawn));
    let unknown = world.visit(Address::Live("0000-0000-0000-0000".parse().unwrap()));
    world.wait(3);
    assert_eq!(world.screen(unknown), Some(LiveScreen::NotFound));
    for (link, screen) in links.into_iter().zip([
        LiveScreen::SeatTaken,
        LiveScreen::Withdrawn,
        LiveScreen::Expired,
    ]) {
        world.now += if screen == LiveScreen::Expired {
            DAY_MS
        } else {
            0
        };
        let visitor = world.visit(link);
        assert_eq!(world.screen(visitor), Some(screen));
    }
}

#[test]
fn a_host_who_returns_after_a_day_finds_the_guest_or_is_told_that_nobody_came() {
    for has_guest in [true, false] {
        let mut world = World::new();
        let alice = world.invite(&[]);
        world.close(alice);
        let bob = world.visit(world.link(alice));
        if has_guest {
            world.ready(bob, "Bob", BOB);
        }
        world.now += DAY_MS + 3_600_000;
        let alice = world.open_beside(alice, world.link(alice));
        world.wait(3);
        assert_eq!(
            world.screen(alice),
            (!has_guest).then_some(LiveScreen::Expired)
        );
        assert_eq!(world.calls(bob).len(), usize::from(has_guest));
    }
}

#[test]
fn a_refused_guest_can_remove_the_game() {
    let mut world = World::new();
    let alice = world.invite(&[]);
    world.close(alice);
    let guests = [(); 2].map(|()| world.visit(world.link(alice)));
    guests
        .into_iter()
        .for_each(|guest| world.ready(guest, "Bob", BOB));
    world.open_beside(alice, Address::Home);
    let refused = guests
        .into_iter()
        .find(|&it| world.screen(it) == Some(LiveScreen::SeatTaken))
        .unwrap();
    assert_eq!(
        world.tabs[refused].state.online.rows()[0].status,
        "The seat is taken"
    );
    world.order(refused, LiveAction::Leave(world.code(refused)));
    assert!(world.live(refused).games.all().is_empty());
}

#[test]
fn a_code_opens_from_a_link_a_message_or_by_itself() {
    let code = Address::Live("7ZQ4M0KDX2HB9TRE".parse().unwrap());
    assert_eq!(fragment(&code), "live-7ZQ4-M0KD-X2HB-9TRE");
    for text in [
        "Play me! https://example.org/ships/#live-7ZQ4-M0KD-X2HB-9TRE.",
        " 7zq4 mokd x2hb 9tre\n",
        "Code: ７ZQ4-МОКD-X2 HB-9TRE",
        "live-7ZQ4-M0KD-X2HB-9TRE",
    ] {
        assert_eq!(read_pasted(text).as_ref(), Ok(&code), "{text}");
    }
    assert_eq!(
        read_pasted("7ZQ4-M0KD-X2HB-9TR"),
        Err(LinkFault::Code(CodeFault::Length(15)))
    );
    assert_eq!(read_fragment("#live-7ZQ4-M0KD"), Err(LinkFault::Damaged));
    assert_eq!(
        read_pasted("shall we play a game"),
        Err(LinkFault::NotALink)
    );
}
