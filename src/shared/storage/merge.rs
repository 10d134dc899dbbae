//! The one way to join two copies of what is saved: two tabs', or a browser's and a backup's.
//!
//! Both are compared with a base, the last copy that they had in common. What only one has
//! changed is taken from that one. What both have changed is joined, part by part. A backup has
//! nothing in common with a browser, so its base is empty, and nothing is removed.
//!
//! | where both have changed | what stands |
//! |---|---|
//! | the game on this device | the one saved first, unless the other continues it |
//! | a setting | the later change |
//! | past games, scores and habits | those of both |
//! | a count of wins | one copy's, plus the games whose ids only the other has |
//! | an attempt or an online game | the one that is further on |
//! | a day's result | the first, unless only that one was late. For a puzzle, the better |

use std::rc::Rc;

/// Whether what the incoming copy adds to a list goes at its end or its start. A list that is
/// full drops from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    Newer,
    Older,
}

#[derive(Debug)]
pub struct Copies<'a, T: ?Sized> {
    pub base: &'a T,
    /// It stands wherever the two cannot be joined.
    pub kept: &'a T,
    pub incoming: &'a T,
    pub age: Age,
}

pub trait Merge: Clone + PartialEq {
    /// Joins two copies that have both changed.
    fn join(copies: &Copies<'_, Self>) -> Self;
}

impl<'a, T: ?Sized> Copies<'a, T> {
    pub fn map<U: ?Sized>(&self, part: impl Fn(&'a T) -> &'a U) -> Copies<'a, U> {
        Copies {
            base: part(self.base),
            kept: part(self.kept),
            incoming: part(self.incoming),
            age: self.age,
        }
    }
}

impl<'a, T> Copies<'a, T> {
    /// A single choice, of which the later change stands.
    pub fn latest<U: Copy + PartialEq + 'a>(&self, part: impl Fn(&'a T) -> &'a U) -> U {
        let copies = self.map(part);
        copies.merged_or(|| *copies.incoming)
    }
}

impl<T: Clone + PartialEq> Copies<'_, T> {
    pub fn merged(&self) -> T
    where
        T: Merge,
    {
        self.merged_or(|| T::join(self))
    }

    pub fn merged_or(&self, both_changed: impl FnOnce() -> T) -> T {
        if self.incoming == self.base || self.incoming == self.kept {
            self.kept.clone()
        } else if self.kept == self.base {
            self.incoming.clone()
        } else {
            both_changed()
        }
    }
}

impl<'a, T: PartialEq> Copies<'a, [T]> {
    /// Merges lists entry by entry. An entry that either copy has dropped stays dropped. `same`
    /// says whether two are versions of one entry, and `is_ahead` whether the incoming version
    /// replaces the kept one when both have changed.
    pub fn entries(&self, same: fn(&T, &T) -> bool, is_ahead: fn(&T, &T) -> bool) -> Vec<&'a T> {
        let find = |list: &'a [T], entry: &T| list.iter().find(|other| same(other, entry));
        let mut merged = Vec::new();
        for kept in self.kept {
            match (find(self.base, kept), find(self.incoming, kept)) {
                (Some(_), None) => {}
                (base, Some(new))
                    if base != Some(new) && (base == Some(kept) || is_ahead(new, kept)) =>
                {
                    merged.push(new)
                }
                _ => merged.push(kept),
            }
        }
        let shared = merged.len();
        for new in self.incoming {
            if find(self.base, new).or(find(self.kept, new)).is_none() {
                merged.push(new);
            }
        }
        if self.age == Age::Older {
            merged.rotate_left(shared);
        }
        merged
    }
}

impl<T: Merge> Merge for Rc<T> {
    fn join(copies: &Copies<'_, Self>) -> Self {
        Self::new(T::join(&copies.map(|it| &**it)))
    }
}
