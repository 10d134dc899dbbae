//! Marks, hints, the first puzzle, addresses and the form.

use battleship::{
    engines::puzzle::{Difficulty, Given, Marks, PuzzleMark, ShipPiece, Size, difficulty, solve},
    features::puzzles::{
        Act, EntryEdit, EntryField, Pencil, PuzzleAction, PuzzleScreen, TypedPuzzle, lesson,
    },
    shared::link::{self, Address, PuzzleAddress},
};

use crate::{EXAMPLE, cells, player::Player};

/// Its fleet is A1 B1 and D3.
const SMALL: &str = "#puzzle-21-20100-11010-wD1";

fn at(fragment: &str) -> Player {
    let mut player = Player::new();
    player.open(fragment);
    player
}

fn mark(player: &Player, name: &str) -> Option<PuzzleMark> {
    player.attempt().marks().at(name.parse().unwrap())
}

#[test]
fn taps_cycle_a_cell_and_undo_takes_back_one_change_at_a_time() {
    let mut player = at(SMALL);
    for expected in [
        Some(PuzzleMark::Water),
        Some(PuzzleMark::Ship),
        None,
        Some(PuzzleMark::Water),
    ] {
        player.tap("E5 D1");
        assert_eq!(
            (mark(&player, "E5"), mark(&player, "D1")),
            (expected, Some(PuzzleMark::Water))
        );
    }
    player.pencil(Pencil::Fill(cells("C5 D5 E5"), PuzzleMark::Ship));
    let marked = player.attempt().marks();
    assert_eq!(
        (marked.ships(), mark(&player, "E5")),
        (cells("C5 D5"), Some(PuzzleMark::Water))
    );
    player.pencil(Pencil::Clear);
    assert_eq!(player.attempt().marks(), player.attempt().clues().start());
    player.pencil(Pencil::Undo);
    assert_eq!(player.attempt().marks(), marked);
    (0..5).for_each(|_| player.pencil(Pencil::Undo));
    assert!(!player.attempt().can_undo() && mark(&player, "E5").is_none());
}

#[test]
fn only_a_count_that_is_met_floods_its_line() {
    let mut player = at(SMALL);
    let rows = player.attempt().clues().rows()[..2].to_vec();
    for row in rows {
        player.pencil(Pencil::Flood(row));
    }
    assert_eq!(
        (mark(&player, "A1"), mark(&player, "A2")),
        (None, Some(PuzzleMark::Water))
    );
}

#[test]
fn a_broken_rule_is_said_and_a_mark_that_is_only_wrong_waits_for_a_hint() {
    let mut player = at(SMALL);
    let usual = player.words();
    player.tap("A3 A3");
    assert_eq!(player.words(), usual);
    assert_eq!(
        player.hint(),
        "1 mark is wrong. Look at row 3. Press Hint again for the step."
    );
    assert_eq!(player.hint(), "1 wrong mark is rubbed out.");
    assert_eq!(mark(&player, "A3"), None);
    player.tap("A2 A2");
    assert_eq!(player.words(), "Row 2 has too many ship cells.");
}

#[test]
fn a_grid_that_meets_every_count_with_the_wrong_fleet_says_so() {
    let mut player = at("#puzzle-21-20100-11010-wE5");
    player.pencil(Pencil::Fill(cells("A1 D1 B3"), PuzzleMark::Ship));
    assert_eq!(player.words(), "There are too many ships of length 1.");
}

#[test]
fn a_hint_points_then_marks_and_is_counted_once() {
    let mut player = at(SMALL);
    assert!(player.hint().starts_with("Look at row 2 and its number."));
    player.tap("A2");
    assert!(player.words().starts_with("Look at row 2"));
    assert_eq!(mark(&player, "B2"), None);
    assert_eq!(
        player.hint(),
        "Row 2 has no ship cells, so it is all water."
    );
    assert_eq!(mark(&player, "B2"), Some(PuzzleMark::Water));

    // Both presses come before the worker's answer.
    player.act(Act::Hint);
    player.act(Act::Hint);
    player.find_step();
    assert_eq!(mark(&player, "B4"), Some(PuzzleMark::Water));
    assert_eq!(player.attempt().spent.hints, 2);
}

