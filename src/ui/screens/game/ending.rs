//! The end screen: the winner, the fleets, the score and the records.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    rules::Side,
    state::{Action, Eyes, Game, Link, Panel, Place, Table, Venue},
    ui::{
        components::{
            Board, DailyResult, HighScores, Scoreboard, controls::button, level_records, link_box,
            silhouette,
        },
        hooks::{Shared, use_accuracy, use_shared},
    },
    view::{GridView, Voice, ending, friend},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub winner: Side,
}

#[component]
pub fn Ending(Props { game, winner }: &Props) -> Html {
    let shared = use_shared();
    let (voice, state) = (shared.voice(game), &shared.state);
    let own_day = match state.place().venue {
        Venue::Daily(day) => state.saved().daily.result(day),
        _ => None,
    };
    let accuracy = use_accuracy(&shared, own_day.is_none().then_some(game));
    let first = match voice.eyes {
        Eyes::Of(side) => side.other(),
        Eyes::Anyone => winner.other(),
    };
    html! {
        <>
            if let Some(result) = own_day {
                <div class="daily"><DailyResult {result} /></div>
            } else {
                <div class="outcome">
                    { banner(game, *winner, accuracy.map(|sides| sides[winner.index()]), &shared) }
                    { next_steps(game, &shared) }
                </div>
            }
            <div class="fleets">{ for [first, first.other()].map(|owner| fleet(game, voice, owner)) }</div>
            if state.place().venue == Venue::Home {
                { records(game, &shared) }
            }
        </>
    }
}

fn banner(game: &Game, winner: Side, accuracy: Option<u8>, shared: &Shared) -> Html {
    let voice = shared.voice(game);
    let mood = if ending::is_triumph(game, voice.eyes) {
        "won"
    } else {
        "lost"
    };
    html! {
        <div class={classes!("banner", mood)}>
            { silhouette::warship() }
            <h1 ref={shared.heading.clone()} tabindex="-1">{ ending::headline(game, voice, winner) }</h1>
            <p>{ ending::story(game, voice, winner, accuracy) }</p>
            if ending::fired_from_memory(game, winner) {
                <p>{ ending::memory(voice) }</p>
            }
            if let Some(score) = game.battle().score() {
                <p class="score small">
                    <b>{ format!("Score: {}", score.points()) }</b>
                    { format!(" {}", ending::working(game, voice, winner, score)) }
                </p>
            }
        </div>
    }
}

fn next_steps(game: &Rc<Game>, shared: &Shared) -> Html {
    let (venue, is_busy) = (
        shared.state.place().venue,
        shared.state.saved().home.is_under_way(),
    );
    let request = friend::result_request(game).filter(|_| venue != Venue::Spectating);
    let (onward, action) = match venue {
        Venue::Home => ("Play again", Action::PlayAgain),
        Venue::Friend(_) if !is_busy => ("Play again", Action::PlayAgain),
        _ if is_busy => ("Carry on with my game", Action::Go(Place::default())),
        _ => ("Play a game", Action::Go(Place::default())),
    };
    html! {
        <>
            if let Some(request) = &request {
                <p><b>{ request }</b></p>
                { link_box(Link::Result(game.clone())) }
            }
            <div class="buttons next">
                { button(if request.is_none() { "button primary" } else { "button" }, onward, shared.on_click(action)) }
                { button("button", "Review", shared.on_click(shared.review_of(game))) }
                if request.is_none() {
                    { button("button", "Share", shared.on_click(shared.with_panel(Some(Panel::Share)))) }
                }
                if venue == Venue::Home {
                    { button("button", "Stop playing", shared.on_click(Action::StopPlaying)) }
                }
            </div>
        </>
    }
}

fn records(game: &Game, shared: &Shared) -> Html {
    let (players, scoreboard) = (game.players(), &shared.state.records().scoreboard);
    html! {
        <div class="results card">
            if let Some(standings) = scoreboard.standings_of(players) {
                <Scoreboard {standings} />
            }
            if players.level().is_some() {
                { level_records(scoreboard) }
            }
            <HighScores table={Table::of(players.mode(), game.battle().rules())} latest={game.id()} />
        </div>
    }
}

fn fleet(game: &Game, voice: Voice<'_>, owner: Side) -> Html {
    let fired = game.battle().known_to(owner.other());
    html! {
        if let Some(fleet) = game.battle().hidden_by(owner) {
            <div>
                <h2 class="eyebrow">{ voice.waters(owner) }</h2>
                <Board label={voice.waters(owner)} view={GridView::revealed(fleet, fired)} />
                <p class="shooting">{ ending::shooting(game, voice, owner.other()) }</p>
            </div>
        }
    }
}
