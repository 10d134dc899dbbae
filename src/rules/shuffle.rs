//! Random fleets.

use rand::{Rng, RngExt, seq::IndexedRandom};
use tinyvec::ArrayVec;

use super::{
    CellSet, Draft, Fleet, Placement, Shape, Ship, Touching,
    layouts::{self, Bias, Even},
};

/// How often to draw every ship afresh, before turning to a sample. Ten ships take about 3,900
/// attempts, and the German fleet over a million.
pub(crate) const ATTEMPTS: usize = 8_000;
/// The layouts among which a tight fleet is chosen. Any bias falls in proportion to their number.
const SAMPLE: usize = 1_000;

impl Fleet {
    /// A fleet with all legal layouts equally likely. Its ships may touch in any case if they have
    /// [no room to keep apart](Shape::fits_apart).
    pub fn random(shape: Shape, touching: Touching, rng: &mut impl Rng) -> Self {
        let touching = Some(touching)
            .filter(|_| shape.fits_apart())
            .unwrap_or_default();
        let on_grid = Ship::ALL.map(|ship| Vec::from_iter(shape.grid().placements(ship).iter()));
        loop {
            let mut draw = |ship: Ship| on_grid[ship.index()].choose(rng).copied();
            let drawn = (0..ATTEMPTS).find_map(|_| Self::attempt(shape, touching, &mut draw));
            if let Some(fleet) = drawn.or_else(|| Self::sampled(shape, touching, &Even, rng)) {
                return fleet;
            }
        }
    }

    /// Draws a placement on the grid for each ship, and gives up at the first clash. The caller
    /// must then start the whole fleet again: redrawing only one ship would favour the earlier ones.
    pub(crate) fn attempt(
        shape: Shape,
        touching: Touching,
        draw: &mut dyn FnMut(Ship) -> Option<Placement>,
    ) -> Option<Self> {
        let mut drawn = ArrayVec::<[usize; Shape::MOST_SHIPS]>::new();
        let mut taken = CellSet::EMPTY;
        for &ship in shape.ships() {
            let placement = draw(ship).filter(|it| !it.cells().intersects(taken))?;
            taken |= placement.claim(touching);
            drawn.push(placement.index());
        }
        Self::of(shape, drawn.iter().map(|&index| Placement::table()[index]))
    }

    /// One layout out of a fair sample, for ships that seldom fit by chance.
    pub(crate) fn sampled(
        shape: Shape,
        touching: Touching,
        bias: &dyn Bias,
        rng: &mut dyn Rng,
    ) -> Option<Self> {
        let ships = shape.placements();
        let sample = layouts::sample(&ships, CellSet::EMPTY, touching, (bias, SAMPLE), rng);
        let mut point = rng.random::<f64>() * sample.iter().map(|it| it.weight).sum::<f64>();
        let chosen = sample.iter().find(|layout| {
            point -= layout.weight;
            point < 0.0
        });
        Self::of(shape, chosen?.placements())
    }

    fn of(shape: Shape, mut ships: impl Iterator<Item = Placement>) -> Option<Self> {
        let mut draft = Draft::new(shape, Touching::Allowed);
        ships.try_for_each(|ship| draft.add(ship)).ok()?;
        draft.finish().ok()
    }
}
