//! The controls and hooks that every screen may use.

mod answer;
mod confirm_button;
mod controls;
mod dialog;
mod disclosure;
mod drag;
mod keys;
mod language;
mod painted;
mod send_box;
mod shell;
pub mod tables;
mod trend;

pub use self::{
    answer::*,
    confirm_button::ConfirmButton,
    controls::*,
    dialog::{Dialog, DialogKind},
    disclosure::Disclosure,
    drag::*,
    keys::*,
    language::*,
    painted::*,
    send_box::{SendBox, address_box, link_box},
    shell::*,
    trend::*,
};
