//! The form on which a player hides a fleet, in every mode.

mod fields;
mod placement_form;
mod rule_choices;
mod shipyard;

pub use placement_form::PlacementForm;
