//! How a screen reaches the rest of the page, of which it knows nothing.

use yew::prelude::*;

use super::use_language;
use crate::shared::{
    link::{Address, LinkFault},
    navigation::Destination,
    placement::{Choice, FormAction},
    play::PlayAction,
};

/// It is the same in every render, so a component renders again only when its props change.
#[derive(Clone, Default, PartialEq)]
pub struct Shell {
    /// The heading of the screen on show, where the focus goes when it has nowhere better.
    pub heading: NodeRef,
    /// For the form on show.
    pub form: Callback<FormAction>,
    pub choose: Callback<Choice>,
    /// For the game on show.
    pub play: Callback<PlayAction>,
    pub show: Callback<Destination>,
    /// For a link, as it was read.
    pub open: Callback<Result<Address, LinkFault>>,
}

#[hook]
pub fn use_shell() -> Shell {
    use_language();
    use_context().unwrap_or_default()
}

/// Handlers that always dispatch the same action.
pub trait Dispatch<Action> {
    fn on<Input>(&self, action: Action) -> Callback<Input>;

    fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.on(action)
    }

    fn on_change(&self, action: Action) -> Callback<Event> {
        self.on(action)
    }

    fn on_confirm(&self, action: Action) -> Callback<()> {
        self.on(action)
    }
}

impl<Action: Clone + 'static> Dispatch<Action> for Callback<Action> {
    fn on<Input>(&self, action: Action) -> Callback<Input> {
        self.reform(move |_| action.clone())
    }
}
