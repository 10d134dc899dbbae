//! One game, in whichever document it is kept.

use super::{Fields, Object, json::Value, migrations};
use crate::{
    rules::{Battle, BySide, Cell, Fleet, Log, Side},
    state::{Game, Players},
};

impl Value for Game {
    fn write(&self) -> String {
        let (players, log) = (self.players(), self.log());

        let object = Object::default()
            .with_stamp(self.stamp())
            .with("name", &players.name(Side::First))
            .with("opponent", &players.name(Side::Second))
            .with("level", &players.level())
            .with("hits", &log.rules().hits)
            .with("fleets", &BySide::from_fn(|side| self.fleet(side).copied()))
            .with("shots", &log.cells())
            .with_house_rules(log.rules().turns, log.rules().touching)
            .unless_default("resigned", &log.resigned())
            .unless_default("hints", &self.hints())
            .unless_default("late", &self.is_late())
            .unless_default("marks", &self.volley().marked().to_vec());
        let object = match players {
            Players::Two { sharing, .. } => object.unless_default("screen", sharing),
            Players::Computer { remembered, .. } => object.unless_default("remembered", remembered),
            Players::Daily(day) => object.with("day", day),
            Players::Guest { .. } => object.with("guest", &true),
            Players::Host { recording, .. } => object.with("recording", recording),
            Players::Live { own, .. } => object.with("live", own),
        };
        object.end()
    }

    /// Plays the shots again.
    fn read(json: &str) -> Option<Self> {
        let fields = Fields::of(json)?;
        let fleets: BySide<Option<Fleet>> = fields.get("fleets")?;
        let rules = fields.rules(fleets.second?.shape(), fields.get("hits")?)?;
        let shots: Vec<Cell> = fields.get("shots")?;
        let log = match fleets.first {
            Some(_) => Log::new(rules),
            None => Log::solo(rules),
        };
        let battle = Battle::resume(log, fleets).ok()?.replay(&shots).ok()?;
        let battle = battle
            .with_resignation(fields.or_default("resigned")?)
            .ok()?;
        Self::new(fields.stamp()?, read_players(&fields)?, battle)?
            .with_hints(fields.or("hints", migrations::hints(&fields)?)?)?
            .with_lateness(fields.or_default("late")?)?
            .with_marks(&fields.or_default::<Vec<Cell>>("marks")?)
    }
}

fn read_players(fields: &Fields<'_>) -> Option<Players> {
    let seats = (
        fields.or_default("name")?,
        fields.or_default("opponent")?,
        fields.or_default("level")?,
    );
    Some(match seats {
        (None, None, None) => Players::Daily(fields.get("day")?),
        (Some(name), None, Some(level)) => Players::Computer {
            name,
            level,
            remembered: fields.or_default("remembered")?,
        },
        (Some(name), Some(opponent), None) => {
            let names = BySide::new(name, opponent);
            if let Some(recording) = fields.or_default("recording")? {
                Players::Host { names, recording }
            } else if let Some(own) = fields.or_default("live")? {
                Players::Live { names, own }
            } else if fields.or_default("guest")? {
                Players::Guest { names }
            } else {
                let sharing = fields.or_default("screen")?;
                Players::Two { names, sharing }
            }
        }
        _ => return None,
    })
}
