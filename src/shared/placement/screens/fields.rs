//! The form's two text fields.

use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::shared::{
    browser::language,
    game::Name,
    language::{Argument, Slot, alphabet, say, vocabulary},
    placement::{Form, FormAction, Refusal, TypedFleet, TypedText, words},
    widgets::Shell,
};

/// The placement field grows to so many lines, and then scrolls.
const MAX_LINES: usize = 6;
/// About where it wraps on a phone. Only a browser without `field-sizing` goes by this.
const LINE_LENGTH: usize = 24;

/// Whether a key belongs to an input method. Safari ends the composition before it sends the
/// Enter that confirms it, and marks that key only by this code.
fn is_composing(event: &KeyboardEvent) -> bool {
    const INPUT_METHOD: u32 = 229;
    event.is_composing() || event.key_code() == INPUT_METHOD
}

pub fn name(form: &Form, refusal: Option<&Refusal>, shell: &Shell) -> Html {
    let refused = matches!(refusal, Some(Refusal::Name(_)));
    let oninput = shell.form.reform(|event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        let stands_for = Name::unnamed_side_called(&text);
        FormAction::TypeName { text, stands_for }
    });
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && is_composing(&event) {
            event.prevent_default();
        }
    };
    html! {
        <div class="field inline">
            <label for="name">{ say!("Name") }</label>
            <input id="name" type="text" autocomplete="off" spellcheck="false" dir="auto" {oninput} {onkeydown}
                value={form.typed_name().to_owned()}
                placeholder={Name::Unnamed(form.side()).words(Slot::ALONE)}
                aria-invalid={refused.then_some("true")} aria-describedby={refused.then_some("refusal")} />
        </div>
    }
}

fn as_typed(text: &str) -> TypedText {
    TypedText {
        text: text.to_owned(),
        vocabulary: vocabulary(),
    }
}

/// Types the text again if the page's language can read more of it: it may have been typed before
/// the language was chosen, or saved by a release that kept no vocabulary.
#[hook]
pub fn use_rereading(form: &Form, shell: &Shell) {
    let (form, dispatch) = (form.clone(), shell.form.clone());
    use_effect_with(language::tag(), move |_| {
        let typed = as_typed(&form.setup.placement.text);
        let placed = |it: &TypedFleet| it.reading(form.rules).draft.placements().count();
        let fleet = &form.setup.placement;
        if !form.reading().rejects.is_empty()
            && placed(&fleet.retyped(typed.clone())) > placed(fleet)
        {
            dispatch.emit(FormAction::TypePlacement(typed));
        }
    });
}

/// A text area, because a text input would run pasted lines together.
pub fn placement(
    form: &Form,
    refusal: Option<&Refusal>,
    shell: &Shell,
    ready: Callback<()>,
) -> Html {
    let refused = matches!(refusal, Some(Refusal::Placement(..)));
    let text = form.setup.placement.shown(form.rules, alphabet());
    // Enter means Ready. Part way through a list it first starts a line, and Ready then says what
    // is missing. Both go by the field's own text, which can be ahead of the last render's.
    let (dispatch, after_line) = (shell.form.clone(), ready.clone());
    let (setup, rules) = (form.setup.clone(), form.rules);
    let wants_new_line =
        move |text: &str| words::wants_new_line(&setup.placement.retyped(as_typed(text)), rules);
    let wanted_new_line = wants_new_line.clone();
    let oninput = move |event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        let before_line = typed.strip_suffix('\n');
        let started_line =
            event.input_type().starts_with("insert") && before_line.is_some_and(&wanted_new_line);
        dispatch.emit(FormAction::TypePlacement(as_typed(&typed)));
        if started_line {
            after_line.emit(());
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() != "Enter" || event.shift_key() || is_composing(&event) {
            return;
        }
        let field: HtmlTextAreaElement = event.target_unchecked_into();
        let is_at_end = field.selection_start() == Ok(Some(field.text_length()));
        if !(is_at_end && wants_new_line(&field.value())) {
            event.prevent_default();
            ready.emit(());
        }
    };
    let onfocus = |event: FocusEvent| {
        let _ = event
            .target_unchecked_into::<Element>()
            .set_attribute("data-used", "");
    };
    let wrapped = |line: &str| line.len().div_ceil(LINE_LENGTH).max(1);
    let lines = text.split('\n').map(wrapped).sum::<usize>().min(MAX_LINES);
    html! {
        <div class="field typed">
            <label for="placement">{ say!("Ship placement") }</label>
            <textarea id="placement" rows={lines.to_string()} autocomplete="off" autocapitalize="characters"
                spellcheck="false" value={text} {onfocus} {oninput} {onkeydown}
                placeholder={say!("e.g. {example}", example = words::example(form.rules.shape))}
                aria-invalid={refused.then_some("true")}
                aria-describedby={if refused { "refusal" } else { "cells" }} />
            <p id="cells" class="quiet small">
                { say!("Or type each ship's two ends. A1 is top left.") }
            </p>
        </div>
    }
}
