//! A finished game: its summary, then shot by shot, for either side.

mod chart;
mod course_screen;
mod lessons;
mod parts;
mod summary;

use std::rc::Rc;

use yew::prelude::*;

use self::parts::{commentary, step_button, title_bar};
pub use self::{course_screen::CourseScreen, lessons::lessons};
use super::{Page, Pages, Practice, PriceGame, Progress, ReviewAction, Reviewing};
use crate::{
    rules::Side,
    shared::{
        browser::page,
        game::{Game, Viewer},
        grid::Board,
        language::say,
        play::Narrator,
        questions::Par,
        widgets::{Dispatch, Pick, Shell, check_box, radio_group, use_answer, use_keys, use_shell},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub viewer: Viewer,
    pub reviewing: Reviewing,
    /// The mistakes that are being tried again.
    pub practice: Option<Practice>,
    pub progress: Rc<Progress>,
    /// The rank of the side's player.
    pub rank: Html,
    pub dispatch: Callback<ReviewAction>,
}

#[component]
pub fn ReviewScreen(props: &Props) -> Html {
    let (shell, Props { game, dispatch, .. }) = (use_shell(), props);
    let (reviewing, side) = (props.reviewing, props.reviewing.side);
    let priced = use_answer(Some(PriceGame(game.log().clone())));
    let pages = Pages {
        game,
        side,
        narrator: Narrator::of(game, props.viewer),
        review: priced.current(),
    };
    let (number, last) = (reviewing.page.min(pages.last()), pages.last());
    let page = pages.page(number);
    // Par is more work than the prices, so it is asked for only after them.
    let par = use_answer(pages.review.map(|_| Par::of(game, side)));
    let compared = use_answer(pages.question(page));
    let comparison = compared.current();

    let visit = dispatch.reform(move |(side, page)| {
        ReviewAction::Review(Some(Reviewing {
            side,
            page,
            ..reviewing
        }))
    });
    let go = visit.reform(move |page: usize| (side, page.min(last)));
    let revealing = use_state_eq(|| false);
    let retry = props.practice.zip(pages.retries());
    use_keys(match retry {
        None => keys(number, go.clone(), dispatch.clone()),
        Some(_) => Callback::noop(),
    });
    if let Some((practice, tasks)) = retry {
        return html! { <CourseScreen {tasks} {practice} progress={&props.progress} {dispatch} /> };
    }
    let shows_ships = *revealing;
    let toggle_ships = Callback::from(move |_| revealing.set(!shows_ships));
    let is_busy =
        pages.review.is_none() || (matches!(page, Page::Volley(_)) && comparison.is_none());
    html! {
        <main class={classes!("review", (page == Page::Summary).then_some("summary"))}>
            { title_bar(&pages.heading(page), say!("Close review"), dispatch.on_click(ReviewAction::Review(None)), &shell) }
            if !game.log().is_solo() {
                { whose(&pages, &visit, &shell) }
            }
            { commentary(pages.commentary(page, comparison), is_busy) }
            if page == Page::Summary {
                { summary::story(&pages, &visit, &go) }
            }
            <Board label={pages.narrator.waters(side.other())} view={pages.grid(page, comparison, shows_ships)} />
            { steps(&pages, number, &go) }
            if page == Page::Summary {
                { summary::findings(&pages, par.current().copied(), props, &shell) }
            } else {
                { details(&pages, number, &go, Pick::new(say!("Show ships"), shows_ships, toggle_ships)) }
            }
        </main>
    }
}

fn steps(pages: &Pages<'_>, number: usize, go: &Callback<usize>) -> Html {
    let to = |page: Option<usize>| page.map(|page| go.on_click(page));
    html! {
        <div class="buttons steps">
            { step_button(say!("Back"), false, to(number.checked_sub(1))) }
            { step_button(say!("Next"), true, to((number < pages.last()).then_some(number + 1))) }
            { step_button(say!("Next mistake"), false, to(pages.next_mistake(number))) }
        </div>
    }
}

fn details(pages: &Pages<'_>, number: usize, go: &Callback<usize>, show_ships: Pick) -> Html {
    html! {
        <div class="findings">
            <p class="legend">
                <span>{ say!("Numbers: the % chance of a ship") }</span>
                <span class="fired">{ say!("the shot") }</span>
                <span class="likeliest">{ say!("the best cell") }</span>
            </p>
            { check_box(show_ships) }
            if let Some(graph) = pages.graph() {
                <div class="card">
                    { chart::chart(&graph, number, go) }
                    { chart::slider(number, pages.last(), go) }
                    <p class="legend" aria-hidden="true"><span class="wasted">{ say!("a mistake") }</span></p>
                </div>
                { chart::as_table(&graph) }
            }
        </div>
    }
}

fn whose(pages: &Pages<'_>, visit: &Callback<(Side, usize)>, shell: &Shell) -> Html {
    let pick = |side| {
        let onchange = visit.on_change((side, 0));
        Pick::new(&pages.narrator.name(side), side == pages.side, onchange)
    };
    // After a side is picked by pointer, the arrow keys go back to stepping.
    let heading = shell.heading.clone();
    let onclick = move |event: MouseEvent| {
        if event.detail() > 0 {
            page::focus(&heading);
        }
    };
    html! { <div class="whose" {onclick}>{ radio_group("switch", say!("Whose shots"), Side::BOTH.map(pick).into()) }</div> }
}

/// Left and Right turn the pages, except in a control that has its own use for them.
fn keys(
    number: usize,
    go: Callback<usize>,
    dispatch: Callback<ReviewAction>,
) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let taken = page::closest(&event, "[role=grid], [type=radio], [type=range]").is_some();
        match event.key().as_str() {
            "Escape" => dispatch.emit(ReviewAction::Review(None)),
            _ if taken => {}
            "ArrowLeft" => go.emit(number.saturating_sub(1)),
            "ArrowRight" => go.emit(number + 1),
            _ => {}
        }
    })
}
