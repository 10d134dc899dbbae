//! A moment of the battle: what may be seen, what has happened and what to do now.

use std::rc::Rc;

use super::{Interaction, Narrator, Phase};
use crate::{
    rules::{CellSet, Shot, Side},
    shared::{
        game::{Game, Misfire, Player, Seat, Viewer},
        grid::{GridView, ShipStatus},
        labels,
        language::say,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Activity {
    Aiming,
    Reporting,
    Waiting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TurnView {
    game: Rc<Game>,
    viewer: Viewer,
    activity: Activity,
    misfire: Option<Misfire>,
    was_hurried: bool,
    words: TurnWords,
}

/// What a mode says in place of the usual.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TurnWords {
    /// Whose turn it is, where that matters more than the last shot.
    pub headline: Option<String>,
    /// What a live game is waiting for, or that this is a replay.
    pub prompt: Option<String>,
}

/// One grid of the battle, with its list of ships.
#[derive(Clone, Debug, PartialEq)]
pub struct Pane {
    /// Whose shots it shows.
    pub by: Side,
    pub title: String,
    pub grid: GridView,
    pub ships_title: String,
    pub ships: Vec<ShipStatus>,
    /// Whether a click on it is a shot.
    pub is_target: bool,
}

impl TurnView {
    /// `None` unless the phase shows the battle.
    pub fn new<Own>(
        phase: Phase<Own>,
        interaction: &Interaction,
        words: TurnWords,
    ) -> Option<Self> {
        let (game, activity) = match phase {
            Phase::Aiming(game) => (game, Activity::Aiming),
            Phase::Reporting(game) => (game, Activity::Reporting),
            Phase::Waiting(game) => (game, Activity::Waiting),
            _ => return None,
        };
        Some(Self {
            viewer: interaction.viewer(&game),
            misfire: interaction.misfire,
            was_hurried: interaction.was_hurried,
            words,
            game,
            activity,
        })
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::of(&self.game, self.viewer)
    }

    /// The side whose shot a click would be.
    pub fn shooter(&self) -> Side {
        match self.viewer {
            Viewer::Player(side) => side,
            Viewer::Anyone => self.game.log().turn(),
        }
    }

    /// Whether the computer or a recording is about to fire.
    pub fn is_waiting(&self) -> bool {
        self.activity == Activity::Waiting
    }

    /// Whether the headline says whose turn it is, as in a live game.
    pub fn names_the_turn(&self) -> bool {
        self.words.headline.is_some()
    }

    /// Whether it says that the turn is the player's own.
    pub fn calls_the_player(&self) -> bool {
        self.names_the_turn() && !self.is_waiting()
    }

    /// The grids, from the top or the left.
    pub fn panes(&self) -> Vec<Pane> {
        match self.viewer {
            Viewer::Anyone => Side::BOTH.map(|side| self.shots_by(side)).into(),
            Viewer::Player(side) => {
                let enemy = self.shots_by(side);
                [enemy].into_iter().chain(self.own_fleet(side)).collect()
            }
        }
    }

    /// Only what was announced to that side.
    fn shots_by(&self, by: Side) -> Pane {
        let (known, narrator) = (self.game.log().known_to(by), self.narrator());
        let mut grid = GridView::enemy(known);
        grid.mark_latest(self.latest_cells(by));
        if by == self.game.log().turn() {
            grid.add_marks(self.game.volley().marked());
        }
        let (title, ships_title) = match self.viewer {
            Viewer::Player(_) => (narrator.waters(by.other()), say!("Enemy ships").to_owned()),
            Viewer::Anyone => (
                say!("{name}'s shots", name = narrator.who(by)),
                say!("{name}'s ships", name = narrator.who(by.other())),
            ),
        };
        Pane {
            by,
            title,
            grid,
            ships_title,
            ships: ShipStatus::enemy(known),
            is_target: by == self.shooter(),
        }
    }

    fn own_fleet(&self, owner: Side) -> Option<Pane> {
        let (fleet, by) = (self.game.fleet(owner)?, owner.other());
        let fired = self.game.log().known_to(by);
        let mut grid = GridView::revealed(fleet, fired);
        grid.mark_latest(self.latest_cells(by));
        Some(Pane {
            by,
            title: self.narrator().waters(owner),
            grid,
            ships_title: say!("Your ships").to_owned(),
            ships: ShipStatus::revealed(fleet, fired),
            is_target: false,
        })
    }

    /// The cells of a side's last volley.
    fn latest_cells(&self, by: Side) -> CellSet {
        let latest = self.game.log().volleys().rfind(|volley| volley[0].by == by);
        latest.into_iter().flatten().map(|shot| shot.cell).collect()
    }

    /// The shots for the pop-up.
    pub fn report(&self) -> Option<&[Shot]> {
        let latest = self.game.log().volleys().next_back();
        latest.filter(|_| self.activity == Activity::Reporting)
    }

    /// The headline, and the line under it. A lone player's headline is always their own shot.
    pub fn status(&self) -> (String, String) {
        let (narrator, shooter) = (self.narrator(), self.shooter());
        let (own, theirs) = self.news();
        if let Some(headline) = &self.words.headline {
            return (headline.clone(), self.under_headline([own, theirs]));
        }
        let (headline, news) = if narrator.is_you(shooter) {
            (own.unwrap_or_else(|| self.opening()), theirs)
        } else {
            let news = own.or(theirs).filter(|_| self.activity == Activity::Aiming);
            (say!("{name}'s turn", name = narrator.who(shooter)), news)
        };
        let detail = match news {
            Some(news) => say!("{news}. {prompt}", news, prompt = self.prompt()),
            None => self.prompt(),
        };
        (headline, detail)
    }

    /// The news, and any prompt that says more than a headline about whose turn it is.
    fn under_headline(&self, news: [Option<String>; 2]) -> String {
        let last_shot = self.game.log().last_shot();
        let has_turn_passed = last_shot.is_some_and(|shot| shot.by != self.shooter());
        let is_plain = self.words.prompt.is_none() && has_turn_passed && !self.game.marks_cells();
        let news = news
            .into_iter()
            .flatten()
            .map(|sentence| say!("{sentence}.", sentence));
        Vec::from_iter(news.chain((!is_plain).then(|| self.prompt()))).join(" ")
    }

    /// What the shooter and the other side have just done.
    fn news(&self) -> (Option<String>, Option<String>) {
        let mut runs = self.game.log().runs().rev();
        let latest = runs.next().unwrap_or_default();
        let earlier = runs.next().unwrap_or_default();
        // The player has seen their own earlier shots, but may have blinked through the other's.
        let (own, theirs) = match latest.first() {
            Some(shot) if shot.by == self.shooter() => (
                last_volley(latest),
                if self.was_hurried { earlier } else { &[] },
            ),
            _ if self.narrator().is_you(self.shooter()) => (last_volley(earlier), latest),
            // Both have watched each shot of the run, so the news is the miss that ended it.
            _ if self.viewer == Viewer::Anyone => (&[][..], last_volley(latest)),
            _ => (&[][..], latest),
        };
        (self.narrator().event(own), self.narrator().event(theirs))
    }

    fn opening(&self) -> String {
        let opponent = self.shooter().other();
        let name = self.narrator().who(opponent);
        match self.game.players().get(opponent) {
            None => say!("Find the daily fleet").to_owned(),
            Some(Player::Computer(level)) => say!(
                "The computer plays as {level}",
                level = labels::level(level)
            ),
            Some(_) if self.game.log().is_solo() => say!("Sink {name}'s fleet", name),
            Some(_) if self.meets_a_recording() => say!("{name} has played", name),
            Some(_) => say!("You face {name}", name),
        }
    }

    fn prompt(&self) -> String {
        if let Some(prompt) = &self.words.prompt {
            return prompt.clone();
        }
        let (log, narrator) = (self.game.log(), self.narrator());
        let (count, last_shot) = (self.game.volley().left(), log.last_shot());
        match self.activity {
            Activity::Waiting => say!("{name} is taking aim…", name = narrator.who(log.turn())),
            Activity::Reporting => say!("Press OK to go on.").to_owned(),
            Activity::Aiming if self.game.marks_cells() => match count {
                0 => say!("Now press Fire.").to_owned(),
                _ if count < self.game.volley().size() => say!(
                    "Mark {count} more cell, then press Fire."
                        | "Mark {count} more cells, then press Fire.",
                    count
                ),
                _ => say!(
                    "Mark {count} cell, then press Fire." | "Mark {count} cells, then press Fire.",
                    count
                ),
            },
            Activity::Aiming => match last_shot {
                None if log.is_solo() && self.game.players().get(Side::Second).is_some() => say!(
                    "Pick a cell to fire at. {name}'s shots come later.",
                    name = narrator.who(Side::Second)
                ),
                Some(_) if log.is_solo() => say!(
                    "{count} shot so far." | "{count} shots so far.",
                    count = log.shot_count()
                ),
                Some(_) if self.meets_a_recording() => {
                    say!("Now it's your turn: pick a cell. Their shots land between yours.")
                        .to_owned()
                }
                Some(shot) if shot.by == log.turn() => say!("Shoot again!").to_owned(),
                Some(_) if narrator.is_you(log.turn()) => say!("Your turn.").to_owned(),
                _ => say!("Pick a cell to fire at.").to_owned(),
            },
        }
    }

    /// Whether a host has just opened a reply, and has yet to fire.
    fn meets_a_recording(&self) -> bool {
        let opponent = self.game.players().seat(self.shooter().other());
        matches!(opponent, Seat::Recording(_))
            && self.game.log().known_to(self.shooter()).shots().is_empty()
    }

    /// Why the last click was not a shot.
    pub fn refusal(&self) -> Option<String> {
        Some(match self.misfire? {
            Misfire::Tried(cell) => say!("You already fired at {cell}. Pick another cell.", cell),
            Misfire::Clear(cell) => say!(
                "{cell} is clear: ships may not touch. Pick another cell.",
                cell
            ),
            Misfire::SalvoFull => {
                say!("All your shots are marked. Press Fire, or unmark one.").to_owned()
            }
            Misfire::SalvoShort(count) => say!(
                "Mark {count} more cell first." | "Mark {count} more cells first.",
                count
            ),
        })
    }
}

fn last_volley(run: &[Shot]) -> &[Shot] {
    let mut volleys = run.chunk_by(|a, b| a.volley == b.volley);
    volleys.next_back().unwrap_or_default()
}
