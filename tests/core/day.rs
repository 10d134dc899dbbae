use std::collections::HashSet;

use battleship::{
    calendar::Day,
    rules::{Cell, Fleet, Shape, Touching},
};

use crate::support::rng;

#[test]
fn a_dates_fleet_never_changes() {
    let cases = include_str!("../cases/daily-fleets.tsv").lines().skip(1);
    assert_eq!(cases.clone().count(), 12);
    for case in cases {
        let day: Day = case.split('\t').next().unwrap().parse().unwrap();
        assert_eq!(format!("{day}\t{}\t{}", day.number(), day.fleet()), case);
    }
}

#[test]
fn days_are_numbered_in_order_with_no_gap() {
    let mut last: Option<Day> = None;
    for year in 1970..=2401 {
        let dates = (0..=13).flat_map(|month| (0..=32).map(move |day| (month, day)));
        for day in dates.filter_map(|(month, day)| Day::new(year, month, day)) {
            assert_eq!(day.number(), last.map_or(0, |last| last.number() + 1));
            assert_eq!(Day::from_number(day.number()), Some(day));
            assert_eq!(day.earlier().next(), last);
            assert!(last < Some(day));
            last = Some(day);
        }
    }
}

#[test]
fn the_calendar_ends_with_the_year_9999() {
    let last = Day::new(9999, 12, 31).unwrap();
    assert_eq!(Day::from_number(last.number()), Some(last));
    assert_eq!(Day::from_number(last.number() + 1), None);
    assert_eq!(Day::from_number(u32::MAX), None);
}

#[test]
fn only_a_real_date_in_the_one_spelling_is_read() {
    for text in [
        "",
        "2026-12",
        "2026-12-25 ",
        "2026-1-05",
        "+2026-12-25",
        "2026-13-01",
        "2026-04-31",
        "2027-02-29",
        "2100-02-29",
        "1969-12-31",
        "0000-02-01",
        "10000-01-01",
    ] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn daily_fleets_differ_and_lie_as_random_ones_do() {
    const DAYS: u32 = 20_000;
    let fleet_on = |number| Day::from_number(number).unwrap().fleet();
    let daily: HashSet<Fleet> = (0..DAYS).map(fleet_on).collect();
    assert_eq!(daily.len(), DAYS as usize);

    let mut rng = rng(1);
    let shuffle = |_| Fleet::random(Shape::FIVE, Touching::Allowed, &mut rng);
    let random: HashSet<Fleet> = (0..DAYS).map(shuffle).collect();
    for cell in Cell::all() {
        let share = |fleets: &HashSet<Fleet>| {
            let covering = fleets.iter().filter(|fleet| fleet.ship_at(cell).is_some());
            covering.count() as f64 / f64::from(DAYS)
        };
        // About four standard errors.
        assert!((share(&daily) - share(&random)).abs() < 0.016, "{cell}");
    }
}
