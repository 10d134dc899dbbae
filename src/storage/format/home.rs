//! The game on one device or against the computer, the form before it or the final count after.

use std::rc::Rc;

use super::{
    Decoded, Document, Fields, Object,
    json::{read_list, write_list},
    records::{read_row, write_row},
};
use crate::state::{DocumentKind, Game, Home, Mode, Scoreboard, Standings};

impl Document for Home {
    const KIND: DocumentKind = DocumentKind::Home;
    const NAME: &str = "game";
    const VERSION: u32 = 3;

    fn write(&self, header: Object) -> Object {
        match self {
            Self::Setup(setup) => header.with("setup", setup),
            Self::Game(game) => header.with("game", game),
            Self::FinalCount { standings, game } => header
                .with("game", game)
                .with_json("stopped", &write_standings(standings)),
        }
    }

    /// Any damage makes the whole document unreadable.
    fn read(text: &str, version: u32) -> Decoded<Self> {
        let fields = Fields::of(text).filter(|_| version > 0);
        let home = fields.and_then(|fields| read_home(&fields));
        home.map_or(Decoded::Unreadable, Decoded::Whole)
    }
}

fn read_home(fields: &Fields<'_>) -> Option<Home> {
    let game: Rc<Game> = match (fields.or_default("setup")?, fields.or_default("game")?) {
        (Some(setup), None) => return Some(Home::Setup(setup)),
        (None, Some(game)) => game,
        _ => return None,
    };
    let mode = Some(game.players().mode()).filter(|mode| Mode::SCORED.contains(mode))?;
    let Some(rows) = fields.json("stopped") else {
        return Some(Home::Game(game));
    };
    let standings = read_standings(rows, mode).filter(|_| game.log().is_over())?;
    Some(Home::FinalCount { standings, game })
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
        read_row(&mut scoreboard, row).ok()?;
    }
    scoreboard.standings(mode)
}
