//! The numbers that describe a scenario. The misses still to come are a weighted sum of them.
//!
//! Each counts cells or placements, so they mean the same on any grid and for any fleet.

use super::{
    room::Room,
    scenario::{Afloat, Scenario},
};
use crate::rules::{Direction, Rules, Ship, Touching};

const OF_THE_FLEET: usize = 22;
const OF_A_LENGTH: usize = 4;
pub const COUNT: usize = OF_THE_FLEET + OF_A_LENGTH * Ship::LONGEST;
pub type Gauges = [f64; COUNT];

/// What each gauge counts for.
pub struct Fit {
    pub misses: Gauges,
    /// For the standard deviation of the misses.
    pub spread: Gauges,
}

pub fn weighed(gauges: &Gauges, weights: &Gauges) -> f64 {
    let mut sum = 0.0;
    for index in 0..COUNT {
        sum += gauges[index] * weights[index];
    }
    sum
}

/// How many kinds of search have a [`Fit`] of their own.
pub const FAMILIES: usize = 4;

/// The search differs in kind where sinkings clear water, and where no pattern finds the smallest ship.
pub fn family(rules: Rules) -> usize {
    let has_boats = rules.shape.count(Ship::PatrolBoat) > 0;
    2 * usize::from(rules.touching == Touching::Forbidden) + usize::from(has_boats)
}

/// A search of this many shots counts as half of a long one.
const SHORT_SEARCH: f64 = 5.0;

pub(super) fn of(scenario: &Scenario) -> Gauges {
    let (rooms, mut gauges) = (Room::of_unfound(scenario), [0.0; COUNT]);
    let (of_the_fleet, by_length) = gauges.split_at_mut(OF_THE_FLEET);
    of_the_fleet.copy_from_slice(&whole_fleet(scenario, &rooms));
    for room in &rooms {
        // The places through a typical cell: the more there are, the more misses sink the ship.
        let looseness = room.places * room.length / room.cells;
        let own: [f64; OF_A_LENGTH] = [1.0, looseness, room.best_sweep, room.any_sweep];
        let start = OF_A_LENGTH * (room.length as usize - 1);
        for (gauge, value) in by_length[start..].iter_mut().zip(own) {
            *gauge += room.ships * value;
        }
    }
    gauges
}

fn whole_fleet(scenario: &Scenario, rooms: &[Room]) -> [f64; OF_THE_FLEET] {
    let wounded = scenario.ships.iter().filter(|ship| !ship.hits.is_empty());
    let sinking: f64 = wounded.map(misses_in_sinking).sum();
    // Four estimates of the search, which the fit blends.
    let by_places = last_find(rooms, |room| (room.places - 1.0) / room.length);
    let by_cells = last_find(rooms, |room| room.cells / room.length - 1.0);
    let best = last_find(rooms, |room| 2.0 * room.best_sweep);
    let any = last_find(rooms, |room| 2.0 * room.any_sweep);
    let long = by_cells / (by_cells + SHORT_SEARCH);

    // Ships that are found on the way take water from the search, and so do their shores.
    let (mut unfound, mut hulls, mut shores, mut water) = (0.0, 0.0, 0.0, 1.0_f64);
    for room in rooms {
        unfound += room.ships;
        hulls += room.ships * room.length;
        shores += room.ships * room.shore;
        water = water.max(room.cells);
    }
    let [crowding, clearing] = [hulls, shores].map(|cells| cells / (cells + water));
    [
        sinking,
        sinking * long,
        by_places,
        by_cells,
        best,
        any,
        by_places.sqrt(),
        by_cells.sqrt(),
        best.sqrt(),
        any.sqrt(),
        by_places * crowding,
        by_cells * crowding,
        best * crowding,
        any * crowding,
        by_cells * clearing,
        by_cells * clearing * clearing,
        best * clearing,
        shores,
        crowding * unfound,
        long * unfound,
        unfound / (unfound + 1.0),
        unfound.min(1.0),
    ]
}

/// The mean time of the last find, if each ship turns up at any moment of its own `search`.
fn last_find(rooms: &[Room], search: fn(&Room) -> f64) -> f64 {
    let mut searches = [(0.0, 0.0); Ship::LONGEST];
    for (slot, room) in searches.iter_mut().zip(rooms) {
        *slot = (search(room).max(0.0), room.ships);
    }
    searches.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
    // Going back in time: `found` is the chance that all have turned up by `time`.
    let (mut mean, mut time, mut found, mut ships) = (searches[0].0, searches[0].0, 1.0, 0.0);
    for (index, &(_, more)) in searches.iter().enumerate().filter(|(_, it)| it.0 > 0.0) {
        ships += more;
        let earlier = searches.get(index + 1).map_or(0.0, |next| next.0);
        let found_earlier = (0..ships as usize).fold(found, |chance, _| chance * earlier / time);
        mean -= (found * time - found_earlier * earlier) / (ships + 1.0);
        (time, found) = (earlier, found_earlier);
    }
    mean
}

/// Every place but one costs a miss. Those across the direction that is tried first cost a second,
/// if the ship has so much room in that direction that one shot cannot rule it out.
fn misses_in_sinking(ship: &Afloat) -> f64 {
    let ways = Direction::BOTH.map(|direction| ship.places.starts(direction).len());
    let length = usize::from(ship.places.ship().length());
    let second_misses = |guessed: usize, others: usize| others * usize::from(guessed == length);
    let [across, down] = ways;
    let extra = second_misses(across, down).min(second_misses(down, across));
    (across + down - 1 + extra) as f64 / (across + down) as f64
}
