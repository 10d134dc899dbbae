//! The placement form, at home or in a game by link.

use super::{Fields, Object, json::Value, migrations};
use crate::{
    rules::{BySide, Fleet, Hits},
    state::{FirstPlayer, Setup, TypedFleet},
};

/// Typed text is cut here. That is well past what either field accepts.
const MAX_TYPED_CHARACTERS: usize = 4000;

impl Value for Setup {
    fn write(&self) -> String {
        let names = BySide::from_fn(|side| bounded(&self.names[side]));
        let object = Object::default()
            .with("names", &names)
            .with("placement", &bounded(&self.placement.text))
            .with("author", &self.placement.author)
            .unless_default("spare", &bounded(&self.placement.spare))
            .unless_default("last_fleet", &self.last_fleet)
            .unless_default("rematch", &self.rematch);
        let Some(first) = &self.first else {
            return object.end();
        };
        object
            .with("first", &(first.fleet, first.rules.hits))
            .with("first_name", &first.name)
            .with_house_rules(first.rules.turns, first.rules.touching)
            .unless_default("screen", &first.sharing)
            .end()
    }

    fn read(json: &str) -> Option<Self> {
        let fields = Fields::of(json)?;
        let names: BySide<String> = fields.or_default("names")?;
        let text: String = fields.or_default("placement")?;
        let first = match fields.or_default("first")? {
            Some((fleet, hits)) => Some(read_first(&fields, fleet, hits, &names.first)?),
            None => None,
        };
        Some(Self {
            names,
            placement: TypedFleet {
                author: fields.or("author", migrations::author(&text))?,
                spare: fields.or_default("spare")?,
                text,
            },
            first,
            last_fleet: fields.or_default("last_fleet")?,
            rematch: fields.or_default("rematch")?,
        })
    }
}

fn read_first(fields: &Fields<'_>, fleet: Fleet, hits: Hits, typed: &str) -> Option<FirstPlayer> {
    let rules = fields.rules(fleet.shape(), hits)?;
    fleet.obeys(rules).then_some(FirstPlayer {
        name: fields.or("first_name", migrations::first_name(typed))??,
        fleet,
        rules,
        sharing: fields.or_default("screen")?,
    })
}

fn bounded(typed: &str) -> String {
    typed.chars().take(MAX_TYPED_CHARACTERS).collect()
}
