//! The daily puzzle, and what outlasts a reload, a second tab and a backup.

use battleship::{
    calendar::Day,
    engines::puzzle::{Difficulty, Size},
    features::puzzles::{Collection, Pencil, PuzzleAction, kind_of, words},
    shared::storage::Storage,
    shell::{
        Action, SavingAction,
        backup::{self, WhoseGame},
    },
};

use crate::{
    cells,
    memory::MemoryStorage,
    player::{MONDAY, Player},
};

const TODAY: &str = "#puzzle-today";

fn day(after_monday: u32) -> Day {
    Day::from_number(MONDAY.parse::<Day>().unwrap().number() + after_monday).unwrap()
}

fn solve_day(player: &mut Player, after_monday: u32) {
    player.on(day(after_monday));
    player.open(TODAY);
    player.solve();
}

/// A new puzzle, with one mark.
fn begin(player: &mut Player, seed: u64) {
    player.ask(PuzzleAction::New(Size::Eight, Difficulty::Easy, seed));
    let open = !player.attempt().marks().cells();
    player.pencil(Pencil::Cycle(open.first().unwrap()));
}

fn kept(player: &Player) -> &Collection {
    &player.state.puzzles.saved
}

#[test]
fn the_daily_is_everyones_and_gets_harder_from_monday_to_sunday() {
    let week = Vec::from_iter(
        (0..7)
            .map(|n| kind_of(day(n)))
            .map(|(size, level)| (level, size)),
    );
    assert!(week.is_sorted_by(|a, b| a < b));
    let (mut one, mut other) = (Player::new(), Player::new());
    begin(&mut other, 1);
    [&mut one, &mut other]
        .into_iter()
        .for_each(|it| it.open(TODAY));
    assert_eq!(one.attempt().puzzle, other.attempt().puzzle);
    other.on(day(7));
    other.open(TODAY);
    assert_ne!(one.attempt().puzzle, other.attempt().puzzle);
}

#[test]
fn the_streak_counts_days_in_a_row_and_a_puzzle_begun_on_its_day_may_be_finished_later() {
    let mut player = Player::new();
    solve_day(&mut player, 0);
    player.on(day(1));
    player.open(TODAY);
    assert!(!kept(&player).has_solved(day(1)));
    assert!(!kept(&player).of_day(day(1)).unwrap().is_under_way());
    player.pencil(Pencil::Fill(
        !player.attempt().puzzle.fleet(),
        battleship::engines::puzzle::PuzzleMark::Water,
    ));
    player.on(day(2));
    assert!(!kept(&player).has_solved(day(1)));
    assert!(kept(&player).of_day(day(1)).unwrap().is_under_way());
    assert_eq!([1, 2].map(|n| kept(&player).streak(day(n))), [1, 0]);
    player.solve();
    solve_day(&mut player, 2);
    assert_eq!([2, 3, 4].map(|n| kept(&player).streak(day(n))), [3, 3, 0]);
    assert_eq!(
        words::text_to_share(&player.attempt(), 3, "address").unwrap(),
        "Battleship puzzle 2027-01-06: 10 × 10, easy\n🚢 Solved in 0:01 · 💡 No hints\n🔥 Streak: 3 days\naddress"
    );
}

#[test]
fn a_reload_keeps_the_puzzle_its_time_its_hints_and_what_can_be_undone() {
    let mut player = Player::new();
    begin(&mut player, 1);
    let before = player.attempt().marks();
    player.pencil(Pencil::Clear);
    player.hint();
    player.ask(PuzzleAction::Leave(
        player.attempt().clues().clone(),
        60_000,
    ));
    let mut reloaded = Player::with(&player.storage);
    assert_eq!(reloaded.attempt(), player.attempt());
    assert_eq!(words::time(reloaded.attempt().spent), "1:04");
    reloaded.pencil(Pencil::Undo);
    assert_eq!(reloaded.attempt().marks(), before);
}

#[test]
fn two_tabs_keep_each_others_work_and_their_own_puzzle_on_show() {
    let mut one = Player::new();
    let mut other = Player::with(&one.storage);
    begin(&mut one, 1);
    let puzzle = one.attempt();
    solve_day(&mut other, 0);
    begin(&mut other, 2);
    one.sync();
    assert_eq!((one.attempt(), kept(&one)), (puzzle, kept(&other)));
    assert_eq!(
        (kept(&one).under_way().count(), kept(&one).streak(day(0))),
        (2, 1)
    );
}

#[test]
fn a_backup_adds_its_days_and_its_work_even_to_a_puzzle_opened_since() {
    let (mut old, mut new) = (Player::new(), Player::new());
    solve_day(&mut old, 0);
    begin(&mut old, 1);
    new.clock = 1_000_000;
    solve_day(&mut new, 1);
    new.ask(PuzzleAction::New(Size::Eight, Difficulty::Easy, 1));
    let file = backup::read(&backup::write(&old.state.saved()).unwrap()).unwrap();
    new.send(Action::Saving(SavingAction::Restore(
        file.into(),
        WhoseGame::Browsers,
    )));
    assert_eq!(
        (new.attempt(), kept(&new).streak(day(1))),
        (old.attempt(), 2)
    );
}

#[test]
fn a_later_backup_with_less_work_takes_none_away() {
    let (mut here, mut there) = (Player::new(), Player::new());
    begin(&mut here, 1);
    let open = !here.attempt().marks().cells();
    here.pencil(Pencil::Cycle(open.first().unwrap()));
    there.clock = 1_000_000;
    begin(&mut there, 1);
    let marks = here.attempt().marks();
    let file = backup::read(&backup::write(&there.state.saved()).unwrap()).unwrap();
    here.send(Action::Saving(SavingAction::Restore(
        file.into(),
        WhoseGame::Browsers,
    )));
    assert_eq!(here.attempt().marks(), marks);
}

#[test]
fn puzzles_with_no_work_in_them_make_room_first() {
    let mut player = Player::new();
    solve_day(&mut player, 0);
    begin(&mut player, 0);
    for seed in 1..=2 * Collection::MOST_ATTEMPTS as u64 {
        player.ask(PuzzleAction::New(Size::Six, Difficulty::Easy, seed));
    }
    assert_eq!(kept(&player).under_way().count(), 1);
    assert!(kept(&player).of_day(day(0)).is_some());
    let saved = &player.storage.contents()["battleship.puzzles"];
    assert_eq!(
        saved.matches("\"attempt\"").count(),
        Collection::MOST_ATTEMPTS
    );
}

#[test]
fn the_saved_sample_opens_whole_and_a_damaged_attempt_costs_only_itself() {
    let open = |text: &str| {
        let storage = MemoryStorage::default();
        storage.set("battleship.puzzles", text).unwrap();
        Player::with(&storage)
    };
    let sample = include_str!("../cases/saved-v4/puzzles.json");
    let player = open(sample);
    assert_eq!(player.state.notices, []);
    assert_eq!(player.attempt().marks().ships(), cells("A1"));
    // It is Monday's, although the generator makes another for that day.
    assert!(!kept(&player).has_solved(day(0)));
    assert!(kept(&player).of_day(day(0)).unwrap().is_under_way());
    assert_eq!(kept(&player).streak(day(0)), 2);

    let player = open(&sample.replace("A1 B1 D3", "A1 B1 D4"));
    assert_eq!(player.state.notices.len(), 1);
    assert_eq!(
        (kept(&player).latest(), kept(&player).streak(day(0))),
        (None, 2)
    );
}
