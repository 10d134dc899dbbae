//! The Web Worker's entry point, with every question that the page may ask.

#[cfg(target_arch = "wasm32")]
fn main() {
    use battleship::{
        features::puzzles,
        shared::{
            questions,
            worker::{self, Answerer},
        },
    };

    std::panic::set_hook(Box::new(|panic| gloo::console::error!(panic.to_string())));
    worker::serve(vec![
        Answerer::of::<questions::NextVolley>(),
        Answerer::of::<questions::HidingOdds>(),
        Answerer::of::<questions::NextHint>(),
        Answerer::of::<questions::PickGrade>(),
        Answerer::of::<questions::Grades>(),
        Answerer::of::<questions::Par>(),
        Answerer::of::<questions::Skill>(),
        Answerer::of::<puzzles::MakePuzzle>(),
        Answerer::of::<puzzles::SolvePuzzle>(),
        Answerer::of::<puzzles::NextStep>(),
    ]);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
