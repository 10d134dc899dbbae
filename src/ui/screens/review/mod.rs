//! A finished game: its summary, then shot by shot, for either side.

mod chart;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    rules::Side,
    state::{Game, Panel, Reviewing},
    thinking::{Grades, Par},
    ui::{
        browser::page,
        components::{
            Board,
            controls::{Pick, button, check_box, radio_group},
            tables::figure,
        },
        hooks::{Shared, use_answer, use_keys, use_shared},
    },
    view::review::{Page, Review},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub reviewing: Reviewing,
}

#[component]
pub fn ReviewScreen(Props { game, reviewing }: &Props) -> Html {
    let shared = use_shared();
    let (reviewing, side) = (*reviewing, reviewing.side);
    let grades = use_answer(Some(Grades {
        game: game.clone(),
        side,
    }));
    // Par is far more work, and waits so as not to hold up the grades.
    let par = |hider| {
        grades.latest.as_ref().map(|_| Par {
            game: game.clone(),
            hider,
        })
    };
    let pars = [use_answer(par(Side::First)), use_answer(par(Side::Second))];
    let review = Review {
        game,
        side,
        voice: shared.voice(game),
        grades: grades.current().map(Vec::as_slice),
        pars: pars.each_ref().map(|par| par.current().copied().flatten()),
    };
    let is_busy = review.grades.is_none() || pars.iter().any(|par| par.current().is_none());

    let (number, last) = (reviewing.page.min(review.shots() + 1), review.shots() + 1);
    let turning = shared.clone();
    let go = shared.dispatch.reform(move |page: usize| {
        turning.with_review(Some(Reviewing {
            page: page.min(last),
            ..reviewing
        }))
    });
    let close = shared.with_review(None);
    let closing = close.clone();
    use_keys(keys(
        number,
        go.clone(),
        shared.dispatch.reform(move |()| closing.clone()),
    ));
    let step = |label: &'static str, to: Option<usize>, class: &'static str| {
        html! {
            <button type="button" {class} aria-disabled={to.is_none().then_some("true")}
                onclick={go.reform(move |_| to.unwrap_or(number))}
            >{ label }</button>
        }
    };
    let revealing = use_state_eq(|| false);
    let shows_ships = *revealing;
    let show_ships = Pick::new(
        "Show ships",
        shows_ships,
        Callback::from(move |_| revealing.set(!shows_ships)),
    );

    let page = review.page(number);
    let (title, text) = review.verdict(page);
    html! {
        <main class={classes!("review", (page == Page::Summary).then_some("summary"))}>
            <div class="status">
                <h1 ref={&shared.heading} tabindex="-1">{ review.heading(page) }</h1>
                { button("button minor", "Close review", shared.on_click(close)) }
            </div>
            if !game.battle().is_solo() {
                { whose(&review, reviewing, &shared) }
            }
            <div class={classes!("card", "verdict", review.shows_mistake(page).then_some("mistake"))} role="status">
                <h2>{ title }</h2><p>{ text }</p>
            </div>
            if page == Page::Summary {
                <div class="figures" aria-busy={is_busy.then_some("true")}>
                    { for review.measures().iter().map(|it| figure(it.name, &it.figure, Some(&it.meaning))) }
                </div>
            }
            <Board label={review.voice.waters(side.other())} view={review.grid(page, shows_ships)} />
            <div class="buttons steps">
                { step("Back", number.checked_sub(1), "button") }
                { step("Next", (number < last).then_some(number + 1), "button primary") }
                { step("Next mistake", review.next_mistake(number), "button") }
            </div>
            <div class="findings">
                if page != Page::Summary {
                    <p class="legend">
                        <span>{ "Numbers: the % chance of a ship" }</span>
                        <span class="fired">{ "the shot" }</span>
                        <span class="likeliest">{ "the best cell" }</span>
                    </p>
                    { check_box(show_ships) }
                    if review.shots() > 0 {
                        { chart::chart(&review, number, &go) }
                        { chart::as_table(&review) }
                    }
                } else {
                    <div class="buttons">
                        { button("button minor", "Share", shared.on_click(shared.with_panel(Some(Panel::Share)))) }
                    </div>
                }
            </div>
        </main>
    }
}

fn whose(review: &Review<'_>, reviewing: Reviewing, shared: &Shared) -> Html {
    let pick = |side| {
        let switch = shared.with_review(Some(Reviewing {
            side,
            page: 0,
            ..reviewing
        }));
        Pick::new(
            &review.voice.name(side),
            side == review.side,
            shared.on_change(switch),
        )
    };
    // After a side is picked by pointer, the arrow keys go back to stepping.
    let heading = shared.heading.clone();
    let onclick = move |event: MouseEvent| {
        if event.detail() > 0 {
            page::focus(&heading);
        }
    };
    html! { <div class="whose" {onclick}>{ radio_group("switch", "Whose shots", Side::BOTH.map(pick).into()) }</div> }
}

/// Left and Right turn the pages, except in a control that has its own use for them.
fn keys(number: usize, go: Callback<usize>, close: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let taken = page::closest(&event, "[role=grid], [type=radio], [type=range]").is_some();
        match event.key().as_str() {
            "Escape" => close.emit(()),
            _ if taken => {}
            "ArrowLeft" => go.emit(number.saturating_sub(1)),
            "ArrowRight" => go.emit(number + 1),
            _ => {}
        }
    })
}
