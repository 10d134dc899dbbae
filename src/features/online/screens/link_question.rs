//! The question that is asked before a link shows a fleet.

use yew::prelude::*;

use super::{OnlineHandle, headline};
use crate::{
    features::online::{LinkAnswer, LinkQuestion, OnlineAction, OnlinePlace, words},
    shared::{
        game::Name,
        language::say,
        navigation::Destination,
        widgets::{Dispatch, button},
    },
};

pub fn link_question(question: &LinkQuestion, online: &OnlineHandle) -> Html {
    let (title, text) = words::question(question);
    let answer = |label: String, link_answer| {
        button(
            "button",
            &label,
            online.dispatch.on_click(OnlineAction::Answer(link_answer)),
        )
    };
    let i_am = |name: &Name| say!("I am {name}", name);
    let leave = |label, onclick| button("button primary", label, onclick);
    let buttons = match question {
        LinkQuestion::WhoIsThere(reply) => {
            let could_be_guest = online.state.could_be_guest(reply);
            let own_game = online
                .visit
                .on_click(OnlinePlace::Link(reply.invitation().id()));
            [
                answer(i_am(reply.invitation().name()), LinkAnswer::IAmTheHost),
                match could_be_guest {
                    true => answer(i_am(reply.name()), LinkAnswer::IAmTheGuest),
                    false => leave(say!("Carry on with my game"), own_game),
                },
            ]
        }
        LinkQuestion::Spoiler(game) => {
            let day = game.players().day();
            let elsewhere = day.map_or(Destination::Home, Destination::Daily);
            [
                leave(say!("Not yet"), online.shell.show.on_click(elsewhere)),
                answer(say!("Show it anyway").to_owned(), LinkAnswer::ShowAnyway),
            ]
        }
    };
    html! {
        <main class="message">
            { headline(title, &online.shell) }
            <p>{ text }</p>
            <div class="buttons next">{ for buttons }</div>
        </main>
    }
}
