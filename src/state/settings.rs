//! The choices that are remembered from one visit to the next.

use crate::{
    ai::Level,
    rules::{FleetKind, Hits, Options},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    TwoPlayers,
    Computer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// A choice on the placement form, open until the first fleet is confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Fleet(FleetKind),
    Hits(Hits),
    Level(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub two_player_options: Options,
    pub computer_options: Options,
    pub level: Level,
    pub theme: Theme,
    pub sound: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            two_player_options: Options::standard(FleetKind::Three, Hits::Unnamed),
            computer_options: Options::standard(FleetKind::Five, Hits::Named),
            level: Level::default(),
            theme: Theme::default(),
            sound: false,
        }
    }
}

impl Settings {
    /// The options of the chosen mode.
    pub fn options(self) -> Options {
        match self.mode {
            Mode::TwoPlayers => self.two_player_options,
            Mode::Computer => self.computer_options,
        }
    }

    /// `theirs`, but with whatever these have changed since `base`.
    pub fn merged(self, base: Self, theirs: Self) -> Self {
        macro_rules! merge {
            ($($field:ident),+) => {
                Self { $($field: if self.$field == base.$field { theirs.$field } else { self.$field }),+ }
            };
        }
        merge!(
            mode,
            two_player_options,
            computer_options,
            level,
            theme,
            sound
        )
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let options = match self.mode {
            Mode::TwoPlayers => &mut self.two_player_options,
            Mode::Computer => &mut self.computer_options,
        };
        match choice {
            Choice::Mode(mode) => self.mode = mode,
            Choice::Fleet(fleet) => options.fleet = fleet,
            Choice::Hits(hits) => options.hits = hits,
            Choice::Level(level) => self.level = level,
        }
    }
}
