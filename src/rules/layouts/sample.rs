//! A sample of layouts, by sequential Monte Carlo.
//!
//! A population of partial layouts grows by one ship at a time. Each is extended in proportion to
//! how many whole layouts it seems to lead to, and weighted to make up for that guess. So the sample
//! is fair, and dead ends drop out early, however tight the fleet.

use rand::{Rng, RngExt};

use crate::rules::{CellSet, Placement, PlacementSet, Shape, Touching};

/// How likely each placement is, in any unit. A layout is as likely as the product for its ships.
pub trait Bias {
    /// For all these placements together.
    fn total(&self, placements: PlacementSet) -> f64;
    /// The placement at a point between 0 and their [`Self::total`].
    fn at(&self, placements: PlacementSet, point: f64) -> Option<Placement>;
}

/// Makes all layouts equally likely.
pub struct Even;

impl Bias for Even {
    fn total(&self, placements: PlacementSet) -> f64 {
        placements.len() as f64
    }

    fn at(&self, placements: PlacementSet, point: f64) -> Option<Placement> {
        placements.nth(point as usize)
    }
}

/// A layout that was drawn.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The weight of the layouts that it stands for.
    pub weight: f64,
    /// The cells that its ships keep others from.
    taken: CellSet,
    /// For each ship, the [`Placement::index`] or [`UNPLACED`].
    places: [u16; Shape::MOST_SHIPS],
}

/// How often [`step`] is refined, at most.
const ROUNDS: usize = 8;
const UNPLACED: u16 = u16::MAX;

impl Layout {
    /// In the order of the ships.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone + '_ {
        let table = Placement::table();
        let places = self.places.iter();
        places.map_while(|&index| table.get(usize::from(index)).copied())
    }

    fn with(mut self, ship: usize, placement: Placement, touching: Touching) -> Self {
        self.taken |= placement.claim(touching);
        self.places[ship] = placement.index() as u16;
        self
    }
}

/// The ways to extend one partial layout by one ship.
struct Branch {
    placements: PlacementSet,
    parent: usize,
    ship: usize,
    count: usize,
    /// The bias of the placements.
    total: f64,
    /// The parent's weight, times the guess at what the ships after this one will add.
    promise: f64,
    guess: f64,
}

/// About `size` layouts of at most [`Shape::MOST_SHIPS`] ships. Where layouts are very rare, it
/// may find none.
pub fn sample(
    ships: &[PlacementSet],
    hits: CellSet,
    touching: Touching,
    (bias, size): (&dyn Bias, usize),
    rng: &mut dyn Rng,
) -> Vec<Layout> {
    let problem = Problem::new(ships, hits, bias);
    let mut population = vec![Layout {
        weight: 1.0,
        taken: CellSet::EMPTY,
        places: [UNPLACED; Shape::MOST_SHIPS],
    }];
    let mut branches = Vec::with_capacity(size);
    for _ in ships {
        branches.clear();
        for (parent, layout) in population.iter().enumerate() {
            problem.branch(parent, layout, &mut branches);
        }
        let parents = std::mem::replace(&mut population, Vec::with_capacity(size));
        let mut grow = |branch: &Branch, placement, promise: f64| {
            let mut child = parents[branch.parent].with(branch.ship, placement, touching);
            child.weight = promise / branch.guess;
            population.push(child);
        };
        // With the other branches laid end to end, one point is drawn from each step of the way.
        let (step, mut start, mut steps) = (step(&branches, size), 0.0, 0.0);
        let mut point = step * rng.random::<f64>();
        for branch in &branches {
            if branch.is_kept_whole(step) {
                for placement in branch.placements.iter() {
                    grow(
                        branch,
                        placement,
                        branch.promise * bias.total(placement.into()),
                    );
                }
                continue;
            }
            let end = start + branch.promise * branch.total;
            while point < end
                && let Some(at) = bias.at(branch.placements, (point - start) / branch.promise)
            {
                grow(branch, at, step);
                steps += 1.0;
                point = step * (steps + rng.random::<f64>());
            }
            start = end;
        }
    }
    population.retain(|layout| layout.weight > 0.0 && hits.is_subset(layout.taken));
    population
}

