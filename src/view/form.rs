//! The placement form's grid and words.

use super::{GridView, HullLook};
use crate::{
    rules::{Direction, Draft, FleetError, NotationError, Options, Reading},
    state::{Editor, Form, Outcome, Purpose, Refusal},
};

pub fn heading(form: &Form) -> String {
    match &form.purpose {
        Purpose::Accept(invitation) => format!("{} invites you to Battleship", invitation.name()),
        _ => format!("{}, hide your fleet", form.addressee()),
    }
}

/// What has just happened, and what comes next.
pub fn introduction(form: &Form) -> String {
    let rematch = match (form.setup.rematch, form.rival()) {
        (false, _) => "",
        (true, None) => " The other player fires first this time.",
        (true, Some(_)) => " You fire first this time.",
    };
    match &form.purpose {
        Purpose::FirstOfTwo(_) => format!("Then pass the device to the other player.{rematch}"),
        Purpose::SecondOfTwo(first) => {
            format!("{}'s fleet is hidden. Now hide yours.{rematch}", first.name)
        }
        Purpose::Computer(_) => "Move your ships if you like, then press Ready.".to_owned(),
        Purpose::Invite => "Press Ready to get a link that you send to a friend.".to_owned(),
        Purpose::Accept(invitation) => format!(
            "Hide your ships and press Ready, then sink {}'s ships in as few shots as you can.",
            invitation.name()
        ),
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Name(fault) => fault.to_string(),
        Refusal::Placement(fault) => fault.to_string(),
        Refusal::InHand(ship) => {
            format!("You are still holding the {ship}. Pick a cell to put it down.")
        }
    }
}

/// The line under the grid, and whether it is a refusal.
pub fn remark(outcome: Option<&Outcome>, reading: &Reading) -> (String, bool) {
    let Some(outcome) = outcome.filter(|&outcome| *outcome != Outcome::LetGo) else {
        return tip(reading);
    };
    let text = match outcome {
        Outcome::Held(ship, Direction::Horizontal) => {
            format!("Pick a cell for the {ship}, going across.")
        }
        Outcome::Held(ship, Direction::Vertical) => {
            format!("Pick a cell for the {ship}, going top to bottom.")
        }
        Outcome::Selected(ship) => {
            format!("Tap water to move the {ship}, or tap the ship again to turn it.")
        }
        Outcome::Placed(at, _) => {
            format!("{} placed from {} to {}.", at.ship(), at.start(), at.end())
        }
        Outcome::Docked(ship, _) => format!("The {ship} is back in the dock."),
        Outcome::Blocked(fault) => fault.to_string(),
        Outcome::OffGrid(ship) => format!("The {ship} must go on the grid."),
        Outcome::NoShip | Outcome::LetGo => "Pick a ship first, then its new cell.".to_owned(),
    };
    (
        text,
        matches!(outcome, Outcome::Blocked(_) | Outcome::OffGrid(_)),
    )
}

fn tip(reading: &Reading) -> (String, bool) {
    // A change of rule can send a ship back to the dock, which needs explaining at once.
    let mut faults = reading.rejects.iter().map(|reject| &reject.fault);
    if let Some(fault) = faults.find(|it| matches!(it, NotationError::Fleet(FleetError::Touch(..))))
    {
        return (fault.to_string(), true);
    }
    let tip = match reading.draft.placements().next() {
        None => "Drag the ships onto the grid, or press Shuffle.",
        Some(_) => "Drag a ship to move it. Tap it twice to turn it.",
    };
    (tip.to_owned(), false)
}

/// Whether Enter in the placement field should also start a new line: the list is good so far,
/// has ships to come, and has no empty line waiting.
pub fn wants_new_line(text: &str, options: Options) -> bool {
    let Reading { draft, rejects } = Reading::of(text, options.fleet, options.touching);
    rejects.is_empty()
        && draft.placements().next().is_some()
        && draft.missing().next().is_some()
        && !text.ends_with('\n')
}

/// The draft, with a preview of where the ship in hand would land.
pub fn grid(editor: &Editor, draft: &Draft) -> GridView {
    let mut view = GridView::of_draft(draft, |ship| match editor.held() {
        Some((held, _)) if held == ship => HullLook::Lifted,
        _ if editor.selected() == Some(ship) => HullLook::Selected,
        _ => HullLook::Afloat,
    });
    if let Some(preview) = editor.preview() {
        let mut trial = *draft;
        view.add_hull(
            preview,
            trial
                .place(preview)
                .map_or(HullLook::Illegal, |()| HullLook::Legal),
        );
    }
    view
}
