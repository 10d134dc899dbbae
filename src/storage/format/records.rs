//! The records: high scores, the scoreboard, past games and learned habits.

use std::rc::Rc;

use super::{
    Decoded, Document, Fields, Object,
    entries::{self, BadEntry, Entries},
    json::{Value, read_list, write_list},
    migrations,
};
use crate::{
    engines::computer::{Level, ObservedGame},
    rules::{BySide, Cell, CellSet, Fleet, Hits, Rules, Score, Touching},
    state::{DocumentKind, Game, HighScore, Name, PastGame, Player, Records, Scoreboard, Tally},
};

impl Document for Rc<Records> {
    const KIND: DocumentKind = DocumentKind::Records;
    const NAME: &str = "records";
    const VERSION: u32 = 3;

    fn write(&self, header: Object) -> Object {
        let (mut entries, scoreboard) = (Entries::default(), &self.scoreboard);
        for row in self.high_scores.all() {
            entries.push("score", &row.write());
        }
        entries.push("tally", &write_row(None, scoreboard.against_computer));
        for (name, tally) in scoreboard.by_name() {
            entries.push("tally", &write_row(Some(name), *tally));
        }
        for level in Level::ALL {
            let object = Object::default().with("level", &level);
            entries.push("against", &write_tally(object, scoreboard.against(level)));
        }
        for id in self.counted() {
            entries.push("counted", &id.write());
        }
        for past in self.history() {
            entries.push("past", &past.write());
        }
        for observed in self.habits.games() {
            entries.push("lesson", &observed.write());
        }
        entries.after(header)
    }

    fn read(text: &str, version: u32) -> Decoded<Self> {
        entries::read(text, add).map(|mut records| {
            migrations::records(&mut records, version);
            Self::new(records)
        })
    }
}

fn add(records: &mut Records, kind: &str, json: &str) -> Result<(), BadEntry> {
    match kind {
        "score" => records.high_scores.enter(entries::value(json)?),
        "tally" => read_row(&mut records.scoreboard, json)?,
        "against" => {
            let (level, tally): (Level, Tally) = read_tally(json, "level")?;
            records.scoreboard.by_level[level as usize] = tally;
        }
        "counted" => _ = records.mark_counted(entries::value(json)?),
        "past" => records.keep(entries::value(json)?),
        "lesson" => records.learn(entries::value(json)?),
        _ => return Err(BadEntry::UnknownKind),
    }
    Ok(())
}

/// A row of the scoreboard. The count against the computer has no name.
pub fn write_row(name: Option<&Name>, tally: Tally) -> String {
    write_tally(Object::default().with("name", &name.cloned()), tally)
}

pub fn read_row(scoreboard: &mut Scoreboard, json: &str) -> Result<(), BadEntry> {
    match read_tally(json, "name")? {
        (Some(name), tally) => scoreboard.push(name, tally),
        (None, tally) => scoreboard.against_computer = tally,
    }
    Ok(())
}

fn write_tally(whose: Object, Tally { wins, losses }: Tally) -> String {
    whose.with("wins", &wins).with("losses", &losses).end()
}

/// A tally, and the field that says whose it is.
fn read_tally<T: Value>(json: &str, whose: &str) -> Result<(T, Tally), BadEntry> {
    let read = |fields: Fields<'_>| {
        let (wins, losses) = (fields.or_default("wins")?, fields.or_default("losses")?);
        Some((fields.get(whose)?, Tally { wins, losses }))
    };
    Fields::of(json).and_then(read).ok_or(BadEntry::Impossible)
}

impl Value for HighScore {
    fn write(&self) -> String {
        let level = match self.opponent {
            Player::Computer(level) => Some(level),
            Player::Person(_) => None,
        };
        Object::default()
            .with_stamp(self.stamp)
            .with("name", &self.name)
            .with("opponent", &self.opponent.name().cloned())
            .with("level", &level)
            .with("fleet", &self.score.shape())
            .with("points", &self.score.points())
            .with_house_rules(self.turns, self.touching)
            .end()
    }

    fn read(json: &str) -> Option<Self> {
        let fields = Fields::of(json)?;
        let opponent = match (fields.or_default("opponent")?, fields.or_default("level")?) {
            (Some(name), None) => Player::Person(name),
            (None, Some(level)) => Player::Computer(level),
            _ => return None,
        };
        Some(Self {
            stamp: fields.stamp()?,
            name: fields.get("name")?,
            opponent,
            score: Score::from_points(fields.get("fleet")?, fields.get("points")?)?,
            turns: fields.or_default("turns")?,
            touching: fields.or_default("touching")?,
        })
    }
}

impl Value for PastGame {
    fn write(&self) -> String {
        Object::default()
            .with("game", &self.game)
            .with("accuracy", &self.skill)
            .end()
    }

    fn read(json: &str) -> Option<Self> {
        let fields = Fields::of(json)?;
        let game: Rc<Game> = fields.get("game")?;
        // Skill can be worked out again, so a wrong one need not cost the game.
        let skill = fields.get::<BySide<u8>>("accuracy");
        let skill = skill.filter(|it| it.first.max(it.second) <= 100);
        (game.log().is_over() && !game.log().is_solo()).then_some(Self { game, skill })
    }
}

/// The player's fleet, their shots and, if ships might not touch, that rule.
impl Value for ObservedGame {
    fn write(&self) -> String {
        let mut items = vec![self.fleet.write(), self.shots.write()];
        items.extend((self.touching != Touching::default()).then(|| self.touching.write()));
        write_list(&items)
    }

    fn read(json: &str) -> Option<Self> {
        let (fleet, shots, touching) = match read_list(json)?[..] {
            [fleet, shots] => (fleet, shots, Touching::default()),
            [fleet, shots, touching] => (fleet, shots, Touching::read(touching)?),
            _ => return None,
        };
        let (fleet, shots) = (Fleet::read(fleet)?, Vec::<Cell>::read(shots)?);
        let rules = Rules {
            touching,
            ..Rules::standard(fleet.shape(), Hits::Named)
        };
        let distinct: CellSet = shots.iter().copied().collect();
        (fleet.obeys(rules) && distinct.len() == shots.len()).then_some(Self {
            fleet,
            shots,
            touching,
        })
    }
}
