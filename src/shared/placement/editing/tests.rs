use super::*;
use crate::{
    rules::{Alphabet, Meaning, Reading, Rules, Shape, Vocabulary},
    shared::{game::Sharing, placement::Purpose},
};

struct Filling {
    form: Form,
    editing: Editing,
}

impl Filling {
    fn new(shape: Shape) -> Self {
        let form = Form {
            setup: Rc::default(),
            purpose: Purpose::FirstOfTwo(Sharing::default()),
            rules: Rules::usual(shape),
        };
        let editing = Editing::default();
        Self { form, editing }
    }

    fn act(&mut self, action: FormAction) -> &mut Self {
        self.form.setup = self.editing.reduce(&self.form, action).unwrap();
        self
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        let (text, vocabulary) = (text.to_owned(), Vocabulary::default());
        self.act(FormAction::TypePlacement(TypedText { text, vocabulary }))
    }

    fn type_name(&mut self, text: &str) -> &mut Self {
        let (text, stands_for) = (text.to_owned(), None);
        self.act(FormAction::TypeName { text, stands_for })
    }

    fn arrange(&mut self, ships: &str) -> &mut Self {
        let rules = self.form.rules;
        self.act(FormAction::Arrange(
            Reading::of(ships, rules.shape, rules.touching).draft,
        ))
    }

    fn tap(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split(' ') {
            self.act(FormAction::Edit(Gesture::Tap(cell.parse().unwrap())));
        }
        self
    }

    fn ships(&self) -> String {
        self.form.reading().draft.to_string()
    }

    fn shown(&self, alphabet: Alphabet) -> String {
        self.form.setup.placement.shown(self.form.rules, alphabet)
    }
}

fn russian(text: &str) -> FormAction {
    let vocabulary = Vocabulary {
        words: vec![("линкор".to_owned(), Meaning::Ship(Ship::Battleship))],
        alphabet: Alphabet::Cyrillic,
    };
    let text = text.to_owned();
    FormAction::TypePlacement(TypedText { text, vocabulary })
}

#[test]
fn a_fleet_that_was_read_outlasts_its_language_and_a_reload() {
    let mut form = Filling::new(Shape::THREE);
    form.act(russian("линкор В1-В4"));
    let saved = serde_json::to_string(&*form.form.setup).unwrap();
    form.form.setup = Rc::new(serde_json::from_str(&saved).unwrap());
    assert_eq!(form.ships(), "B:C1-C4");
    assert_eq!(
        form.type_in("линкор В1-В4; sub H3-J3").ships(),
        "B:C1-C4;S:H3-J3"
    );
}

#[test]
fn what_the_page_writes_is_shown_in_the_grid_s_columns_and_what_is_typed_as_it_is() {
    let mut form = Filling::new(Shape::THREE);
    let shown = form.arrange("B:B6-E6").shown(Alphabet::Cyrillic);
    assert_eq!(shown, "B:Б6-Д6");
    assert_eq!(form.act(russian(&shown)).ships(), "B:B6-E6");
    assert_eq!(form.tap("F1").shown(Alphabet::Cyrillic), "A:Е1-К1; B:Б6-Д6");
    assert_eq!(form.shown(Alphabet::Latin), "A:F1-J1; B:B6-E6");
    assert_eq!(
        form.act(russian("S:H3-J3")).shown(Alphabet::Cyrillic),
        "S:H3-J3"
    );
}

#[test]
fn an_unnamed_player_s_name_in_another_language_is_no_given_name() {
    let mut form = Filling::new(Shape::THREE);
    let (text, stands_for) = ("Spieler 2".to_owned(), Some(Side::Second));
    form.act(FormAction::TypeName { text, stands_for });
    assert_eq!(form.form.addressee(), Name::Unnamed(Side::Second));
    assert!(form.type_name("Spieler 22").form.addressee().is_given());
}

#[test]
fn shuffle_clear_and_moves_are_undone_back_to_what_was_typed() {
    let mut form = Filling::new(Shape::THREE);
    assert!(!form.type_in("carrier a1-a5").editing.can_undo());
    form.arrange("B:B6-E6").tap("A1").arrange("").arrange("");
    form.type_name("Alice");
    for text in ["A:A1-E1; B:B6-E6", "B:B6-E6", "carrier a1-a5"] {
        assert_eq!(form.act(FormAction::Undo).shown(Alphabet::Latin), text);
    }
    assert!(!form.editing.can_undo());
    assert!(!form.arrange("").type_in("A").editing.can_undo());
}

#[test]
fn after_a_turn_by_touch_water_is_for_the_next_ship() {
    let mut form = Filling::new(Shape::THREE);
    assert_eq!(form.tap("A1 A1 A1").ships(), "A:A1-A5");
    assert_eq!(form.tap("A1").ships(), "A:A1-E1");
    assert_eq!(form.tap("A1 C3").ships(), "A:A1-A5;B:C3-F3");
    // With the fleet whole, there is only that ship to bring.
    assert_eq!(form.tap("C8 C8 C8 J1").ships(), "A:A1-A5;B:C3-F3;S:J1-J3");
}

#[test]
fn a_tap_turns_or_slides_a_ship_that_does_not_fit_as_it_is() {
    let mut form = Filling::new(Shape::THREE);
    assert_eq!(form.arrange("A:B1-B5").tap("A2").ships(), "A:B1-B5;B:A2-A5");
    form.arrange("A:E1-E5; B:A4-D4");
    assert_eq!(form.tap("D3").ships(), "A:E1-E5;B:A4-D4;S:B3-D3");
    assert_eq!(Filling::new(Shape::QUICK).tap("F6").ships(), "B:C6-F6");
}
