//! The computer's and the coach's work, in typical and in awkward positions.

#[cfg(not(target_arch = "wasm32"))]
criterion::criterion_main!(native::benches);

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use battleship::{
        arena::{CLASSIC, NO_TOUCHING, Shooter, TEN_SHIPS},
        engines::{
            coach::hint,
            computer::{Habits, Level, ObservedGame, choose_shot, hide_fleet},
        },
        rules::{Cell, Fleet, Hits, Knowledge, Rules, Shape, Touching, Volley},
    };
    use criterion::{Criterion, criterion_group};
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    criterion_group!(
        benches,
        positions,
        whole_games,
        full_memory,
        ten_ships,
        other_shapes
    );

    fn fleet(seed: u64) -> Fleet {
        Fleet::random(
            Shape::FIVE,
            Touching::Allowed,
            &mut Xoshiro256PlusPlus::seed_from_u64(seed),
        )
    }

    /// With unnamed hits on a fleet packed into the middle, the hardest kind to reckon with.
    fn after(shots: &str) -> Option<Knowledge> {
        let packed = "A:C4-G4; B:D5-G5; C:D6-F6; S:D7-F7; D:E3-F3";
        let fleet = Fleet::parse(packed, Shape::FIVE).ok()?;
        let mut known = Knowledge::new(Rules::standard(Shape::FIVE, Hits::Unnamed));
        for shot in shots.split_whitespace() {
            known.fire_at(&fleet, &[shot.parse().ok()?]).ok()?;
        }
        Some(known)
    }

    #[expect(
        clippy::expect_used,
        reason = "a mistyped position must not go unmeasured"
    )]
    fn positions(c: &mut Criterion) {
        for (name, known) in [
            ("opening", after("")),
            ("opening, no touching", Some(Knowledge::new(NO_TOUCHING))),
            ("opening, ten ships", Some(Knowledge::new(TEN_SHIPS))),
            ("one hit", after("E5")),
            ("three scattered hits", after("C4 G5 E7")),
            ("five scattered hits", after("F7 D4 F5 D7 E4")),
            ("eight scattered hits", after("C4 E4 G4 D5 F5 E6 D7 F3")),
        ] {
            let known = known.expect("legal shots");
            let habits = Habits::default();
            c.bench_function(&format!("shot/{name}"), |b| {
                b.iter(|| choose_shot(Level::Admiral, &known, &Volley::SINGLE, &habits, 1));
            });
            c.bench_function(&format!("salvo/{name}"), |b| {
                b.iter(|| Shooter::ADMIRAL.volley(&known, 5, &habits, 1));
            });
            c.bench_function(&format!("hint/{name}"), |b| {
                b.iter(|| hint(&known, &Volley::SINGLE))
            });
        }
    }

    fn whole_games(c: &mut Criterion) {
        let rules = Rules {
            hits: Hits::Unnamed,
            ..CLASSIC
        };
        let game = |level| Shooter::Level(level).sink(fleet(1), rules, 1, &Habits::default(), 1);
        c.bench_function("game/Admiral", |b| b.iter(|| game(Level::Admiral)));
        let barrage = game(Level::Cadet);
        c.bench_function("game/review of the Cadet", |b| b.iter(|| barrage.account()));
    }

    fn ten_ships(c: &mut Criterion) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let mut shuffle = || Fleet::random(TEN_SHIPS.shape, TEN_SHIPS.touching, rng);
        let fleet = shuffle();
        c.bench_function("ten ships/shuffle", |b| b.iter(&mut shuffle));
        let game = |level| Shooter::Level(level).sink(fleet, TEN_SHIPS, 1, &Habits::default(), 1);
        c.bench_function("ten ships/Admiral", |b| b.iter(|| game(Level::Admiral)));
        let cadets = game(Level::Cadet);
        c.bench_function("ten ships/review of the Cadet", |b| {
            b.iter(|| cadets.account())
        });
    }

    /// The tightest named shape, and the custom one with the most ways to share its hits.
    #[expect(
        clippy::expect_used,
        reason = "a mistyped shape must not go unmeasured"
    )]
    fn other_shapes(c: &mut Criterion) {
        let largest = "10x10:AABBCCSSDDPP".parse().expect("a shape");
        for shape in [Shape::GERMAN, largest] {
            let (rules, habits) = (
                Rules::standard(shape, Hits::Unnamed).in_force(),
                Habits::default(),
            );
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
            let mut shuffle = || Fleet::random(shape, rules.touching, rng);
            let game = Shooter::Level(Level::Cadet).sink(shuffle(), rules, 6, &habits, 1);
            c.bench_function(&format!("{shape}/shuffle"), |b| b.iter(&mut shuffle));
            for shots in [0, 18] {
                let known = game.known.after(shots);
                c.bench_function(&format!("{shape}/shot after {shots}"), |b| {
                    b.iter(|| choose_shot(Level::Admiral, &known, &Volley::SINGLE, &habits, 1));
                });
                c.bench_function(&format!("{shape}/hint after {shots}"), |b| {
                    b.iter(|| hint(&known, &Volley::SINGLE));
                });
            }
        }
    }

    fn full_memory(c: &mut Criterion) {
        let lesson = |seed| ObservedGame {
            touching: Touching::Allowed,
            fleet: fleet(seed),
            shots: Cell::all().step_by(2).collect(),
        };
        let lessons: Vec<ObservedGame> = (0..Habits::MEMORY as u64).map(lesson).collect();
        let habits = || lessons.iter().cloned().collect::<Habits>();
        let unopened = Knowledge::new(CLASSIC);
        c.bench_function("full memory/learn, then first shot", |b| {
            b.iter(|| choose_shot(Level::Admiral, &unopened, &Volley::SINGLE, &habits(), 1));
        });
        c.bench_function("full memory/hide", |b| {
            b.iter(|| hide_fleet(Level::Admiral, CLASSIC, &habits(), 1));
        });
    }
}
