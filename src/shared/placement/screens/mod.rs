//! The form on the page.

mod custom_shape;
mod dragging;
mod fields;
mod fleet_editor;
mod placement_form;
mod rule_choices;

pub use placement_form::PlacementForm;
