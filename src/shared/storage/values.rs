//! How values are spelled and bounded when saved.

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use serde_with::{As, StringWithSeparator, formats::SpaceSeparator};

use super::Impossible;
use crate::rules::{
    Cell, Direction, Draft, Fleet, Hits, Placement, Rules, Shape, Ship, Touching, Turns,
};

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Drops the start of a list that has outgrown its bound.
pub fn keep_last<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}

/// For a field that can be worked out again, and so need not cost its entry when it is wrong.
///
/// # Errors
/// If it is not even JSON.
pub fn unless_wrong<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    field: D,
) -> Result<Option<T>, D::Error> {
    let json = <&RawValue>::deserialize(field)?;
    Ok(serde_json::from_str(json.get()).ok())
}

/// Cells with spaces between them: `F1 E5 G1`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedCells(
    #[serde(with = "As::<StringWithSeparator<SpaceSeparator, Cell>>")] pub Vec<Cell>,
);

/// A placement string, after its shape and a space: `quick B:A1-A4;C:C1-C3;D:E1-E2`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SavedFleet(pub Fleet);

impl SavedFleet {
    /// The only shapes up to version 3, which named none. Each has its own number of ships.
    const UNNAMED: [Shape; 3] = [Shape::THREE, Shape::FIVE, Shape::TEN];

    /// The rules of a game that had this fleet and these choices.
    ///
    /// # Errors
    /// If the shape fixes them otherwise.
    pub fn rules(self, hits: Hits, touching: Touching, turns: Turns) -> Result<Rules, Impossible> {
        let rules = Rules {
            shape: self.0.shape(),
            hits,
            touching,
            turns,
        };
        rules.checked().ok_or(Impossible)
    }
}

impl From<SavedFleet> for String {
    fn from(SavedFleet(fleet): SavedFleet) -> Self {
        if SavedFleet::UNNAMED.contains(&fleet.shape()) {
            fleet.to_string()
        } else {
            format!("{} {fleet}", fleet.shape())
        }
    }
}

impl TryFrom<String> for SavedFleet {
    type Error = Impossible;

    fn try_from(text: String) -> Result<Self, Impossible> {
        let named = text.rsplit_once(' ');
        let named = named.and_then(|(shape, ships)| Some((shape.parse().ok()?, ships)));
        let has_as_many = |shape: &Shape| shape.ships().len() == text.split(';').count();
        let unnamed = || Some((Self::UNNAMED.into_iter().find(has_as_many)?, text.as_str()));
        let (shape, ships) = named.or_else(unnamed).ok_or(Impossible)?;
        let edited_by_hand = || Fleet::parse_under(ships, shape, Touching::Allowed).ok();
        let fleet = as_written(ships, shape).or_else(edited_by_hand);
        fleet.map(Self).ok_or(Impossible)
    }
}

/// Reads a fleet as it displays. A page opens with up to 200, which is too many for the regular
/// expressions that read what people type.
fn as_written(ships: &str, shape: Shape) -> Option<Fleet> {
    let mut draft = Draft::new(shape, Touching::Allowed);
    for ship in ships.split(';') {
        let (letter, cells) = ship.split_once(':')?;
        let (start, end) = cells.split_once('-').unwrap_or((cells, cells));
        let (ship, start, end) = (
            Ship::from_word(letter)?,
            start.parse().ok()?,
            end.parse().ok()?,
        );
        let lying = |direction| Placement::new(ship, start, direction).filter(|it| it.end() == end);
        draft
            .add(Direction::BOTH.into_iter().find_map(lying)?)
            .ok()?;
    }
    draft.finish().ok()
}
