//! The mode and the rules, which the front page's form offers and the settings remember.

use serde::{Deserialize, Serialize};

use super::{Author, Setup, TypedFleet};
use crate::{
    engines::{computer::Level, live::TimeControl},
    rules::{Hits, Rules, Shape, Touching, Turns},
    shared::{
        Ignored,
        game::{DAILY_RULES, Game, Mode, Players, Sharing},
        storage::{Copies, Merge},
    },
};

/// How a game with a friend elsewhere is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    /// Where the site has a relay.
    #[default]
    Live,
    /// In three messages.
    OwnTime,
    /// Live, with a stranger.
    Anyone,
}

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
    TimeControl(TimeControl),
    StrangersShape(Shape),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub mode: Mode,
    pub two_player_rules: Rules,
    pub computer_rules: Rules,
    pub friend_rules: Rules,
    pub pace: Pace,
    /// In place of those in `friend_rules`, since only a live game can have Salvo.
    pub live_turns: Turns,
    /// Of a live game with a friend.
    pub time_control: TimeControl,
    pub strangers_shape: Shape,
    pub sharing: Sharing,
    pub level: Level,
}

impl Default for Choices {
    fn default() -> Self {
        let full_game = Rules::standard(Shape::FIVE, Hits::Named);
        Self {
            mode: Mode::default(),
            two_player_rules: Rules::standard(Shape::THREE, Hits::Unnamed),
            computer_rules: full_game,
            friend_rules: full_game,
            pace: Pace::default(),
            live_turns: Turns::default(),
            time_control: TimeControl::default(),
            strangers_shape: Shape::FIVE,
            sharing: Sharing::default(),
            level: Level::default(),
        }
    }
}

impl Choices {
    /// The rules of the chosen mode.
    pub fn rules(mut self) -> Rules {
        self.rules_mut().map_or(DAILY_RULES, |it| it.in_force())
    }

    /// Makes a choice, and fits the form's fleet to it.
    ///
    /// # Errors
    /// If the mode or the shape does not offer it.
    pub fn choose(&mut self, choice: Choice, setup: &mut Setup) -> Result<(), Ignored> {
        let before = *self;
        self.set(choice)?;
        let (placement, is_new_mode) = (&mut setup.placement, self.mode != before.mode);
        let starts_again = match placement.author {
            // Both of two players may have seen it, or it may break the new rules.
            Author::Page => {
                (is_new_mode && self.mode == Mode::TwoPlayers)
                    || placement.fleet(self.rules()).is_err()
            }
            Author::Player | Author::Nobody => is_new_mode && placement.text.is_empty(),
        };
        if starts_again {
            *placement = TypedFleet::default();
        }
        placement.refit(before.rules(), self.rules());
        Ok(())
    }

    /// Takes up a game's mode, rules and opponent.
    pub fn repeat(&mut self, game: &Game) {
        self.mode = game.players().mode();
        if let Ok(chosen) = self.rules_mut() {
            let played = game.log().rules();
            *chosen = match played.shape.fixed_rules() {
                // What the shape fixed was no choice, and must not carry over to another.
                Some(_) => Rules {
                    hits: chosen.hits,
                    touching: chosen.touching,
                    ..played
                },
                None => played,
            };
        }
        match *game.players() {
            Players::Two { sharing, .. } => self.sharing = sharing,
            Players::Computer { level, .. } => self.level = level,
            Players::Guest { .. } | Players::Host { .. } => self.pace = Pace::OwnTime,
            Players::Daily(_) | Players::Live { .. } => {}
        }
    }

    /// The choices as made, which the shape may overrule. The daily has none.
    fn rules_mut(&mut self) -> Result<&mut Rules, Ignored> {
        match self.mode {
            Mode::TwoPlayers => Ok(&mut self.two_player_rules),
            Mode::Computer => Ok(&mut self.computer_rules),
            Mode::Friend => Ok(&mut self.friend_rules),
            Mode::Daily | Mode::Puzzles => Err(Ignored::NotOffered),
        }
    }

    fn set(&mut self, choice: Choice) -> Result<(), Ignored> {
        if !self.offers(choice) {
            return Err(Ignored::NotOffered);
        }
        match choice {
            Choice::Mode(mode) => self.mode = mode,
            Choice::Fleet(shape) => self.set_shape(shape)?,
            Choice::Hits(hits) => self.rules_mut()?.hits = hits,
            Choice::Touching(touching) => self.rules_mut()?.touching = touching,
            Choice::Turns(turns) => self.rules_mut()?.turns = turns,
            Choice::Sharing(sharing) => self.sharing = sharing,
            Choice::Level(level) => self.level = level,
            Choice::Pace(pace) => self.pace = pace,
            Choice::LiveTurns(turns) => self.live_turns = turns,
            Choice::TimeControl(time_control) => self.time_control = time_control,
            Choice::StrangersShape(shape) => self.strangers_shape = shape,
        }
        Ok(())
    }

    /// A brisk shape starts with named hits and a shared screen. Another named shape undoes that.
    fn set_shape(&mut self, shape: Shape) -> Result<(), Ignored> {
        let before = self.rules().shape;
        let usual = Self {
            mode: self.mode,
            ..Self::default()
        };
        let start = match (before.is_brisk(), shape.is_brisk()) {
            (false, true) => Some((Hits::Named, Sharing::Shared)),
            (true, false) => shape.kind().map(|_| (usual.rules().hits, usual.sharing)),
            _ => None,
        };
        match (self.mode, start) {
            (Mode::Friend, _) => self.live_turns = self.live_rules().with_shape(shape).turns,
            (Mode::TwoPlayers, Some((_, sharing))) => self.sharing = sharing,
            _ => {}
        }
        let rules = self.rules_mut()?;
        *rules = rules.with_shape(shape);
        rules.hits = start.map_or(rules.hits, |(hits, _)| hits);
        Ok(())
    }

    fn offers(self, choice: Choice) -> bool {
        let rules = self.rules();
        match choice {
            Choice::Fleet(shape) => rules.touching == Touching::Allowed || shape.fits_apart(),
            Choice::Hits(hits) => Rules { hits, ..rules }.checked().is_some(),
            Choice::Touching(touching) => Rules { touching, ..rules }.checked().is_some(),
            Choice::Turns(turns) => self.mode.allows(turns),
            _ => true,
        }
    }

    pub fn live_rules(self) -> Rules {
        Rules {
            turns: self.live_turns,
            ..self.friend_rules.in_force()
        }
    }
}

impl Merge for Choices {
    fn join(copies: &Copies<'_, Self>) -> Self {
        Self {
            mode: copies.latest(|it| &it.mode),
            two_player_rules: copies.latest(|it| &it.two_player_rules),
            computer_rules: copies.latest(|it| &it.computer_rules),
            friend_rules: copies.latest(|it| &it.friend_rules),
            pace: copies.latest(|it| &it.pace),
            live_turns: copies.latest(|it| &it.live_turns),
            time_control: copies.latest(|it| &it.time_control),
            strangers_shape: copies.latest(|it| &it.strangers_shape),
            sharing: copies.latest(|it| &it.sharing),
            level: copies.latest(|it| &it.level),
        }
    }
}
