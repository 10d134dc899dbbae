//! Random games come back from their links, and a link that was changed gives no other game.

use battleship::shared::{
    game::Players,
    link::{Address, Link, LinkFault, fragment, read_fragment, read_pasted},
};
use proptest::prelude::*;

use crate::{
    device::{Exchange, exchange},
    games::{self, any_link, every_link, every_rule, opened, rng, seeded, text_of},
};

#[test]
fn home_and_the_daily_have_plain_addresses() {
    for (address, text) in [(Address::Home, ""), (Address::Daily, "daily")] {
        assert_eq!(fragment(&address), text);
        assert_eq!(read_fragment(text), Ok(address.clone()));
        assert_eq!(read_fragment(&format!("#{text}")), Ok(address));
    }
}

#[test]
fn a_hosts_result_comes_back_without_the_recording() {
    let Exchange { alice, result, .. } = exchange(&[]);
    let hosted = alice.game();
    let Players::Host { names, .. } = hosted.players().clone() else {
        panic!("not the host: {:?}", hosted.players());
    };
    let as_guest = games::result(
        hosted.stamp(),
        Players::Guest { names },
        hosted.battle().clone(),
    );
    assert_eq!(read_fragment(&result), opened(&as_guest));
    assert_eq!(text_of(&as_guest), result);
}

#[test]
fn a_guests_half_comes_back_and_still_waits() {
    let mut bob = exchange(&[]).bob;
    let half = Link::Result(bob.game());
    assert_eq!(read_fragment(&text_of(&half)), opened(&half));
    assert_eq!(bob.open(&text_of(&half)), None);
    assert!(bob.is_sending());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_kind_of_link_comes_back_under_every_rule(seed: u64) {
        let dice = &mut rng(seed);
        for link in every_rule().into_iter().flat_map(|rules| every_link(rules, dice)) {
            let text = text_of(&link);
            for run in text.split('-') {
                prop_assert!((1..=150).contains(&run.len()), "iMessage would cut {text}");
                prop_assert!(run.bytes().all(|byte| byte.is_ascii_alphanumeric()));
            }
            prop_assert_eq!(read_fragment(&text), opened(&link));
            prop_assert_eq!(read_pasted(&text), opened(&link));
        }
    }

    #[test]
    fn a_link_cut_anywhere_is_damaged(seed: u64) {
        let text = text_of(&any_link(&mut rng(seed)));
        for start in (1..text.len()).map(|end| &text[..end]) {
            prop_assert_eq!(read_fragment(start), Err(LinkFault::Damaged));
            let pasted = format!("Your move: https://example.org/#{start} see you soon");
            prop_assert_eq!(read_pasted(&pasted), Err(LinkFault::Damaged));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn an_altered_link_is_damaged_or_the_same_game(
        seed: u64,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..2_usize, "[ -~é]?"), 1..4),
    ) {
        let link = any_link(&mut rng(seed));
        let mut characters: Vec<char> = text_of(&link).chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(characters.len());
            characters.splice(at..at + removed, added.chars());
        }
        let read = read_fragment(&String::from_iter(characters));
        prop_assert!(read == opened(&link) || read == Err(LinkFault::Damaged), "{read:?}");
    }

    #[test]
    fn no_other_text_is_a_link(text in "(bs|00|[0-9]|#|%|%2|/|\n|[a-zA-Z]{1,9}|\\PC){0,40}") {
        prop_assert!(!matches!(read_fragment(&text), Ok(Address::Link(_))));
        prop_assert!(!matches!(read_pasted(&text), Ok(Address::Link(_) | Address::Home)));
    }
}
