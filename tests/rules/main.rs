//! `battleship::rules`, as another program uses it.

mod program;
mod shapes;