#[test]
fn hints_alone_solve_any_puzzle_and_its_time_then_stops() {
    let mut player = at(&format!("#puzzle-{EXAMPLE}"));
    for seed in 0..4 {
        let mut presses = 0..400;
        while !player.attempt().is_solved() {
            let words = player.hint();
            assert!(player.attempt().is_solved() || (words.ends_with('.') && !words.contains('{')));
            presses.next().unwrap();
        }
        let solved = player.attempt();
        player.tap("A1");
        player.ask(PuzzleAction::Leave(solved.clues().clone(), 5_000));
        assert_eq!(player.attempt(), solved);
        player.ask(PuzzleAction::New(Size::Eight, Difficulty::Hard, seed));
    }
}

#[test]
fn the_first_puzzle_is_easy_and_each_of_its_tasks_is_right() {
    let mut player = Player::new();
    let puzzle = player.attempt().puzzle.clone();
    assert_eq!(solve(puzzle.clues().clone()).as_ref(), Ok(&puzzle));
    assert_eq!(difficulty(puzzle.clues()), Some(Difficulty::Easy));
    for opening in [
        "Find the hidden",
        "A4 is the end",
        "Ships never",
        "Column C needs",
    ] {
        let task = lesson::task(&player.attempt()).unwrap();
        assert!(player.words().starts_with(opening) && puzzle.wrong(task.marks).is_empty());
        for cell in task.marks.cells().iter() {
            while player.attempt().marks().at(cell) != task.marks.at(cell) {
                assert!(player.words().starts_with(opening));
                player.pencil(Pencil::Cycle(cell));
            }
        }
    }
    assert_eq!(
        lesson::task(&player.attempt()).unwrap().marks,
        Marks::default()
    );
}

#[test]
fn a_puzzles_address_leads_to_it_however_it_is_passed_on() {
    let clues = EXAMPLE.parse().unwrap();
    let fragment = link::fragment(&Address::Puzzles(PuzzleAddress::of(&clues)));
    assert_eq!(fragment, "puzzle-4332221111-2433241100-0502231322-wF1-cJ7");
    for address in [
        link::read_fragment(&fragment),
        link::read_fragment("#Puzzle=4332221111%202433241100%200502231322%20cJ7,wF1"),
        link::read_pasted(&format!(
            "Try <https://example.org/#{fragment}>. It is hard!"
        )),
        link::read_pasted(EXAMPLE),
    ] {
        let mut player = Player::new();
        player.send(battleship::shell::Action::Open(address));
        assert_eq!(
            player.screen(),
            PuzzleScreen::Checking(clues.clone().into())
        );
    }
    assert!(matches!(
        at("#puzzle-21-201").screen(),
        PuzzleScreen::Malformed(..)
    ));
    assert!(lesson::is_lesson(at("#puzzles").attempt().clues()));
}

#[test]
fn the_form_reads_its_fields_or_a_whole_text_in_any_of_them() {
    let entry = |edits: Vec<EntryEdit>| -> TypedPuzzle {
        let mut player = Player::new();
        edits
            .into_iter()
            .for_each(|it| player.ask(PuzzleAction::Enter(it)));
        Player::with(&player.storage)
            .state
            .puzzles
            .saved
            .entry
            .clone()
    };
    let typed = |field, text: &str| EntryEdit::Type(field, text.to_owned());
    let toggle = |name: &str, given| EntryEdit::Toggle(name.parse().unwrap(), given);
    let by_hand = entry(vec![
        typed(EntryField::Rows, "2 4 3 3 2 4 1 1 0 0"),
        typed(EntryField::Columns, "0,5,0,2,2,3,1,3,2,2"),
        toggle("A1", Given::Water),
        toggle("A1", Given::Water),
        toggle("F1", Given::Water),
        toggle("J7", Given::Water),
        toggle("J7", Given::Piece(ShipPiece::Whole)),
    ]);
    assert_eq!(by_hand.clues(), Ok(EXAMPLE.parse().unwrap()));
    for field in [EntryField::Text, EntryField::Rows] {
        assert_eq!(entry(vec![typed(field, EXAMPLE)]).clues(), by_hand.clues());
    }
    let corrected = entry(vec![
        typed(EntryField::Text, EXAMPLE),
        toggle("F1", Given::Water),
    ]);
    assert_eq!(corrected.clues().unwrap().givens().len(), 1);
}
