//! Serde for the types that have rules of their own. Each is written as its plain parts, and read
//! back through the same checks as play.

use std::error::Error;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Announcement, Cell, CellSet, Direction, Draft, Fleet, Knowledge, Log, Placement, Rules, Shape,
    Ship, Side, Touching, Volley,
};

type Checked<T> = Result<T, Box<dyn Error>>;

trait FromParts: Sized {
    type Parts;

    fn parts(&self) -> Self::Parts;
    fn from_parts(parts: Self::Parts) -> Checked<Self>;
}

macro_rules! serde_by_parts {
    ($($whole:ty),*) => {$(
        impl Serialize for $whole {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.parts().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $whole {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::from_parts(Deserialize::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }
    )*};
}

serde_by_parts!(CellSet, Placement, Fleet, Volley, Knowledge, Log);

impl FromParts for CellSet {
    type Parts = Vec<Cell>;

    fn parts(&self) -> Vec<Cell> {
        self.iter().collect()
    }

    fn from_parts(cells: Vec<Cell>) -> Checked<Self> {
        Ok(cells.into_iter().collect())
    }
}

impl FromParts for Placement {
    type Parts = (Ship, Cell, Direction);

    fn parts(&self) -> Self::Parts {
        (self.ship(), self.start(), self.direction())
    }

    fn from_parts((ship, start, direction): Self::Parts) -> Checked<Self> {
        Ok(Self::new(ship, start, direction).ok_or("a ship runs off the grid")?)
    }
}

impl FromParts for Fleet {
    type Parts = (Shape, Vec<Placement>);

    fn parts(&self) -> Self::Parts {
        (self.shape(), self.placements().collect())
    }

    fn from_parts((shape, placements): Self::Parts) -> Checked<Self> {
        let mut draft = Draft::new(shape, Touching::Allowed);
        placements.into_iter().try_for_each(|it| draft.add(it))?;
        Ok(draft.finish()?)
    }
}

impl FromParts for Volley {
    type Parts = (usize, Vec<Cell>);

    fn parts(&self) -> Self::Parts {
        (self.size(), self.marked().to_vec())
    }

    fn from_parts((size, marked): Self::Parts) -> Checked<Self> {
        let mut volley = Self::of(size);
        let all_fit = marked.into_iter().all(|cell| volley.mark(cell));
        Ok((all_fit.then_some(volley)).ok_or("a volley has a cell twice, or too many")?)
    }
}

impl FromParts for Knowledge {
    type Parts = (Rules, Vec<(Cell, Announcement)>);

    fn parts(&self) -> Self::Parts {
        (self.rules(), self.shots().to_vec())
    }

    fn from_parts((rules, shots): Self::Parts) -> Checked<Self> {
        let mut known = Self::new(rules);
        for (cell, announcement) in shots {
            known.record(cell, announcement)?;
        }
        Ok(known)
    }
}

impl FromParts for Log {
    /// The rules, whether it is solo, both sides' shots, and who resigned.
    type Parts = (Rules, bool, Vec<(Cell, Announcement)>, Option<Side>);

    fn parts(&self) -> Self::Parts {
        let shots = self.shots().iter().map(|it| (it.cell, it.announcement));
        (
            self.rules(),
            self.is_solo(),
            shots.collect(),
            self.resigned(),
        )
    }

    fn from_parts((rules, is_solo, shots, resigned): Self::Parts) -> Checked<Self> {
        let mut log = if is_solo { Self::solo } else { Self::new }(rules);
        let mut shots = shots.into_iter().peekable();
        while shots.peek().is_some() {
            let size = log.next_turn().shots;
            let (mut cells, answers): (Vec<_>, Vec<_>) = shots.by_ref().take(size).unzip();
            // A salvo's shots after the winning one are not logged, so any will do.
            let open = log.known_to(log.turn()).open_cells();
            let spare = open - cells.iter().copied().collect::<CellSet>();
            cells.extend(spare.iter().take(size - cells.len()));
            log.record(&cells, &answers)?;
        }
        resigned.map(|side| log.resign(side)).transpose()?;
        Ok(log)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
    use serde::de::DeserializeOwned;

    use super::*;
    use crate::rules::Turns;

    fn survives<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(value: &T) {
        let json = serde_json::to_string(value).unwrap();
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    }

    #[test]
    fn a_game_of_each_shape_and_turn_rule_comes_back_the_same() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(6);
        for (shape, turns) in (Shape::NAMED.into_iter()).flat_map(|s| Turns::ALL.map(|t| (s, t))) {
            let rules = Rules {
                turns,
                ..Rules::usual(shape)
            };
            let (fleet, mut log) = (Fleet::random(shape, rules.touching, rng), Log::new(rules));
            survives(&fleet);
            while !log.is_over() {
                let open = log.known_to(log.turn()).open_cells();
                let cells = open.iter().sample(rng, log.next_turn().shots);
                log.answer(&fleet, &cells).unwrap();
            }
            survives(&log);
            survives(log.known_to(Side::Second));
        }
        let mut resigned = Log::solo(Rules::usual(Shape::FIVE));
        resigned.resign(Side::First).unwrap();
        survives(&resigned);
    }

    #[test]
    fn what_play_would_refuse_is_refused() {
        let rules = serde_json::to_string(&Rules::usual(Shape::FIVE)).unwrap();
        let sunk_at_once = format!(r#"[{rules}, [["A1", {{"sunk": "carrier"}}]]]"#);
        assert!(serde_json::from_str::<Knowledge>(&sunk_at_once).is_err_and(|it| it.is_data()));
        assert!(serde_json::from_str::<Cell>(r#""K1""#).is_err());
        assert!(serde_json::from_str::<Volley>(r#"[1, ["A1", "A2"]]"#).is_err());
        assert!(serde_json::from_str::<Fleet>(r#"["five", []]"#).is_err());
    }
}