/// The promise that one layout stands for, such that about `size` are drawn. A branch that is worth
/// more than that for each placement is kept whole, so a small count is exact.
fn step(branches: &[Branch], size: usize) -> f64 {
    let (mut step, mut kept) = (f64::INFINITY, 0);
    for _ in 0..ROUNDS {
        let (mut whole, mut promise) = (0, 0.0);
        for branch in branches {
            match branch.is_kept_whole(step) {
                true => whole += branch.count,
                false => promise += branch.promise * branch.total,
            }
        }
        if promise == 0.0 || (step.is_finite() && whole <= kept) {
            break;
        }
        (step, kept) = (promise / size.saturating_sub(whole).max(1) as f64, whole);
    }
    step
}

impl Branch {
    fn is_kept_whole(&self, step: f64) -> bool {
        self.promise * self.total >= step * self.count as f64
    }
}

struct Problem<'a> {
    hits: CellSet,
    bias: &'a dyn Bias,
    /// In the order of placing: those with one placement, those that must be on hits, the others.
    groups: Vec<Group>,
}

/// Interchangeable ships, which have the same placements.
struct Group {
    ships: Vec<usize>,
    placements: PlacementSet,
    mean_bias: f64,
    is_on_hits: bool,
}

impl<'a> Problem<'a> {
    fn new(ships: &[PlacementSet], hits: CellSet, bias: &'a dyn Bias) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        for (ship, &placements) in ships.iter().enumerate() {
            match groups.iter_mut().find(|it| it.placements == placements) {
                Some(group) => group.ships.push(ship),
                None => groups.push(Group {
                    ships: vec![ship],
                    placements,
                    mean_bias: bias.total(placements) / placements.len().max(1) as f64,
                    is_on_hits: placements.avoiding(hits).is_empty(),
                }),
            }
        }
        groups.sort_by_key(|it| (it.placements.len() > 1, !it.is_on_hits));
        Self { hits, bias, groups }
    }

    /// Adds the ways to go on, by which each whole layout is reached exactly once: the next ship
    /// anywhere or, while a hit is uncovered, any ship on the first such hit.
    fn branch(&self, parent: usize, layout: &Layout, branches: &mut Vec<Branch>) {
        let (first, mut guess, mut cells_left) = (branches.len(), 1.0, 0);
        let uncovered = self.hits - layout.taken;
        let mut hit = uncovered.first();
        for group in &self.groups {
            let is_placed = |&ship: &usize| layout.places[ship] != UNPLACED;
            let left = &group.ships[group.ships.partition_point(is_placed)..];
            let Some(&ship) = left.first() else { continue };
            let free = group.placements.avoiding(layout.taken);
            let room = group.mean_bias * free.len() as f64;
            for _ in left {
                guess *= room;
                cells_left += usize::from(free.ship().length());
            }
            let is_next = branches.len() == first;
            if is_next && group.is_on_hits {
                hit = None;
            }
            let (placements, copies) = match hit {
                Some(hit) => (free.meeting(hit.into()), left.len()),
                None if is_next => (free, 1),
                None => continue,
            };
            if placements.is_empty() {
                continue;
            }
            branches.push(Branch {
                count: placements.len(),
                placements,
                parent,
                ship,
                total: self.bias.total(placements),
                promise: layout.weight * copies as f64,
                guess: 1.0 / room,
            });
        }
        if guess == 0.0 || cells_left < uncovered.len() {
            return branches.truncate(first);
        }
        let coverage = cells_left as f64 / (!layout.taken).len().max(1) as f64;
        for _ in 1..uncovered.len() {
            guess *= coverage;
        }
        for branch in &mut branches[first..] {
            branch.guess *= guess;
            branch.promise *= branch.guess;
        }
    }
}
