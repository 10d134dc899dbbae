//! The game on one device or against the computer, the form before it or the final count after.

use std::rc::Rc;

use super::{
    Decoded, Document, Fields, Object,
    json::{read_list, write_list},
    records::{read_row, write_row},
};
use crate::state::{Game, Mode, Part, Progress, Scoreboard, Standings};

impl Document for Progress {
    const PART: Part = Part::Game;
    const NAME: &str = "game";
    const VERSION: u32 = 2;

    fn write(&self, header: Object) -> Object {
        match self {
            Self::Setup(setup) => header.with("setup", setup),
            Self::Game(game) => header.with("game", game),
            Self::Stopped { standings, game } => header
                .with("game", game)
                .with_json("stopped", &write_standings(standings)),
        }
    }

    /// Half a game is no game, so it stands or falls whole.
    fn read(text: &str, version: u32) -> Decoded<Self> {
        let fields = Fields::of(text).filter(|_| version > 0);
        let progress = fields.and_then(|fields| read_progress(&fields));
        progress.map_or(Decoded::Unreadable, Decoded::Whole)
    }
}

fn read_progress(fields: &Fields<'_>) -> Option<Progress> {
    let game: Rc<Game> = match (fields.or_default("setup")?, fields.or_default("game")?) {
        (Some(setup), None) => return Some(Progress::Setup(setup)),
        (None, Some(game)) => game,
        _ => return None,
    };
    let mode = Some(game.players().mode()).filter(|mode| Mode::SCORED.contains(mode))?;
    let Some(rows) = fields.json("stopped") else {
        return Some(Progress::Game(game));
    };
    let standings = read_standings(rows, mode).filter(|_| game.battle().is_over())?;
    Some(Progress::Stopped { standings, game })
}

fn write_standings(standings: &Standings) -> String {
    write_list(&match standings {
        Standings::AgainstComputer(tally) => vec![write_row(None, *tally)],
        Standings::ByName(rows) => rows
            .iter()
            .map(|(name, tally)| write_row(Some(name), *tally))
            .collect(),
    })
}

fn read_standings(json: &str, mode: Mode) -> Option<Standings> {
    let mut scoreboard = Scoreboard::default();
    for row in read_list(json)? {
        read_row(&mut scoreboard, row)?;
    }
    scoreboard.standings(mode)
}
