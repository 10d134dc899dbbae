//! Rules as the bytes that links and live invitations carry: one each for the shape, hits, touching
//! and turns. A custom shape adds its side, and a count for each of [`Ship::ALL`].

use super::{FleetKind, Grid, Hits, Rules, Shape, Ship, Touching, Turns};

const CUSTOM: u8 = 255;
// A rule is written as its place in one of these lists. Links are for ever: add only at the end.
const HITS: [Hits; 2] = [Hits::Named, Hits::Unnamed];
const TOUCHING: [Touching; 2] = [Touching::Allowed, Touching::Forbidden];
const TURNS: [Turns; 3] = [Turns::Alternate, Turns::ShootAgain, Turns::Salvo];

impl Rules {
    /// Four bytes, or eleven for a custom shape.
    pub fn to_codes(self) -> Vec<u8> {
        let shape = self.shape;
        let mut codes = vec![
            shape.kind().map_or(CUSTOM, |kind| kind.named().code),
            code_in(&HITS, self.hits),
            code_in(&TOUCHING, self.touching),
            code_in(&TURNS, self.turns),
        ];
        if shape.kind().is_none() {
            codes.push(shape.grid().side());
            codes.extend(Ship::ALL.map(|class| shape.count(class) as u8));
        }
        codes
    }

    /// `None` unless a game can have had them, and no byte is left over.
    pub fn from_codes(mut codes: &[u8]) -> Option<Self> {
        Self::take_codes(&mut codes).filter(|_| codes.is_empty())
    }

    /// Takes the rules off the front of some bytes. `None` unless a game can have had them.
    pub fn take_codes(bytes: &mut &[u8]) -> Option<Self> {
        let [shape, hits, touching, turns] = *bytes.split_off(..4)?.first_chunk()?;
        let is_named = |kind: &FleetKind| kind.named().code == shape;
        Self {
            shape: match shape {
                CUSTOM => take_custom(bytes)?,
                _ => FleetKind::ALL.into_iter().find(is_named)?.shape(),
            },
            hits: *HITS.get(usize::from(hits))?,
            touching: *TOUCHING.get(usize::from(touching))?,
            turns: *TURNS.get(usize::from(turns))?,
        }
        .checked()
    }
}

fn take_custom(bytes: &mut &[u8]) -> Option<Shape> {
    let grid = Grid::new(*bytes.split_off_first()?)?;
    let classes = Ship::ALL.iter().zip(bytes.split_off(..Ship::ALL.len())?);
    let ships = classes.flat_map(|(&class, &count)| std::iter::repeat_n(class, count.into()));
    Shape::custom(grid, &ships.collect::<Vec<_>>()).ok()
}

/// A value's place in its list. One that is missing gets a code that no reader accepts.
#[doc(hidden)]
pub fn code_in<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().take_while(|it| **it != value).count() as u8
}
