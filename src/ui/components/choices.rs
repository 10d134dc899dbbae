//! The switches that the placement form and the high scores share.

use yew::prelude::*;

use super::controls::{Radio, radio_group};
use crate::{rules::FleetKind, state::Mode, view::words};

pub fn mode(label: &'static str, current: Mode, choose: &Callback<Mode>) -> Html {
    let radio = |mode| Radio::new(words::mode(mode), mode, current, choose);
    radio_group(label, vec![radio(Mode::TwoPlayers), radio(Mode::Computer)])
}

pub fn fleet(label: &'static str, current: FleetKind, choose: &Callback<FleetKind>) -> Html {
    let radios = vec![
        Radio::new("Three ships", FleetKind::Three, current, choose),
        Radio::new("Five ships", FleetKind::Five, current, choose),
    ];
    radio_group(label, radios)
}
