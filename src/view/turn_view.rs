//! A moment of the battle: what may be seen, what has happened and what to do now.

use std::rc::Rc;

use super::{GridView, ShipStatus, Voice, words};
use crate::{
    rules::{Shot, Side},
    state::{Eyes, Game, Misfire, Phase, Seat, State},
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Aiming,
    Reporting,
    Waiting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TurnView {
    game: Rc<Game>,
    eyes: Eyes,
    step: Step,
    misfire: Option<Misfire>,
    was_hurried: bool,
}

/// One grid of the battle, with its list of ships.
#[derive(Clone, Debug, PartialEq)]
pub struct Pane {
    pub title: String,
    pub grid: GridView,
    pub ships_title: String,
    pub ships: Vec<ShipStatus>,
    /// Whether a click on it is a shot.
    pub is_target: bool,
}

impl TurnView {
    /// `None` unless the phase shows the battle.
    pub fn of(state: &State) -> Option<Self> {
        let (game, step) = match state.phase() {
            Phase::Aiming(game) => (game, Step::Aiming),
            Phase::Reporting(game) => (game, Step::Reporting),
            Phase::Waiting(game) => (game, Step::Waiting),
            _ => return None,
        };
        Some(Self {
            eyes: state.eyes(&game),
            misfire: state.moment().misfire,
            was_hurried: state.moment().was_hurried,
            game,
            step,
        })
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice {
            players: self.game.players(),
            eyes: self.eyes,
        }
    }

    /// The side whose shot a click would be.
    pub fn shooter(&self) -> Side {
        match self.eyes {
            Eyes::Of(side) => side,
            Eyes::Anyone => self.game.battle().turn(),
        }
    }

    /// Whether the computer or a recording is about to fire.
    pub fn is_waiting(&self) -> bool {
        self.step == Step::Waiting
    }

    /// The grids, from the top or the left.
    pub fn panes(&self) -> Vec<Pane> {
        let (battle, voice) = (self.game.battle(), self.voice());
        let shots_by = |side: Side, title: String, ships_title: String| {
            let mut grid = GridView::enemy(battle.known_to(side));
            if side == battle.turn() {
                grid.add_marks(self.game.volley().marked());
            }
            self.pane(
                side,
                grid,
                [title, ships_title],
                ShipStatus::enemy(battle.known_to(side)),
            )
        };
        let Eyes::Of(side) = self.eyes else {
            let pane = |side: Side| {
                let ships = format!("{}'s ships", voice.name(side.other()));
                shots_by(side, format!("{}'s shots", voice.name(side)), ships)
            };
            return Side::BOTH.map(pane).into();
        };
        let own = battle.hidden_by(side).map(|fleet| {
            let fired = battle.known_to(side.other());
            let titles = [voice.waters(side), "Your ships".to_owned()];
            let (grid, ships) = (
                GridView::revealed(fleet, fired),
                ShipStatus::revealed(fleet, fired),
            );
            self.pane(side.other(), grid, titles, ships)
        });
        let enemy = shots_by(side, voice.waters(side.other()), "Enemy ships".to_owned());
        [enemy].into_iter().chain(own).collect()
    }

    fn pane(
        &self,
        by: Side,
        mut grid: GridView,
        titles: [String; 2],
        ships: Vec<ShipStatus>,
    ) -> Pane {
        let latest = self
            .game
            .battle()
            .volleys()
            .rfind(|volley| volley[0].by == by);
        grid.mark_latest(latest.into_iter().flatten().map(|shot| shot.cell).collect());
        let [title, ships_title] = titles;
        Pane {
            title,
            grid,
            ships_title,
            ships,
            is_target: by == self.shooter(),
        }
    }

    /// The shots for the pop-up.
    pub fn report(&self) -> Option<&[Shot]> {
        let latest = self.game.battle().volleys().next_back();
        latest.filter(|_| self.step == Step::Reporting)
    }

    /// The headline, and the line under it.
    pub fn status(&self) -> (String, String) {
        let (voice, shooter) = (self.voice(), self.shooter());
        let mut news = self.news();
        let headline = if !voice.is_you(shooter) {
            news.truncate(usize::from(self.step == Step::Aiming));
            format!("{}'s turn", voice.name(shooter))
        } else if news.is_empty() || self.meets_a_recording() {
            self.opening()
        } else {
            news.remove(0)
        };
        news.push(self.prompt());
        (headline, news.join(". "))
    }

    /// What each side has just done. For a lone player the bigger event comes first.
    fn news(&self) -> Vec<String> {
        let battle = self.game.battle();
        let mut runs = battle.log().chunk_by(|one, next| one.by == next.by).rev();
        let (latest, earlier) = (
            runs.next().unwrap_or_default(),
            runs.next().unwrap_or_default(),
        );
        let last_volley = |run: &'_ [Shot]| -> Vec<Shot> {
            let last = run.last().map(|shot| shot.volley);
            run.iter()
                .copied()
                .filter(|shot| Some(shot.volley) == last)
                .collect()
        };
        // The player has seen their own earlier shots, but may have blinked through the other's.
        let (own, theirs) = match latest.first() {
            Some(shot) if shot.by == self.shooter() => (
                last_volley(latest),
                if self.was_hurried { earlier } else { &[] },
            ),
            _ if self.voice().is_you(self.shooter()) => (last_volley(earlier), latest),
            _ => (Vec::new(), latest),
        };
        let size = |shots: &[Shot]| shots.iter().map(|shot| shot.announcement.weight()).max();
        let order = if size(theirs) > size(&own) {
            [theirs, &own]
        } else {
            [&own, theirs]
        };
        order
            .into_iter()
            .filter_map(|shots| self.voice().event(shots))
            .collect()
    }

    fn opening(&self) -> String {
        let (voice, rival) = (self.voice(), self.shooter().other());
        match self.game.players().get(rival) {
            None => "Find the daily fleet".to_owned(),
            Some(_) if self.game.battle().is_solo() => format!("Sink {} fleet", voice.owner(rival)),
            Some(_) if self.meets_a_recording() => format!("{} has played", voice.name(rival)),
            Some(_) => format!("You face {}", voice.object(rival)),
        }
    }

    fn prompt(&self) -> String {
        let (battle, voice) = (self.game.battle(), self.voice());
        let (left, last_shot) = (self.game.volley().left(), battle.last_shot());
        match self.step {
            Step::Waiting => format!("{} is taking aim…", voice.name(battle.turn())),
            Step::Reporting => "Press OK to go on.".to_owned(),
            Step::Aiming if self.game.marks_cells() && left == 0 => "Now press Fire.".to_owned(),
            Step::Aiming if self.game.marks_cells() => {
                let noun = if left < self.game.volley().size() {
                    "more cell"
                } else {
                    "cell"
                };
                format!("Mark {}, then press Fire.", words::count(left, noun))
            }
            Step::Aiming => match last_shot {
                None if battle.is_solo() && self.game.players().get(Side::Second).is_some() => {
                    format!(
                        "Pick a cell to fire at. {}'s shots come later.",
                        voice.name(Side::Second)
                    )
                }
                None => "Pick a cell to fire at.".to_owned(),
                Some(_) if battle.is_solo() => {
                    format!("{} so far.", words::count(battle.shot_count(), "shot"))
                }
                Some(_) if self.meets_a_recording() => {
                    "Now it's your turn: pick a cell. Their shots land between yours.".to_owned()
                }
                Some(shot) if shot.by == battle.turn() => "Shoot again!".to_owned(),
                Some(_) if voice.is_you(battle.turn()) => "Your turn.".to_owned(),
                Some(_) => "Pick a cell to fire at.".to_owned(),
            },
        }
    }

    /// Whether a host has just opened a reply, and has yet to fire.
    fn meets_a_recording(&self) -> bool {
        let rival = self.game.players().seat(self.shooter().other());
        matches!(rival, Seat::Recording(_))
            && self
                .game
                .battle()
                .known_to(self.shooter())
                .shots()
                .is_empty()
    }

    /// Why the last click was not a shot.
    pub fn refusal(&self) -> Option<String> {
        Some(match self.misfire? {
            Misfire::Tried(cell) => format!("You already fired at {cell}. Pick another cell."),
            Misfire::Clear(cell) => {
                format!("{cell} is clear: ships may not touch. Pick another cell.")
            }
            Misfire::SalvoFull => {
                "All your shots are marked. Press Fire, or unmark one.".to_owned()
            }
            Misfire::SalvoShort(left) => format!("Mark {} first.", words::count(left, "more cell")),
        })
    }
}
