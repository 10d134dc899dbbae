//! The form itself: what it asks, in what order, and Ready.

use yew::prelude::*;

use super::{fields, fleet_editor::FleetEditor, rule_choices};
use crate::{
    engines::computer::Level,
    rules::Shape,
    shared::language::say,
    state::{Action, Form, LinkGame, LiveAction, LiveGame, Move, Panel, Purpose, Refusal},
    thinking,
    ui::{
        browser::{chance, clock, input_guard, page},
        components::{controls::button, friend_games, mode_switch, silhouette},
        hooks::{AppHandle, use_app},
        panels::habits_note,
    },
    view::{self, rulebook},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: Form,
}

#[component]
pub fn PlacementForm(Props { form }: &Props) -> Html {
    let app = use_app();
    let dispatch = app.dispatch.clone();
    use_effect_with(form.wants_a_deal().then_some(form.rules), move |rules| {
        if let Some(rules) = *rules {
            dispatch.emit(Action::Deal(chance::fresh_fleet(rules)));
        }
    });

    // It keys the refusal, so that the same one twice is announced twice.
    let presses = use_mut_ref(|| 0_u32);
    let (state, key) = (app.state.clone(), *presses.borrow());
    let (rules, is_untouched) = (form.rules, form.is_untouched());
    let is_live = form.is_live();
    let ready = app.dispatch.reform(move |()| {
        *presses.borrow_mut() += 1;
        if is_live {
            let (now, secret, salt) = (clock::now(), chance::secret(), chance::secret());
            return Action::Live(LiveAction::Ready { now, secret, salt });
        }
        // The fleet that this deals is there to be seen, which a double tap would prevent.
        if is_untouched {
            input_guard::begin_step();
        }
        let fleet = thinking::computers_fleet(&state, chance::fresh_seed());
        Action::Ready(
            chance::fresh_stamp(),
            fleet.or_else(|| Some(chance::fresh_fleet(rules))),
        )
    });
    let onsubmit = ready.reform(|event: SubmitEvent| event.prevent_default());
    let (refusal, alert) = (&app.state.interaction().refusal, use_node_ref());
    use_effect_with((key, refusal.is_some(), alert.clone()), |(.., alert)| {
        let with_its_field = alert.get().and_then(|alert| alert.parent_element());
        with_its_field.iter().for_each(page::reveal);
    });
    let is_about_name = matches!(refusal, Some(Refusal::Name(_)));
    let refusal = |is_here: bool| {
        html! {
            for refusal in refusal.iter().filter(|_| is_here) {
                <p {key} ref={&alert} id="refusal" class="refusal" role="alert">{ view::form::refusal(refusal) }</p>
            }
        }
    };

    let (is_chooser, is_inviting) = (
        form.first_player().is_none(),
        matches!(form.purpose, Purpose::Invite | Purpose::InviteLive),
    );
    let is_alone = is_chooser && form.sharing().is_none();
    html! {
        <main class={classes!("placement", is_inviting.then_some("inviting"))} onfocusin={page::reveal_focus}>
            if is_chooser {
                { mode_switch(form.mode(), &app) }
            }
            <form autocomplete="off" {onsubmit}>
                <div class={classes!("intro", is_alone.then_some("alone"))}>
                    <h1 ref={&app.heading} tabindex="-1">{ view::form::heading(form) }</h1>
                    if let Some(introduction) = view::form::introduction(form) {
                        <p class="quiet lead">{ introduction }</p>
                    }
                    if !matches!(form.purpose, Purpose::LiveRematch(_)) {
                        { fields::name(form, &app) }
                    }
                    <>{ refusal(is_about_name) }</>
                    { mode_choices(form, &app) }
                    { rule_choices::rules(form, &app) }
                </div>
                <FleetEditor rules={form.rules} reading={form.reading()} last_fleet={form.setup.last_fleet}
                    news={view::form::dealt(form)} />
                <div class="particulars">
                    { fields::placement(form, &app, ready) }
                    <>{ refusal(!is_about_name) }</>
                </div>
                <div class="submit">
                    <button type="submit" class="button primary">{ say!("Ready") }</button>
                </div>
            </form>
            if let Purpose::Computer(level) = form.purpose {
                { about_level(level, form.rules.shape, &app) }
            }
            if is_inviting && app.state.lacks_relay() {
                <p class="footnote quiet small">{ view::live::no_relay() }</p>
            }
            if is_inviting && app.state.route().panel != Some(Panel::Friends) {
                { friend_games(&app) }
            }
            { silhouette::warship() }
        </main>
    }
}

/// What only this mode asks.
fn mode_choices(form: &Form, app: &AppHandle) -> Html {
    match form.purpose {
        Purpose::FirstOfTwo(sharing) => rule_choices::share_the_screen(sharing, app),
        Purpose::Computer(level) => rule_choices::levels(level, app),
        Purpose::Invite | Purpose::InviteLive => {
            html! { <>{ rule_choices::pace(form, app) }{ games_in_hand(app) }</> }
        }
        _ => Html::default(),
    }
}

fn about_level(level: Level, fleet: Shape, app: &AppHandle) -> Html {
    html! {
        <div class="footnote">
            if fleet == Shape::FIVE {
                <p class="quiet small">{ rulebook::strength(level) }</p>
            }
            if level == Level::Admiral && app.state.records().habits.games().next().is_some() {
                { habits_note(app) }
            }
        </div>
    }
}

/// The list itself is under the form, where a phone hides it.
fn games_in_hand(app: &AppHandle) -> Html {
    let saved = app.state.saved();
    let by_link = saved.links.all().iter().map(LinkGame::next_move);
    let games: Vec<Move> = by_link
        .chain(saved.live.current().map(LiveGame::next_move))
        .collect();
    let to_play = games.iter().filter(|&&it| it == Move::Yours).count();
    let label = match games.len() {
        0 => say!("Got a link from a friend?").to_owned(),
        count => say!(
            "{count} game by link, {to_play} for you to play"
                | "{count} games by link, {to_play} for you to play",
            count,
            to_play
        ),
    };
    button(
        "link small",
        &label,
        app.on_click(app.with_panel(Some(Panel::Friends))),
    )
}
