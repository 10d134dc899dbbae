//! The form itself: what it asks, in what order, and Ready.

use yew::prelude::*;

use super::{fields, fleet_editor::FleetEditor, rule_choices};
use crate::shared::{
    browser::{chance, page},
    grid::silhouette,
    language::say,
    placement::{Editing, Form, FormAction, Refusal, words},
    widgets::use_shell,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: Form,
    pub editing: Editing,
    pub onready: Callback<()>,
    #[prop_or_default]
    pub class: Option<&'static str>,
    /// The top of the front page, if the form is on it.
    pub above: Html,
    /// What only this mode asks.
    pub choices: Html,
    #[prop_or_default]
    pub beside_ready: Html,
    /// What follows the form.
    pub children: Html,
}

#[component]
pub fn PlacementForm(props: &Props) -> Html {
    let (shell, Props { form, editing, .. }) = (use_shell(), props);
    let dispatch = shell.form.clone();
    use_effect_with(form.wants_a_deal().then_some(form.rules), move |rules| {
        if let Some(rules) = *rules {
            dispatch.emit(FormAction::Deal(chance::fresh_fleet(rules)));
        }
    });

    fields::use_rereading(form, &shell);

    // It keys the refusal, so that the same one twice is announced twice.
    let presses = use_state(|| 0_u32);
    let key = *presses;
    let ready = props
        .onready
        .reform(move |()| presses.set(key.wrapping_add(1)));
    let onsubmit = ready.reform(|event: SubmitEvent| event.prevent_default());
    let (refusal, alert) = (editing.refusal.as_ref(), use_node_ref());
    use_effect_with((key, refusal.is_some(), alert.clone()), |(.., alert)| {
        let with_its_field = alert.get().and_then(|alert| alert.parent_element());
        with_its_field.iter().for_each(page::reveal);
    });
    let is_about_name = matches!(refusal, Some(Refusal::Name(_)));
    let alert = |is_here: bool| {
        html! {
            for refusal in refusal.iter().filter(|_| is_here) {
                <p {key} ref={&alert} id="refusal" class="refusal" role="alert">{ words::refusal(refusal, form.rules.shape) }</p>
            }
        }
    };

    let is_alone = form.first_player().is_none() && form.sharing().is_none();
    html! {
        <main class={classes!("placement", props.class)} onfocusin={page::reveal_focus}>
            <>{ props.above.clone() }</>
            <form autocomplete="off" {onsubmit}>
                <div class={classes!("intro", is_alone.then_some("alone"))}>
                    <h1 ref={&shell.heading} tabindex="-1">{ words::heading(form) }</h1>
                    if let Some(introduction) = words::introduction(form) {
                        <p class="quiet lead">{ introduction }</p>
                    }
                    if form.asks_for_name() {
                        { fields::name(form, refusal, &shell) }
                    }
                    <>{ alert(is_about_name) }</>
                    { props.choices.clone() }
                    { rule_choices::rules(form, &shell) }
                </div>
                <FleetEditor rules={form.rules} reading={form.reading()} editing={editing.clone()}
                    last_fleet={form.setup.last_fleet} news={words::dealt(form)} />
                <div class="particulars">
                    { fields::placement(form, refusal, &shell, ready) }
                    <>{ alert(!is_about_name) }</>
                </div>
                <div class="submit">
                    { props.beside_ready.clone() }
                    <button type="submit" class="button primary">{ say!("Ready") }</button>
                </div>
            </form>
            <>{ props.children.clone() }</>
            { silhouette::warship() }
        </main>
    }
}
