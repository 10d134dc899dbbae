//! What happens to a link on its way.

use battleship::shared::link::{Address, LinkFault, read_fragment, read_pasted};

use crate::games::{any_link, opened, rng, text_of};

const SITE: &str = "https://example.org/games/battleship/";
const BREAKS: [&str; 9] = [
    "\n", "\r\n", "\r\n> ", "\n>> ", "\n    ", "\r\n\t", "=\r\n", " ", "-\n",
];
const INVISIBLE: [&str; 5] = ["\u{200b}", "\u{ad}", "\u{feff}", "\u{2060}", "\u{202c}"];
const ENDINGS: [&str; 14] = [
    ".",
    ")",
    "].",
    "\"",
    "'",
    "”",
    ">",
    "…",
    "。",
    "/",
    " see you soon",
    "thanks",
    "?utm_source=chat&utm_medium=1",
    "&fbclid=IwAR0x",
];

fn broken(text: &str, width: usize, by: &str) -> String {
    let lines = text.as_bytes().chunks(width);
    Vec::from_iter(lines.map(|line| str::from_utf8(line).unwrap())).join(by)
}

fn encoded(text: &str) -> String {
    let encode = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(encode).collect()
}

/// Fragments with what they stand for.
fn fragments() -> impl Iterator<Item = (String, Result<Address, LinkFault>)> {
    let links = (0..6).map(|seed| any_link(&mut rng(seed)));
    let daily = ("daily".to_owned(), Ok(Address::Daily));
    links
        .map(|link| (text_of(&link), opened(&link)))
        .chain([daily])
}

#[test]
fn a_fragment_survives_what_is_added_to_it() {
    for (text, address) in fragments() {
        let endings = ENDINGS
            .iter()
            .filter(|&&it| text != "daily" || it != "thanks");
        let mut mangled = Vec::from_iter(endings.map(|end| format!("{text}{end}")));
        mangled.extend([
            format!("\"{text}\""),
            format!("({text})"),
            format!("#{text}"),
        ]);
        for by in BREAKS.into_iter().chain(INVISIBLE) {
            mangled.extend([3, 72].map(|width| broken(&text, width, by)));
        }
        mangled.push(text.bytes().map(|byte| format!("%{byte:02x}")).collect());
        for once in mangled {
            for text in [encoded(&encoded(&once)), encoded(&once), once] {
                assert_eq!(read_fragment(&format!("#{text}")), address, "{text}");
                assert_eq!(read_pasted(&format!("{SITE}#{text}")), address, "{text}");
            }
        }
    }
}

#[test]
fn a_pasted_link_is_found_among_words() {
    for (text, address) in fragments() {
        let url = format!("{SITE}#{text}");
        let pasted = [
            format!("  {text}\n"),
            format!("#{text}"),
            format!("localhost:8080/#{text}"),
            format!("Your move! <{url}>, good luck"),
            format!("«{url}»"),
            format!("[play]({url})"),
            format!("#battleship #bs see https://example.com/rules#top and {url} #fun"),
            format!("{SITE}?utm_source=chat&id=2026#{text}"),
            format!("https://example.com/url?q={}&sa=D", encoded(&url)),
            format!("https://example.com/url?q={}&sa=D", encoded(&encoded(&url))),
            format!("{SITE}%23{text}"),
            format!("100% fair, 5%! {url}"),
        ];
        for text in pasted {
            assert_eq!(read_pasted(&text), address, "{text}");
        }
    }
}

#[test]
fn a_pasted_link_may_be_wrapped_at_any_column() {
    let (text, address) = fragments().next().unwrap();
    for width in 20..80 {
        for by in BREAKS {
            let wrapped = broken(&format!("Hello! {SITE}#{text} Bye"), width, by);
            assert_eq!(read_pasted(&wrapped), address, "{wrapped}");
        }
        let wrapped = broken(&format!("Hello! {SITE}#daily Bye"), width, "\r\n> ");
        assert_eq!(read_pasted(&wrapped), Ok(Address::Daily), "{wrapped}");
    }
}

#[test]
fn the_first_intact_link_is_taken() {
    let links = Vec::from_iter(fragments());
    let [(text, address), (quoted, _), ..] = &links[..] else {
        panic!("too few links");
    };
    for pasted in [
        format!("[{SITE}#{}…]({SITE}#{text})", &text[..20]),
        format!("{SITE}#{text}\n\n> {SITE}#{quoted}"),
        format!("{SITE}?campaign=bs2026#{text}"),
        format!("Try {SITE}#daily, or else {text} please"),
    ] {
        assert_eq!(read_pasted(&pasted), *address, "{pasted}");
    }
}

#[test]
fn another_anchor_is_home() {
    for anchor in [
        "#top",
        "#bottom",
        "#bsd",
        "#_=_",
        "#/",
        "#main-content",
        "#dailymail",
        "#é",
    ] {
        assert_eq!(read_fragment(anchor), Ok(Address::Home), "{anchor}");
    }
}

#[test]
fn text_without_a_link_says_so() {
    let anchor = format!("{SITE}#top");
    for text in [
        "",
        " \n",
        "hello",
        SITE,
        &anchor,
        "my #daily walk",
        "such #bs",
        "a daily game",
    ] {
        assert_eq!(read_pasted(text), Err(LinkFault::NotALink), "{text}");
    }
}

#[test]
fn a_link_that_lost_its_start_or_its_case_is_damaged() {
    let (text, _) = fragments().next().unwrap();
    for text in [
        &text[3..],
        &text.to_lowercase(),
        &text.to_uppercase(),
        "dail",
    ] {
        assert_eq!(read_fragment(text), Err(LinkFault::Damaged), "{text}");
        assert_eq!(
            read_pasted(&format!("{SITE}#{text}")),
            Err(LinkFault::Damaged)
        );
    }
}

#[test]
fn over_4000_characters_is_too_long() {
    let (text, address) = fragments().next().unwrap();
    let full = format!("{text:é<4000}");
    for read in [read_fragment, read_pasted] {
        assert_eq!(read(&full), address);
        assert_eq!(read(&format!("{full}.")), Err(LinkFault::TooLong));
        assert_eq!(read(&"bs1999 ".repeat(1_000_000)), Err(LinkFault::TooLong));
        assert_eq!(read(&"bs1999 ".repeat(570)), Err(LinkFault::Damaged));
    }
}
