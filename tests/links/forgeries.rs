//! Links with a correct checksum that no page wrote.

use battleship::{
    rules::{Battle, BySide, Hits, Rules, Shape, Side},
    shared::{
        game::Players,
        link::{Address, Link, LinkFault, read_fragment},
    },
};
use proptest::{prelude::*, sample::Index};

use crate::{
    format::{message_of, sealed},
    games::{any_link, log, name, reply, result, rng, seeded, stamp, text_of},
};

fn three_ships() -> Rules {
    Rules::standard(Shape::THREE, Hits::Named)
}

fn assert_impossible(link: &Link, what: &str, forge: impl FnOnce(&mut Vec<u8>)) {
    let mut message = message_of(link);
    forge(&mut message);
    let read = read_fragment(&sealed(1, &message));
    assert_eq!(read, Err(LinkFault::Impossible), "{what}");
}

#[test]
fn a_later_version_is_told_from_damage() {
    for version in [4, 5, 255] {
        let text = sealed(version, b"whatever a later release may write");
        assert_eq!(read_fragment(&text), Err(LinkFault::Newer));
        assert_eq!(
            read_fragment(&text[..text.len() - 1]),
            Err(LinkFault::Damaged)
        );
    }
}

#[test]
fn an_invitation_must_keep_the_rules() {
    let reply = reply(
        three_ships(),
        BySide::from(["B", "A"]).map(name),
        &mut rng(1),
    );
    let link = &Link::Invitation(Box::new(reply.invitation().clone()));
    let (touching, turns, name, fleet) = (11, 12, 15, 16);
    assert_impossible(link, "an unknown kind", |it| it[0] = 3);
    assert_impossible(link, "Salvo", |it| it[turns] = 2);
    assert_impossible(link, "an unknown rule", |it| it[turns] = 3);
    assert_impossible(link, "not UTF-8", |it| it[name] = 0xff);
    assert_impossible(link, "off the grid", |it| it[fleet] = 6);
    assert_impossible(link, "no direction", |it| it[fleet] = 200);
    assert_impossible(link, "an overlap", |it| {
        it[fleet..].copy_from_slice(&[0, 104, 90])
    });
    assert_impossible(link, "a ship short", |it| it.truncate(fleet + 2));
    assert_impossible(link, "a byte over", |it| it.push(0));
    assert_impossible(link, "touching", |it| {
        it[touching] = 1;
        it[fleet..].copy_from_slice(&[0, 15, 90]);
    });
    assert_impossible(link, "no name", |it| {
        it[name - 1] = 0;
        it.remove(name);
    });
}

#[test]
fn a_reply_must_end_with_the_winning_shot() {
    let mut replies = (0..).map(|seed| {
        reply(
            three_ships(),
            BySide::from(["B", "A"]).map(name),
            &mut rng(seed),
        )
    });
    let reply = replies.find(|it| it.shots().len() < 100).unwrap();
    let (count, link) = (reply.shots().len(), &Link::Reply(Box::new(reply)));
    let first = message_of(link).len() - 100;
    assert_impossible(link, "unfinished", |it| it[first + count - 1] = 255);
    assert_impossible(link, "no shots", |it| it[first..].fill(255));
    assert_impossible(link, "a cell twice", |it| it[first + 1] = it[first]);
    assert_impossible(link, "a gap", |it| it[first] = 255);
    assert_impossible(link, "a shot after the end", |it| {
        it[first + count] = (0..100).find(|cell| !it[first..].contains(cell)).unwrap();
    });
}

#[test]
fn a_result_must_be_a_finished_game() {
    let (log, names) = (
        log(three_ships(), &mut rng(2)),
        BySide::from(["B", "A"]).map(name),
    );
    let sharing = Default::default();
    let link = &result(stamp(1), Players::Two { names, sharing }, log.clone());
    let first = message_of(link).len() - log.log().shot_count();
    assert_impossible(link, "unfinished", |it| it.truncate(it.len() - 1));
    assert_impossible(link, "a cell twice", |it| it[first + 2] = it[first]);
    assert_impossible(link, "off the grid", |it| it[first] = 100);
    assert_impossible(link, "a shot after the end", |it| it.push(0));
    assert_impossible(link, "hints for two players", |it| it[first - 8] = 1);
    assert_impossible(link, "a date that cannot be shown", |it| it[9] = 255);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn forged_bytes_give_a_legal_game_or_none(
        seed: u64,
        edits in prop::collection::vec(
            (any::<Index>(), 0..2_usize, prop::option::of(prop_oneof![0..4_u8, any::<u8>()])),
            1..4,
        ),
    ) {
        let mut message = message_of(&any_link(&mut rng(seed)));
        for (at, removed, added) in edits {
            let at = at.index(message.len());
            message.splice(at..at + removed, added);
        }
        let read = read_fragment(&sealed(1, &message));
        let Ok(Address::Link(link)) = &read else {
            prop_assert_eq!(read, Err(LinkFault::Impossible));
            return Ok(());
        };
        prop_assert_eq!(&read_fragment(&text_of(link)), &read);
        if let Link::Result(game) = link {
            let log = game.log();
            let [first, second] = Side::BOTH.map(|it| game.fleet(it).copied());
            let start = match first {
                Some(first) => Battle::duel(log.rules(), first, second.unwrap()),
                None => Battle::solo(log.rules(), second.unwrap()),
            };
            prop_assert!(start.unwrap().replay(&log.cells()).is_ok_and(|it| it.log().is_over()));
        }
    }
}
