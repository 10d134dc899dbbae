//! The placement form's grid and words.

mod counted;
pub mod refusals;

use super::{Author, Editor, Form, Outcome, Purpose, Refusal, TypedFleet};
use crate::{
    rules::{
        CellSet, Direction, Draft, FleetError, NotationError, Placement, Reading, Rules, Shape,
        Touching,
    },
    shared::{
        grid::{GridView, HullLook},
        language::{ShipNames, alphabet, say},
    },
};

pub fn heading(form: &Form) -> String {
    match &form.purpose {
        Purpose::Accept(invitation) => {
            say!("{name} invites you to Battleship", name = invitation.name())
        }
        Purpose::JoinLive(name) => say!("{name} invites you to Battleship", name),
        _ if form.sharing().is_some() => say!("{name}, hide your fleet", name = form.addressee()),
        _ => say!("Hide your fleet").to_owned(),
    }
}

/// A legal placement string, in the page's columns.
pub fn example(shape: Shape) -> String {
    let reading = Reading::of(&shape.example(), shape, Touching::Allowed);
    alphabet().write(reading.draft.placements())
}

/// A form for two players opens without a fleet, so one that the page wrote was dealt by "Ready".
pub fn dealt(form: &Form) -> Option<&'static str> {
    let news = || say!("Here is a fleet. Move the ships if you like, then press Ready again.");
    (form.sharing().is_some() && form.setup.placement.author == Author::Page).then(news)
}

/// What has just happened, and what comes next, where the form does not make that plain.
pub fn introduction(form: &Form) -> Option<String> {
    let is_rematch = form.setup.rematch;
    Some(match &form.purpose {
        Purpose::FirstOfTwo(_) if is_rematch => {
            say!("The other player fires first this time.").to_owned()
        }
        Purpose::FirstOfTwo(_) | Purpose::Computer(_) => return None,
        Purpose::SecondOfTwo(first) if is_rematch => say!(
            "{name}'s fleet is hidden. You fire first this time.",
            name = first.name
        ),
        Purpose::SecondOfTwo(first) => say!("{name}'s fleet is hidden.", name = first.name),
        Purpose::Invite | Purpose::InviteLive(_) => {
            say!("Ready gives you a link to send.").to_owned()
        }
        Purpose::JoinLive(_) => say!(
            "This is a live game. Hide your ships and press Ready to take the seat. You fire first."
        )
        .to_owned(),
        Purpose::Stranger(name) => say!(
            "You face {name}. When the clock runs out, the fleet below is used.",
            name
        ),
        Purpose::LiveRematch(name) => say!(
            "Hide your ships for the rematch with {name}, then press Ready.",
            name
        ),
        Purpose::Accept(invitation) => say!(
            "Hide your ships and press Ready, then sink {name}'s ships in as few shots as you can.",
            name = invitation.name()
        ),
    })
}

pub fn refusal(refusal: &Refusal, shape: Shape) -> String {
    let names = ShipNames::of(shape);
    match *refusal {
        Refusal::Name(ref fault) => refusals::name(fault),
        Refusal::Placement(ref fault, ref placed) => refusals::notation(fault, placed),
        Refusal::InHand(ship) => say!(
            "You are still holding the {ship}. Pick a cell to put it down.",
            ship = names.one(ship)
        ),
    }
}

/// The line under the grid, and whether it is a refusal.
pub fn remark(outcome: Option<&Outcome>, reading: &Reading) -> (String, bool) {
    let Some(outcome) = outcome.filter(|&outcome| *outcome != Outcome::LetGo) else {
        return tip(reading);
    };
    let names = ShipNames::of(reading.draft.shape());
    let text = match *outcome {
        // A ship of one cell has no direction, and only one end.
        Outcome::Held(ship, _) if ship.length() == 1 => {
            say!("Pick a cell for the {ship}.", ship = names.one(ship))
        }
        Outcome::Selected(ship) if ship.length() == 1 => {
            say!("Tap water to move the {ship}.", ship = names.one(ship))
        }
        Outcome::Placed(at, _) if at.start() == at.end() => say!(
            "{ship} placed on {cell}.",
            ship = names.one(at.ship()),
            cell = at.start()
        ),
        Outcome::Held(ship, Direction::Horizontal) => say!(
            "Pick a cell for the {ship}, going across.",
            ship = names.one(ship)
        ),
        Outcome::Held(ship, Direction::Vertical) => say!(
            "Pick a cell for the {ship}, going top to bottom.",
            ship = names.one(ship)
        ),
        Outcome::Selected(ship) => say!(
            "Tap water to move the {ship}, or tap the ship again to turn it.",
            ship = names.one(ship)
        ),
        Outcome::Placed(at, _) => say!(
            "{ship} placed from {start} to {end}.",
            ship = names.one(at.ship()),
            start = at.start(),
            end = at.end()
        ),
        Outcome::Docked(ship, _) => say!("The {ship} is back in the dock.", ship = names.one(ship)),
        Outcome::Blocked(ref fault) => refusals::fleet(fault, reading.draft.shape()),
        Outcome::OffGrid(ship) => say!("The {ship} must go on the grid.", ship = names.one(ship)),
        Outcome::NoShip | Outcome::LetGo => {
            say!("Pick a ship first, then its new cell.").to_owned()
        }
    };
    let is_refusal = matches!(outcome, Outcome::Blocked(_) | Outcome::OffGrid(_));
    (text, is_refusal)
}

fn tip(reading: &Reading) -> (String, bool) {
    // A change of rule can send a ship back to the dock, which needs explaining at once.
    let mut faults = reading.rejects.iter().map(|reject| &reject.fault);
    if let Some(fault) = faults.find(|it| matches!(it, NotationError::Fleet(FleetError::Touch(..))))
    {
        return (refusals::notation(fault, &reading.draft), true);
    }
    let tip = match reading.draft.placements().next() {
        None => say!("Drag the ships, or press Shuffle."),
        Some(_) => say!("Drag a ship to move it. Tap it twice to turn it."),
    };
    (tip.to_owned(), false)
}

/// Whether Enter in the placement field should also start a new line: the list is good so far,
/// has ships to come, and has no empty line waiting.
pub fn wants_new_line(typed: &TypedFleet, rules: Rules) -> bool {
    let Reading { draft, rejects } = typed.reading(rules);
    rejects.is_empty()
        && !draft.is_empty()
        && draft.missing().next().is_some()
        && !typed.text.ends_with('\n')
}

/// The draft, with the room left for the next ship and a preview of where the one in hand would land.
pub fn grid(editor: &Editor, draft: &Draft) -> GridView {
    let mut view = GridView::of_draft(draft, |ship| match Some(ship) {
        ship if ship == editor.lifted() => HullLook::Lifted,
        ship if ship == editor.selected() => HullLook::Selected,
        _ => HullLook::Afloat,
    });
    let Some((ship, others)) = editor.next_ship(draft) else {
        return view;
    };
    // Where ships may touch, any open water looks as if it has room, and nearly all of it has.
    if draft.touching() == Touching::Forbidden {
        let room: CellSet = others.room_for(ship).iter().map(Placement::cells).collect();
        let ships: CellSet = draft.placements().map(Placement::cells).collect();
        view.mark_no_room(!(room | ships));
    }
    if let Some(preview) = editor.preview(draft.shape().grid()) {
        match others.check_room(preview) {
            Ok(()) => view.add_hull(preview, HullLook::Legal),
            Err(_) => view.add_hull(preview, HullLook::Illegal),
        }
    }
    view
}
