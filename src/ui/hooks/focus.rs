//! Keeps the focus from being lost when a screen replaces the control that had it.

use yew::prelude::*;

use crate::ui::browser::page;

/// For a screen's heading, which takes the focus when it appears, except as the page opens.
#[hook]
pub fn use_heading_focus() -> NodeRef {
    let heading = use_node_ref();
    let opening = page::is_loading();
    use_effect_with(heading.clone(), move |heading| {
        if !opening {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            page::focus(heading.cast());
        }
    });
    heading
}
