//! Tells a stray tap from one that is meant.
//!
//! **The rule:** a tap is stray if it lands where the last tap was aimed, before the player can
//! have seen that something else is there now.
//!
//! Seeing takes [`REACTION_MS`], from the last tap or from the change of screen that followed it.
//! A click and a press of Enter or Space are taps too.

/// Longer than the gap in a double tap, and shorter than the gap between two taps that are meant.
const REACTION_MS: f64 = 450.0;
/// How far a finger slips between two taps at one spot. A cell is wider.
const SLIP_PX: f64 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub top_left: Point,
    pub bottom_right: Point,
}

impl Area {
    pub fn at(point: Point) -> Self {
        Self {
            top_left: point,
            bottom_right: point,
        }
    }

    fn is_within_a_slip_of(self, Point { x, y }: Point) -> bool {
        (self.top_left.x - SLIP_PX..=self.bottom_right.x + SLIP_PX).contains(&x)
            && (self.top_left.y - SLIP_PX..=self.bottom_right.y + SLIP_PX).contains(&y)
    }
}

/// One of the screens that follow each other: a form, a curtain, a turn or a pop-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenId(u32);

/// The moment at which a finger, a button or a key went down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub time: f64,
    pub screen: ScreenId,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tap<Control> {
    pub contact: Contact,
    pub point: Point,
    /// What it landed on.
    pub control: Option<Control>,
    /// The outline of that control. For a cell it is the whole grid, over which a player roams.
    pub target: Area,
}

impl<Control> Tap<Control> {
    /// A key has no place, so each press lands where the last one did.
    pub fn of_key(contact: Contact) -> Self {
        Self {
            contact,
            point: Point::default(),
            control: None,
            target: Area::default(),
        }
    }
}

/// A tap, and the strays that have followed it.
#[derive(Debug)]
struct Run<Control> {
    first: Tap<Control>,
    has_strays: bool,
    ends_at: f64,
}

/// Judges the taps of one device, such as the pointer or the keyboard.
#[derive(Debug)]
pub struct Taps<Control> {
    screen: ScreenId,
    run: Option<Run<Control>>,
}

impl<Control> Default for Taps<Control> {
    fn default() -> Self {
        Self {
            screen: ScreenId::default(),
            run: None,
        }
    }
}

impl<Control: PartialEq> Taps<Control> {
    pub fn contact(&self, time: f64) -> Contact {
        let screen = self.screen;
        Contact { time, screen }
    }

    pub fn change_screen(&mut self, time: f64) {
        self.screen = ScreenId(self.screen.0.wrapping_add(1));
        // Someone whose tap was dropped has been made to wait once already.
        if let Some(run) = self.run.as_mut().filter(|run| !run.has_strays) {
            run.ends_at = time + REACTION_MS;
        }
    }

    pub fn is_stray(&self, tap: &Tap<Control>) -> bool {
        tap.contact.screen != self.screen || self.continues_run(tap)
    }

    /// Takes note of a tap, and says whether it was stray.
    pub fn note(&mut self, tap: Tap<Control>) -> bool {
        let (is_stray, ends_at) = (self.is_stray(&tap), tap.contact.time + REACTION_MS);
        let continues_run = self.continues_run(&tap);
        match &mut self.run {
            Some(run) if continues_run => {
                run.has_strays = true;
                run.ends_at = run.ends_at.max(ends_at);
            }
            run => {
                *run = Some(Run {
                    first: tap,
                    has_strays: is_stray,
                    ends_at,
                });
            }
        }
        is_stray
    }

    /// The player has turned to something else, such as typing.
    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// Whether the latest taps were aimed at a screen that has gone.
    pub fn is_run_outdated(&self) -> bool {
        (self.run.as_ref()).is_some_and(|run| run.first.contact.screen != self.screen)
    }

    fn continues_run(&self, tap: &Tap<Control>) -> bool {
        let Some(Run { first, ends_at, .. }) = &self.run else {
            return false;
        };
        let finds_something_else = if self.is_run_outdated() {
            first.target.is_within_a_slip_of(tap.point)
        } else {
            // A tap on no control, as at the end of a drag, was aimed at nothing.
            let is_another = first.control.is_some() && first.control != tap.control;
            is_another && Area::at(first.point).is_within_a_slip_of(tap.point)
        };
        finds_something_else && tap.contact.time < *ends_at
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
