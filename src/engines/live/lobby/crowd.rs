//! Who else is seeking. Anyone can write to the lobby, so everything here is bounded.

use super::super::Key;

const MOST_SEEKERS: usize = 2048;
/// A key that has been silent for so long is forgotten.
const STALE_MS: u64 = 7000;
/// A key that is heard again after so long is likelier to be a person than one of a flood.
const REGULAR_MS: u64 = 1500;

#[derive(Clone, Copy)]
struct Sightings {
    key: Key,
    first: u64,
    last: u64,
}

impl Sightings {
    fn is_regular(self) -> bool {
        self.last.abs_diff(self.first) >= REGULAR_MS
    }
}

/// In the order of their keys.
#[derive(Default)]
pub struct Crowd(Vec<Sightings>);

impl Crowd {
    /// Returns whether the key is a regular.
    pub fn hear(&mut self, key: Key, now: u64) -> bool {
        match self.find(&key) {
            Ok(at) => {
                self.0[at].last = now;
                return self.0[at].is_regular();
            }
            Err(at) if self.0.len() < MOST_SEEKERS => self.0.insert(
                at,
                Sightings {
                    key,
                    first: now,
                    last: now,
                },
            ),
            Err(_) => {}
        }
        false
    }

    pub fn remove(&mut self, key: &Key) {
        if let Ok(at) = self.find(key) {
            self.0.remove(at);
        }
    }

    pub fn forget_stale(&mut self, now: u64) {
        self.0.retain(|it| now.abs_diff(it.last) < STALE_MS);
    }

    /// One of the keys below this one, chosen by a random number.
    pub fn any_below(&self, key: &Key, random: u16) -> Option<Key> {
        let (Ok(lower) | Err(lower)) = self.find(key);
        Some(self.0[usize::from(random).checked_rem(lower)?].key)
    }

    pub fn regulars(&self) -> usize {
        self.0.iter().filter(|it| it.is_regular()).count()
    }

    fn find(&self, key: &Key) -> Result<usize, usize> {
        self.0.binary_search_by(|it| it.key.cmp(key))
    }
}

/// So many of something in each second.
pub struct Allowance {
    most: u32,
    second: u64,
    spent: u32,
}

impl Allowance {
    pub const fn of(most: u32) -> Self {
        Self {
            most,
            second: 0,
            spent: 0,
        }
    }

    /// Returns whether there was one left.
    pub fn spend(&mut self, now: u64) -> bool {
        if self.second != now / 1000 {
            (self.second, self.spent) = (now / 1000, 0);
        }
        self.spent = self.spent.saturating_add(1);
        self.spent <= self.most
    }
}
