//! A finished game: its summary, then shot by shot, for either side.

mod chart;
mod lessons;
mod parts;
mod practice_screen;

use std::rc::Rc;

pub use self::{lessons::lessons, practice_screen::PracticeScreen};
use yew::prelude::*;

use self::parts::{commentary, step_button, title_bar};
use super::{Page, Practice, Review, ReviewAction, Reviewing};
use crate::{
    rules::{BySide, Side},
    shared::{
        browser::page,
        game::{Game, Viewer},
        grid::Board,
        language::say,
        play::{Narrator, share_button},
        questions::{Grades, Par},
        widgets::{
            Dispatch, Pick, Shell, button, check_box, radio_group, tables::figure, use_answer,
            use_keys, use_shell,
        },
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub viewer: Viewer,
    pub reviewing: Reviewing,
    pub practice: Option<Practice>,
    pub dispatch: Callback<ReviewAction>,
}

#[component]
pub fn ReviewScreen(props: &Props) -> Html {
    let (shell, Props { game, dispatch, .. }) = (use_shell(), props);
    let (reviewing, side) = (props.reviewing, props.reviewing.side);
    let grades = use_answer(Some(Grades {
        log: game.log().clone(),
        side,
    }));
    // Par is far more work, so it is asked for only after the grades.
    let par = |hider| grades.latest.as_ref().map(|_| Par::of(game, hider));
    let pars = BySide::new(use_answer(par(Side::First)), use_answer(par(Side::Second)));
    let review = Review {
        game,
        side,
        narrator: Narrator::of(game, props.viewer),
        grades: grades.current().map(Vec::as_slice),
        pars: BySide::from_fn(|side| pars[side].current().copied().flatten()),
    };
    let is_busy = review.grades.is_none()
        || Side::BOTH
            .iter()
            .any(|&side| pars[side].current().is_none());
    let retry = match props.practice {
        Some(Practice::Mistake(step)) => review.retry(step),
        _ => None,
    };

    let (number, last) = (reviewing.page.min(review.shots() + 1), review.shots() + 1);

    let go = dispatch.reform(move |page: usize| {
        ReviewAction::Review(Some(Reviewing {
            page: page.min(last),
            ..reviewing
        }))
    });
    use_keys(match retry {
        None => keys(number, go.clone(), dispatch.clone()),
        Some(_) => Callback::noop(),
    });
    let revealing = use_state_eq(|| false);
    if let Some((task, practice)) = retry.zip(props.practice) {
        return html! { <PracticeScreen {task} {practice} {dispatch} /> };
    }
    let shows_ships = *revealing;
    let toggle_ships = Callback::from(move |_| revealing.set(!shows_ships));
    let to = |page: Option<usize>| page.map(|page| go.reform(move |_| page));

    let page = review.page(number);
    html! {
        <main class={classes!("review", (page == Page::Summary).then_some("summary"))}>
            { title_bar(&review.heading(page), say!("Close review"), dispatch.on_click(ReviewAction::Review(None)), &shell) }
            if !game.log().is_solo() {
                { whose(&review, reviewing, dispatch, &shell) }
            }
            { commentary(review.commentary(page)) }
            if page == Page::Summary {
                <div class="figures" aria-busy={is_busy.then_some("true")}>
                    { for review.measures().iter().map(|it| figure(it.name, &it.figure, Some(&it.meaning))) }
                </div>
            }
            <Board label={review.narrator.waters(side.other())} view={review.grid(page, shows_ships)} />
            <div class="buttons steps">
                { step_button(say!("Back"), false, to(number.checked_sub(1))) }
                { step_button(say!("Next"), true, to((number < last).then_some(number + 1))) }
                { step_button(say!("Next mistake"), false, to(review.next_mistake(number))) }
            </div>
            <div class="findings">
                <div class="buttons next">
                    if !review.mistakes_to_retry().is_empty() {
                        { button("button retry", say!("Retry my mistakes"), dispatch.on_click(ReviewAction::Practise(Some(Practice::Mistake(0))))) }
                    }
                    if page == Page::Summary {
                        { share_button(&shell) }
                    }
                </div>
                if page != Page::Summary {
                    <p class="legend">
                        <span>{ say!("Numbers: the % chance of a ship") }</span>
                        <span class="fired">{ say!("the shot") }</span>
                        <span class="likeliest">{ say!("the best cell") }</span>
                    </p>
                    { check_box(Pick::new(say!("Show ships"), shows_ships, toggle_ships)) }
                    if review.shots() > 0 {
                        { chart::chart(&review, number, &go) }
                        { chart::as_table(&review) }
                    }
                }
            </div>
        </main>
    }
}

fn whose(
    review: &Review<'_>,
    reviewing: Reviewing,
    dispatch: &Callback<ReviewAction>,
    shell: &Shell,
) -> Html {
    let pick = |side| {
        let switch = ReviewAction::Review(Some(Reviewing {
            side,
            page: 0,
            ..reviewing
        }));
        Pick::new(
            &review.narrator.name(side),
            side == review.side,
            dispatch.on_change(switch),
        )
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
