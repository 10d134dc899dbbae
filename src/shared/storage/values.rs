//! How values are spelled and bounded when saved.

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use serde_with::{As, StringWithSeparator, formats::SpaceSeparator};

use super::Impossible;
use crate::rules::{Cell, Draft, Fleet, Hits, Placement, Rules, Shape, Ship, Touching, Turns};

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

/// Reads a fleet as it displays. A page may open with well over a hundred, which is too many for
/// the regular expressions that read what people type.
fn as_written(ships: &str, shape: Shape) -> Option<Fleet> {
    let mut draft = Draft::new(shape, Touching::Allowed);
    for ship in ships.split(';') {
        draft.add(placement_as_written(ship)?).ok()?;
    }
    draft.finish().ok()
}

/// `B:A1-A4`, or `P:D6` for a ship of one cell.
fn placement_as_written(text: &str) -> Option<Placement> {
    let (letter, cells) = text.split_once(':')?;
    let (start, end) = cells.split_once('-').unwrap_or((cells, cells));
    let ship = Ship::from_word(letter)?;
    Placement::between(ship, start.parse().ok()?, end.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<Fleet> {
        SavedFleet::try_from(text.to_owned()).ok().map(|it| it.0)
    }

    #[test]
    fn every_placement_is_read_as_it_is_written() {
        for placement in Placement::all() {
            assert_eq!(
                placement_as_written(&placement.to_string()),
                Some(placement)
            );
        }
    }

    #[test]
    fn a_fleet_that_was_edited_by_hand_is_the_same_fleet() {
        let written = as_written("A:A1-A5;B:B6-E6;S:H3-J3", Shape::THREE);
        assert!(written.is_some());
        assert_eq!(read("Carrier (a5-a1); b: B6 to E6; S:H3-J3"), written);
    }

    #[test]
    fn a_fleet_that_breaks_a_rule_is_refused() {
        for last in ["S:H3-I3", "S:H3-J5", "S:A3-C3", "B:G3-J3", "S:I3-K3"] {
            assert_eq!(read(&format!("A:A1-A5;B:B6-E6;{last}")), None, "{last}");
        }
    }
}
