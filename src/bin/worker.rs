//! The Web Worker's entry point, with every question that the page may ask.

#[cfg(target_arch = "wasm32")]
fn main() {
    use battleship::{
        features::{daily, puzzles, review},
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
        Answerer::of::<review::PriceGame>(),
        Answerer::of::<review::Compare>(),
        Answerer::of::<review::JudgePick>(),
        Answerer::of::<questions::Par>(),
        Answerer::of::<questions::RateGame>(),
        Answerer::of::<daily::RateDay>(),
        Answerer::of::<puzzles::MakePuzzle>(),
        Answerer::of::<puzzles::SolvePuzzle>(),
        Answerer::of::<puzzles::NextStep>(),
    ]);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
