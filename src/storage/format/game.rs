//! One game, in whichever document it is kept.

use super::{Fields, Object, json::Value, migrations};
use crate::{
    rules::{Battle, Cell, Fleet, Side},
    state::{Game, Players},
};

impl Value for Game {
    fn write(&self) -> String {
        let (players, battle) = (self.players(), self.battle());
        let [first, second] = Side::BOTH.map(|side| battle.hidden_by(side).copied());
        let shots: Vec<Cell> = battle.log().iter().map(|shot| shot.cell).collect();
        let object = Object::default()
            .with_stamp(self.stamp())
            .with("name", &players.name(Side::First))
            .with("opponent", &players.name(Side::Second))
            .with("level", &players.level())
            .with("hits", &battle.options().hits)
            .with("fleets", &(first, second))
            .with("shots", &shots)
            .with_house_rules(battle.rules().turns, battle.options().touching)
            .unless_default("hints", &self.hints())
            .unless_default("marks", &self.volley().marked().to_vec());
        let object = match players {
            Players::Two { screen, .. } => object.unless_default("screen", screen),
            Players::Computer { remembered, .. } => object.unless_default("remembered", remembered),
            Players::Daily(day) => object.with("day", day),
            Players::Guest { .. } => object.with("guest", &true),
            Players::Host { recording, .. } => object.with("recording", recording),
        };
        object.end()
    }

    /// Plays the shots again.
    fn read(json: &str) -> Option<Self> {
        let fields = Fields::of(json)?;
        let (first, second): (Option<Fleet>, Option<Fleet>) = fields.get("fleets")?;
        let rules = fields.rules(second?.kind(), fields.get("hits")?)?;
        let shots: Vec<Cell> = fields.get("shots")?;
        let battle = Battle::under(rules, first, second?)?.replay(&shots)?;
        Self::new(fields.stamp()?, read_players(&fields)?, battle)?
            .with_hints(fields.or("hints", migrations::hints(&fields)?)?)?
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
            let names = [name, opponent];
            if let Some(recording) = fields.or_default("recording")? {
                Players::Host { names, recording }
            } else if fields.or_default("guest")? {
                Players::Guest { names }
            } else {
                let screen = fields.or_default("screen")?;
                Players::Two { names, screen }
            }
        }
        _ => return None,
    })
}
