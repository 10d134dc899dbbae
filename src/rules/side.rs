//! The two sides of a battle.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The player who starts.
    First,
    /// The other one.
    Second,
}

impl Side {
    /// Both, in the order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySide<T> {
    /// That of [`Side::First`].
    pub first: T,
    /// That of [`Side::Second`].
    pub second: T,
}

impl<T> BySide<T> {
    /// In the order of play.
    pub const fn new(first: T, second: T) -> Self {
        Self { first, second }
    }

    /// Asks for each side's value, in the order of play.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self::new(value(Side::First), value(Side::Second))
    }

    /// Changes both values alike.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide::new(change(self.first), change(self.second))
    }

    /// With each side's value given to the other.
    pub fn swapped(self) -> Self {
        Self::new(self.second, self.first)
    }
}

impl<T> From<[T; 2]> for BySide<T> {
    fn from([first, second]: [T; 2]) -> Self {
        Self { first, second }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::First => &self.first,
            Side::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::First => &mut self.first,
            Side::Second => &mut self.second,
        }
    }
}
