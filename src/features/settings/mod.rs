//! What is remembered from one visit to the next.

mod saved;
#[cfg(target_arch = "wasm32")]
pub mod screens;

use serde::{Deserialize, Serialize};

use crate::shared::{
    placement::Choices,
    storage::{Copies, Merge},
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub choices: Choices,
    pub theme: Theme,
    pub sound: bool,
    pub was_sound_offered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsAction {
    SetTheme(Theme),
    SetSound(bool),
    /// The one offer of sound has been made.
    OfferSound,
}

impl Settings {
    pub fn reduce(&mut self, action: SettingsAction) {
        match action {
            SettingsAction::SetTheme(theme) => self.theme = theme,
            SettingsAction::SetSound(sound) => self.sound = sound,
            SettingsAction::OfferSound => self.was_sound_offered = true,
        }
    }
}

impl Merge for Settings {
    fn join(copies: &Copies<'_, Self>) -> Self {
        Self {
            choices: copies.map(|it| &it.choices).merged(),
            theme: copies.latest(|it| &it.theme),
            sound: copies.latest(|it| &it.sound),
            was_sound_offered: copies.latest(|it| &it.was_sound_offered),
        }
    }
}
