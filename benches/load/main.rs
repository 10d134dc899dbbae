//! Many players at once on a relay, with the page's own protocol code. `./run load` starts the
//! relays and this. Its arguments are `games` or `seekers`, how many, a time in milliseconds, and
//! the address of each node of the relay. The time is the mean pause before a shot, or how long
//! the seekers take to arrive.

#[cfg(not(target_arch = "wasm32"))]
mod crowd;
#[cfg(not(target_arch = "wasm32"))]
mod player;
#[cfg(not(target_arch = "wasm32"))]
mod seekers;
#[cfg(not(target_arch = "wasm32"))]
mod socket;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `cargo bench` adds a flag of its own.
    let mut arguments = std::env::args().skip(1).filter(|it| it != "--bench");
    let mut next = || arguments.next().ok_or("use ./run load");
    let (kind, count) = (next()?, next()?.parse()?);
    let time = std::time::Duration::from_millis(next()?.parse()?);
    let nodes: Vec<_> = arguments.map(|it| it.parse()).collect::<Result<_, _>>()?;
    let figures = match &kind[..] {
        "seekers" => seekers::meet(count, time, &nodes)?,
        _ => crowd::Crowd::new(count, time, nodes).play()?,
    };
    println!("{figures}");
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
