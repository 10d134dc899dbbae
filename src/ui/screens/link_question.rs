//! The question that is asked before a link shows a fleet.

use yew::prelude::*;

use crate::{
    shared::language::say,
    state::{Action, LinkAnswer, LinkQuestion, Name, Route, Section},
    ui::{
        components::{controls::button, silhouette},
        hooks::AppHandle,
    },
    view::friend,
};

pub fn link_question(question: &LinkQuestion, app: &AppHandle) -> Html {
    let (title, text) = friend::question(question);
    let answer = |label: String, link_answer| {
        button(
            "button",
            &label,
            app.on_click(Action::AnswerLinkQuestion(link_answer)),
        )
    };
    let i_am = |name: &Name| say!("I am {name}", name);
    let leave = |label, section| {
        button(
            "button primary",
            label,
            app.on_click(Action::Go(Route::at(section))),
        )
    };
    let buttons = match question {
        LinkQuestion::WhoIsThere(reply) => {
            let could_be_guest = app.state.could_be_guest(reply);
            let own_game = Section::LinkGame(reply.invitation().id());
            [
                answer(i_am(reply.invitation().name()), LinkAnswer::IAmTheHost),
                match could_be_guest {
                    true => answer(i_am(reply.name()), LinkAnswer::IAmTheGuest),
                    false => leave(say!("Carry on with my game"), own_game),
                },
            ]
        }
        LinkQuestion::Spoiler(game) => [
            leave(
                say!("Not yet"),
                game.players().day().map_or(Section::Home, Section::Daily),
            ),
            answer(say!("Show it anyway").to_owned(), LinkAnswer::ShowAnyway),
        ],
    };
    html! {
        <main class="message">
            { silhouette::warship() }
            <h1 ref={&app.heading} tabindex="-1">{ title }</h1>
            <p>{ text }</p>
            <div class="buttons next">{ for buttons }</div>
        </main>
    }
}
