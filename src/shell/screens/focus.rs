//! Keeps the focus from being lost when a screen replaces the control that had it.

use std::mem::{Discriminant, discriminant};

use yew::prelude::*;

use super::store::AppHandle;
use crate::{
    features::online::OnlineScreen,
    shared::{browser::page, play::Phase},
    shell::{Screen, Section},
};

/// Where the focus belongs on a screen that has just appeared.
#[derive(Clone, Copy, PartialEq)]
enum Landing {
    Heading,
    /// The heading too, unless the screen before had the switch and so was left by it.
    ModeSwitch,
    /// The curtain and the battle see to it themselves.
    Inside,
}

/// Tells one screen from another, whatever is on it.
#[derive(PartialEq)]
pub enum ScreenKind {
    Shared(Discriminant<Phase<Screen>>),
    Own(Discriminant<Screen>),
    Online(Discriminant<OnlineScreen>),
}

pub fn kind_of(phase: &Phase<Screen>) -> ScreenKind {
    match phase {
        Phase::Own(Screen::Online(screen)) => ScreenKind::Online(discriminant(screen)),
        Phase::Own(screen) => ScreenKind::Own(discriminant(screen)),
        shared => ScreenKind::Shared(discriminant(shared)),
    }
}

/// Moves the focus to each new screen, except the one that the page opens with.
#[hook]
pub fn use_screen_focus(app: &AppHandle, phase: &Phase<Screen>) {
    let route = app.state.route();
    let landing = match phase {
        _ if route.hides_the_game() => Landing::Heading,
        Phase::Placing(_) | Phase::Own(_) if route.section == Section::Home => Landing::ModeSwitch,
        Phase::Placing(_) | Phase::Own(_) | Phase::Over(_) => Landing::Heading,
        _ => Landing::Inside,
    };
    let over = (
        route.review.map(|review| review.game),
        route.practice.map(|practice| practice.course),
    );
    let underneath = (route.section, kind_of(phase));
    let screen = route.hides_the_game().then_some(over).ok_or(underneath);
    let (before, heading) = (use_mut_ref(|| None), app.shell.heading.clone());
    use_effect_with((landing, screen), move |_| {
        match (before.replace(Some(landing)), landing) {
            // The switch that had the focus while the game loaded has been replaced.
            (None, Landing::ModeSwitch) if page::early_mode().is_some() => {
                page::focus_checked("modes");
            }
            (None, _) | (_, Landing::Inside) => {}
            (Some(Landing::ModeSwitch), Landing::ModeSwitch) => page::focus_checked("modes"),
            _ => {
                page::scroll_to_top();
                page::focus(&heading);
            }
        }
    });
}
