//! The end screen: the winner, the fleets, the score and the records.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    rules::Side,
    shared::language::say,
    state::{Action, Choice, Game, Link, Panel, Route, Section, Table, Viewer},
    ui::{
        components::{
            Board, DailyResult, HighScores, Scoreboard, controls::button, level_records, link_box,
            new_bests, opponent, silhouette,
        },
        hooks::{AppHandle, use_app, use_skill},
        screens::live,
    },
    view::{
        GridView, Narrator, ending, friend,
        opponent::{self, Occasion},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub winner: Side,
}

#[component]
pub fn Ending(Props { game, winner }: &Props) -> Html {
    let app = use_app();
    let (narrator, state) = (app.narrator(game), &app.state);
    let own_day = match state.route().section {
        Section::Daily(day) => state.saved().daily.result(day),
        _ => None,
    };
    let skill = use_skill(&app, own_day.is_none().then_some(game));
    let first = match narrator.viewer {
        Viewer::Player(side) => side.other(),
        Viewer::Anyone => winner.other(),
    };
    html! {
        <>
            if let Some(result) = own_day {
                <div class="daily"><DailyResult {result} /></div>
            } else {
                <div class="outcome">
                    { banner(game, *winner, skill.map(|sides| sides[*winner]), &app) }
                    if let Some(entry) = state.live_game() {
                        { live::next_steps(entry, &app) }
                    } else {
                        { next_steps(game, &app) }
                    }
                    { another_level(game, &app) }
                </div>
            }
            <div class="fleets">{ for [first, first.other()].map(|owner| fleet(game, narrator, owner)) }</div>
            if state.route().section == Section::Home {
                { records(game, &app) }
            }
        </>
    }
}

fn banner(game: &Game, winner: Side, skill: Option<u8>, app: &AppHandle) -> Html {
    let narrator = app.narrator(game);
    let mood = if ending::is_triumph(game, narrator.viewer) {
        "won"
    } else {
        "lost"
    };
    html! {
        <div class={classes!("banner", mood)}>
            if let Some(level) = game.players().level() {
                { opponent(level, Some(if winner == Side::First { Occasion::Lost } else { Occasion::Won })) }
            } else {
                { silhouette::warship() }
            }
            <h1 ref={app.heading.clone()} tabindex="-1">{ ending::headline(game, narrator, winner) }</h1>
            <p>{ ending::story(game, narrator, winner) }</p>
            if let Some(why) = friend::why_the_guest_lost(game, narrator.viewer) {
                <p class="small">{ why }</p>
            }
            if ending::fired_from_memory(game, winner) {
                <p>{ ending::memory(narrator) }</p>
            }
            { new_bests(game, &app.state) }
            if let Some(score) = game.log().score() {
                <p><b>{ ending::score(narrator, winner, score) }</b></p>
            }
            if let Some(note) = ending::hinted(game, winner) {
                <p class="aside small">{ note }</p>
            }
            if !narrator.is_you(winner.other()) {
                <p class="aside small">{ ending::skill(skill) }</p>
            }
        </div>
    }
}

fn another_level(game: &Game, app: &AppHandle) -> Option<Html> {
    let level = game
        .players()
        .level()
        .filter(|_| app.state.route().section == Section::Home)?;
    let (level, offer) = opponent::another_level(app.state.records().history(), level)?;
    let dispatch = app.dispatch.clone();
    let onclick = Callback::from(move |_| {
        dispatch.emit(Action::PlayAgain);
        dispatch.emit(Action::Choose(Choice::Level(level)));
    });
    Some(button("button offer", &offer, onclick))
}

fn next_steps(game: &Rc<Game>, app: &AppHandle) -> Html {
    let (section, is_busy) = (
        app.state.route().section,
        app.state.saved().home.is_under_way(),
    );
    let request = friend::result_request(game).filter(|_| section != Section::Spectating);
    let is_by_link = matches!(section, Section::LinkGame(_));
    let rematch = friend::rematch(game).filter(|_| is_by_link);
    let series = friend::series(game, app.state.records().history()).filter(|_| is_by_link);
    let (onward, action) = match section {
        Section::Home | Section::LinkGame(_) => (
            rematch.as_deref().unwrap_or(say!("Play again")),
            Action::PlayAgain,
        ),
        _ if is_busy => (say!("Carry on with my game"), Action::Go(Route::default())),
        _ => (say!("Play a game"), Action::Go(Route::default())),
    };
    html! {
        <>
            if let Some(series) = series {
                <p class="standing"><b>{ series }</b></p>
            }
            if let Some(request) = &request {
                <p><b>{ request }</b></p>
                { link_box(Link::Result(game.clone())) }
            }
            <div class="buttons next">
                { button(if request.is_none() { "button primary" } else { "button" }, onward, app.on_click(action)) }
                { button("button", say!("Review"), app.on_click(app.review_of(game))) }
                if request.is_none() {
                    { button("button", say!("Share"), app.on_click(app.with_panel(Some(Panel::Share)))) }
                }
                if section == Section::Home {
                    { button("button", say!("Stop playing"), app.on_click(Action::StopPlaying)) }
                }
            </div>
        </>
    }
}

fn records(game: &Game, app: &AppHandle) -> Html {
    let (players, scoreboard) = (game.players(), &app.state.records().scoreboard);
    html! {
        <div class="results card">
            if let Some(standings) = scoreboard.standings_of(players) {
                <Scoreboard {standings} />
            }
            if players.level().is_some() {
                { level_records(scoreboard) }
            }
            <HighScores table={Table::of(players.mode(), game.log().rules())} latest={game.id()} />
        </div>
    }
}

fn fleet(game: &Game, narrator: Narrator<'_>, owner: Side) -> Html {
    let fired = game.log().known_to(owner.other());
    html! {
        if let Some(fleet) = game.fleet(owner) {
            <div>
                <h2 class="eyebrow">{ narrator.waters(owner) }</h2>
                <Board label={narrator.waters(owner)} view={GridView::revealed(fleet, fired)} />
                <p class="shooting">{ ending::shooting(game, narrator, owner.other()) }</p>
            </div>
        }
    }
}
