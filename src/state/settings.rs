//! The choices that are remembered from one visit to the next.

use super::{Daily, Ignored, Sharing};
use crate::{
    engines::computer::Level,
    rules::{Hits, Rules, Shape, Touching, Turns},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// How a game with a friend elsewhere is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Where the site has a relay.
    #[default]
    Live,
    /// In three messages.
    OwnTime,
}

/// A choice on the placement form, open until the first fleet is confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Fleet(Shape),
    Hits(Hits),
    Touching(Touching),
    Turns(Turns),
    Sharing(Sharing),
    Level(Level),
    Pace(Pace),
    LiveTurns(Turns),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub two_player_rules: Rules,
    pub computer_rules: Rules,
    pub friend_rules: Rules,
    pub pace: Pace,
    /// In place of those in `friend_rules`, since only a live game can have Salvo.
    pub live_turns: Turns,
    pub sharing: Sharing,
    pub level: Level,
    pub theme: Theme,
    pub sound: bool,
    pub was_sound_offered: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let full_game = Rules::standard(Shape::FIVE, Hits::Named);
        Self {
            mode: Mode::default(),
            two_player_rules: Rules::standard(Shape::THREE, Hits::Unnamed),
            computer_rules: full_game,
            friend_rules: full_game,
            pace: Pace::default(),
            live_turns: Turns::default(),
            sharing: Sharing::default(),
            level: Level::default(),
            theme: Theme::default(),
            sound: false,
            was_sound_offered: false,
        }
    }
}

impl Settings {
    /// The rules of the chosen mode.
    pub fn rules(mut self) -> Rules {
        self.rules_mut()
            .map_or(Daily::RULES, |rules| rules.in_force())
    }

    /// The choices as made, which the fleet may overrule. `None` for the daily, whose rules are the same for everyone.
    pub(super) fn rules_mut(&mut self) -> Option<&mut Rules> {
        match self.mode {
            Mode::TwoPlayers => Some(&mut self.two_player_rules),
            Mode::Computer => Some(&mut self.computer_rules),
            Mode::Friend => Some(&mut self.friend_rules),
            Mode::Daily => None,
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), Ignored> {
        let fixed = self.rules().shape.fixed_rules();
        match choice {
            Choice::Mode(mode) => self.mode = mode,
            Choice::Fleet(fleet) => {
                let live_turns = self.live_turns;
                let rules = self.rules_mut().ok_or(Ignored::NotOffered)?;
                let live = Rules {
                    turns: live_turns,
                    ..*rules
                };
                *rules = rules.with_shape(fleet);
                if self.mode == Mode::Friend {
                    self.live_turns = live.with_shape(fleet).turns;
                }
            }
            Choice::Hits(hits) if fixed.is_some_and(|it| it.0 != hits) => {
                return Err(Ignored::NotOffered);
            }
            Choice::Touching(touching) if fixed.is_some_and(|it| it.1 != touching) => {
                return Err(Ignored::NotOffered);
            }
            Choice::Hits(hits) => self.rules_mut().ok_or(Ignored::NotOffered)?.hits = hits,
            Choice::Touching(touching) => {
                self.rules_mut().ok_or(Ignored::NotOffered)?.touching = touching
            }
            Choice::Turns(turns) if !self.mode.allows(turns) => return Err(Ignored::NotOffered),
            Choice::Turns(turns) => self.rules_mut().ok_or(Ignored::NotOffered)?.turns = turns,
            Choice::Sharing(sharing) => self.sharing = sharing,
            Choice::Level(level) => self.level = level,
            Choice::Pace(pace) => self.pace = pace,
            Choice::LiveTurns(turns) => self.live_turns = turns,
        }
        Ok(())
    }
}
