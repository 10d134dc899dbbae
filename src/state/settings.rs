//! The choices that are remembered from one visit to the next.

use serde::{Deserialize, Serialize};

use super::{Daily, Screen};
use crate::{
    ai::Level,
    rules::{FleetKind, Hits, Options, Rules, Touching, Turns},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    TwoPlayers,
    Computer,
    Daily,
    Friend,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::TwoPlayers, Self::Computer, Self::Daily, Self::Friend];
    /// The modes that have high scores and a count of wins.
    pub const SCORED: [Self; 2] = [Self::TwoPlayers, Self::Computer];

    pub fn allows(self, turns: Turns) -> bool {
        self != Self::Friend || turns.suits_a_recording()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    Touching(Touching),
    Turns(Turns),
    Screen(Screen),
    Level(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub two_player_rules: Rules,
    pub computer_rules: Rules,
    pub friend_rules: Rules,
    pub screen: Screen,
    pub level: Level,
    pub theme: Theme,
    pub sound: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let full_game = Options::standard(FleetKind::Five, Hits::Named).into();
        Self {
            mode: Mode::default(),
            two_player_rules: Options::standard(FleetKind::Three, Hits::Unnamed).into(),
            computer_rules: full_game,
            friend_rules: full_game,
            screen: Screen::default(),
            level: Level::default(),
            theme: Theme::default(),
            sound: false,
        }
    }
}

impl Settings {
    /// The rules of the chosen mode.
    pub fn rules(mut self) -> Rules {
        self.rules_mut().map_or(Daily::RULES, |rules| *rules)
    }

    /// `None` for the daily, whose rules are the same for everyone.
    pub(super) fn rules_mut(&mut self) -> Option<&mut Rules> {
        match self.mode {
            Mode::TwoPlayers => Some(&mut self.two_player_rules),
            Mode::Computer => Some(&mut self.computer_rules),
            Mode::Friend => Some(&mut self.friend_rules),
            Mode::Daily => None,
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
            two_player_rules,
            computer_rules,
            friend_rules,
            screen,
            level,
            theme,
            sound
        )
    }

    /// `None` if the mode does not offer that choice.
    pub(super) fn choose(&mut self, choice: Choice) -> Option<()> {
        match choice {
            Choice::Mode(mode) => self.mode = mode,
            Choice::Fleet(fleet) => self.rules_mut()?.options.fleet = fleet,
            Choice::Hits(hits) => self.rules_mut()?.options.hits = hits,
            Choice::Touching(touching) => self.rules_mut()?.options.touching = touching,
            Choice::Turns(turns) if !self.mode.allows(turns) => return None,
            Choice::Turns(turns) => self.rules_mut()?.turns = turns,
            Choice::Screen(screen) => self.screen = screen,
            Choice::Level(level) => self.level = level,
        }
        Some(())
    }
}
