//! `arena match`, with the sample bot and with shell scripts that misbehave.

use std::{
    fs,
    io::Read,
    path::PathBuf,
    process::{Command, Stdio},
};

use battleship::{
    rules::{Cell, Side},
    shared::link::{self, Address},
};
use serde_json::{Value, json};

const SAMPLE: &str = "python3 examples/bot.py";
const FLEET: &str = "A:A1-A5;B:C1-C4;C:E1-E3;S:G1-G3;D:I1-I2";

fn arena(a: &str, b: &str, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
    command.args(["match", a, b]).args(flags.split_whitespace());
    command
}

fn printed(a: &str, b: &str, flags: &str) -> String {
    let output = arena(a, b, flags).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn report(a: &str, b: &str, flags: &str) -> Value {
    serde_json::from_str(&printed(a, b, &format!("{flags} --json"))).unwrap()
}

/// A bot that hides `FLEET` and says ok to the rest, except where `cases` says otherwise.
fn script(cases: &str) -> String {
    format!(
        "fleet='{FLEET}'; while read -r line; do case $line in {cases};; place) echo $fleet;; *) echo ok;; esac; done"
    )
}

/// A bot that fires at every cell in turn, and runs `on_learn` when it is sent `learn`.
fn sweeper(on_learn: &str) -> String {
    let cells = Vec::from_iter(Cell::all().map(|cell| cell.to_string())).join(" ");
    script(&format!(
        "new*) set -- {cells}; echo ok;; fire) echo $1; shift;; learn*) {on_learn}"
    ))
}

/// The sample bot behind a shell command that sees or changes its input.
fn sample_behind(filter: &str) -> String {
    format!("{filter} | {SAMPLE}")
}

fn scratch(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_file(&path);
    path
}

/// The lines that each of two sample bots is sent.
fn transcripts(name: &str, flags: &str) -> [Vec<String>; 2] {
    let files = ["a", "b"].map(|side| scratch(&format!("{name}-{side}")));
    let [a, b] = (files.each_ref()).map(|it| sample_behind(&format!("tee '{}'", it.display())));
    assert_eq!(report(&a, &b, flags)["faults"], json!([]));
    files.map(|file| {
        fs::read_to_string(file)
            .unwrap()
            .lines()
            .map(str::to_owned)
            .collect()
    })
}

#[test]
fn the_admiral_beats_the_sample_bot_beyond_chance() {
    let report = report(SAMPLE, "admiral", "--games 40");
    let (bot, admiral) = (&report["a"], &report["b"]);
    assert_eq!(report["faults"], json!([]));
    assert_eq!(
        bot["wins"].as_u64().unwrap() + admiral["wins"].as_u64().unwrap(),
        40
    );
    assert!(admiral["interval"][0].as_f64().unwrap() > 0.5, "{report}");
    assert_eq!(report["beyond_chance"], true);
    assert!((35.0..50.0).contains(&admiral["mean_shots"].as_f64().unwrap()));
    assert!(bot["ms_per_move"].as_f64().unwrap() > 0.0);
}

#[test]
fn the_sample_bot_and_the_engine_play_under_every_rule() {
    for (fleet, rules, turns) in [
        ("--fleet quick", "", "alternate"),
        ("--fleet german", "", "shoot-again"),
        ("--grid 7 --ships BCDD", "--touching forbidden", "salvo"),
        ("--fleet three", "--hits unnamed", "shoot-again"),
        ("--fleet five", "--touching forbidden", "alternate"),
        (
            "--fleet five",
            "--touching forbidden --hits unnamed",
            "salvo",
        ),
        ("--fleet five", "", "salvo"),
        ("--fleet ten", "", "shoot-again"),
        ("--fleet ten", "", "salvo"),
    ] {
        let flags = format!("{fleet} {rules}");
        let engine = format!(
            "'{}' engine --level cadet {flags}",
            env!("CARGO_BIN_EXE_arena")
        );
        let bot = format!("{SAMPLE} {fleet}");
        let report = report(&bot, &engine, &format!("{flags} --turns {turns} --games 4"));
        assert_eq!(report["faults"], json!([]), "{flags} {turns}");
    }
}

#[test]
fn a_level_plays_as_its_engine_does_and_the_seed_fixes_the_games() {
    let engine = format!("'{}' engine", env!("CARGO_BIN_EXE_arena"));
    let figures = |player: &str, seed| {
        let report = report(player, "captain", &format!("--games 4 --seed {seed}"));
        ["a", "b"].map(|side| {
            (
                report[side]["wins"].clone(),
                report[side]["mean_shots"].clone(),
            )
        })
    };
    assert_eq!(figures("admiral", 1), figures(&engine, 1));
    assert_ne!(figures("admiral", 1), figures("admiral", 2));
}

#[test]
fn each_side_gets_its_own_seeds_and_learns_after_each_game() {
    let [a, b] = transcripts("learning", "--games 3");
    let mut seeds: Vec<_> = a
        .iter()
        .chain(&b)
        .filter(|it| it.starts_with("new "))
        .collect();
    seeds.sort();
    seeds.dedup();
    assert_eq!(seeds.len(), 6);
    assert_eq!(a.iter().filter(|it| it.starts_with("learn ")).count(), 3);

    let last_game = b.rsplit(|line| line == "place").next().unwrap();
    let results = last_game.iter().filter_map(|it| it.strip_prefix("result "));
    let shots: Vec<_> = results.map(|it| it.split(' ').next().unwrap()).collect();
    assert_eq!(
        a.last().unwrap().split_once(" | ").unwrap().1,
        shots.join(" ")
    );
}

#[test]
fn strangers_learn_nothing() {
    let lines = transcripts("strangers", "--games 2 --strangers").concat();
    assert!(!lines.iter().any(|line| line.starts_with("learn")));
}

#[test]
fn each_link_holds_its_game_and_the_sides_start_in_turn() {
    let flags = "--games 4 --turns salvo --links --site https://example.org/game/";
    let report = report("cadet", SAMPLE, flags);
    let starters = report["links"].as_array().unwrap().iter().map(|entry| {
        let (site, fragment) = entry["link"].as_str().unwrap().split_once('#').unwrap();
        assert_eq!(site, "https://example.org/game/");
        let Ok(Address::Review(game)) = link::read_fragment(fragment) else {
            panic!("{fragment} is not a review");
        };
        let name = |side| game.players().name(side).unwrap().to_string();
        let winner = name(game.log().winner().unwrap());
        assert!(winner.starts_with(entry["winner"].as_str().unwrap()));
        name(Side::First)
    });
    let (a, b) = ("A: cadet", "B: python3 examples/bot.py");
    assert_eq!(starters.collect::<Vec<_>>(), [a, b, a, b]);
}

#[test]
fn a_fault_loses_the_game_and_names_the_line() {
    let on_fire = |action: &str| script(&format!("fire) {action}"));
    for (bot, asked, replied, reason) in [
        (
            on_fire("echo oh no >&2; exit 3"),
            "fire",
            None,
            "(exit status: 3): oh no",
        ),
        (
            on_fire("exec >&-; sleep 100"),
            "fire",
            None,
            "it closed its output",
        ),
        (
            on_fire("yes | tr -d '\\n'"),
            "fire",
            Some("yyy"),
            "longer than 16384 bytes",
        ),
        (on_fire("yes A1"), "fire", Some("A1"), "one line in reply"),
        (
            on_fire("printf 'thinking\\nA1\\n'"),
            "fire",
            Some("thinking"),
            "one line in reply",
        ),
        (
            on_fire("echo J10"),
            "fire",
            Some("J10"),
            "J10 has been tried already",
        ),
        (
            on_fire("echo K1"),
            "fire",
            Some("K1"),
            "the cells are A1 to J10",
        ),
        (
            on_fire("echo A1 A2"),
            "fire",
            Some("A1 A2"),
            "shots in this turn is 1",
        ),
        (
            on_fire("printf '\\377\\033[2J\\n'"),
            "fire",
            Some("\u{fffd} [2J"),
            "the cells are",
        ),
        (
            script("place) echo A:A1-A5"),
            "place",
            Some("A:A1-A5"),
            "Battleship",
        ),
        (
            script("fire) echo A1;; result*) echo error"),
            "result A1 ",
            Some("error"),
            "must be ok",
        ),
    ] {
        let report = report(&bot, "cadet", "--games 2 --timeout 60");
        assert_eq!(
            (&report["a"]["forfeits"], &report["b"]["wins"]),
            (&json!(2), &json!(2)),
            "{bot}"
        );
        assert_eq!(report["b"]["mean_shots"], Value::Null);
        let fault = &report["faults"][1];
        assert_eq!((&fault["game"], &fault["player"]), (&json!(2), &json!("A")));
        assert!(
            fault["asked"].as_str().unwrap().starts_with(asked),
            "{fault}"
        );
        assert!(
            fault["reason"].as_str().unwrap().contains(reason),
            "{fault}"
        );
        let quote = fault["replied"].as_str();
        assert_eq!(quote.is_some(), replied.is_some(), "{fault}");
        assert!(
            quote
                .zip(replied)
                .is_none_or(|(it, start)| it.starts_with(start) && it.len() < 300)
        );
    }
}

#[test]
fn a_bot_that_dies_is_started_again_and_a_fault_in_learn_costs_nothing() {
    let stop_at_learn =
        "while read -r line && [ \"${line%% *}\" != learn ]; do echo \"$line\"; done";
    let report = report(&sample_behind(stop_at_learn), "cadet", "--games 3");
    assert_eq!(report["a"]["forfeits"], 0);
    let faults = report["faults"].as_array().unwrap();
    assert!(faults.len() == 3 && faults.iter().all(|it| it["lost_the_game"] == false));
}

#[test]
fn what_a_bot_does_after_its_reply_to_learn_is_not_blamed_on_the_next_game() {
    // After a stray `ok` each reply is read one command late: alone, or along with the next.
    let late_alone = "learnt=1;; place) [ $learnt ] && echo ok && read -r line; echo $fleet";
    let late_along = "learnt=1;; place) [ $learnt ] && printf 'ok\\n%s\\n' $fleet || echo $fleet";
    for (afterwards, replied, reason) in [
        ("echo trained", json!("trained"), "one line in reply"),
        ("echo ok", json!("ok"), "one line in reply"),
        (late_alone, json!("ok"), "one line in reply"),
        (late_along, json!("ok"), "one line in reply"),
        ("exit 3", Value::Null, "(exit status: 3)"),
    ] {
        let bot = sweeper(&format!("echo ok; sleep 0.01; {afterwards}"));
        let report = report(&bot, "cadet", "--games 3");
        assert_eq!(report["a"]["forfeits"], 0, "{report}");
        for (game, fault) in [(1, &report["faults"][0]), (2, &report["faults"][1])] {
            assert_eq!(
                (&fault["game"], &fault["replied"]),
                (&json!(game), &replied)
            );
            assert!(fault["asked"].as_str().unwrap().starts_with("learn "));
            assert!(
                fault["reason"].as_str().unwrap().contains(reason),
                "{fault}"
            );
        }
    }
}

#[test]
fn a_bot_that_always_misanswers_new_forfeits() {
    let report = report(&script("new*) echo hello"), "cadet", "--games 3");
    assert_eq!(report["a"]["forfeits"], 3);
}

#[test]
fn ctrl_c_prints_the_results_so_far() {
    let (pipe, hold) = witness("after-ctrl-c");
    let bot = sweeper(&format!(
        "[ $learnt ] && {{ {hold} wait; }}; learnt=1; echo ok"
    ));
    let mut command = arena(&bot, "cadet", "--games 50 --timeout 100 --json");
    let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let referee = command.spawn().unwrap();
    // Opening it waits for the bot to hang, after its second game.
    let (mut pipe, mut heard) = (fs::File::open(pipe).unwrap(), String::new());
    let interrupt = format!("kill -s INT {}", referee.id());
    Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    let output = referee.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &report["games"]),
        (Some(130), &json!(2))
    );
    assert_eq!(output.stderr, b"arena: stopped after 2 of 50 games\n");
    pipe.read_to_string(&mut heard).unwrap();
    assert_eq!(heard, "");
}

#[test]
fn the_report_reads_as_sentences() {
    let text = printed("cadet", &script("fire) echo J10"), "--games 6");
    let forfeit = "Game 1: B forfeits at `fire`, with `J10`: J10 has been tried already\n";
    assert!(text.starts_with(forfeit), "{text}");
    assert!(text.contains("100.0% (54.1 to 100.0)"), "{text}");
    assert!(text.ends_with("A is stronger: the difference is beyond chance (p = 0.031).\n"));
    assert!(printed("cadet", "cadet", "--games 1").ends_with("could be chance (p = 1.000).\n"));
}

#[test]
fn a_command_that_is_not_found_or_a_bad_flag_stops_the_match() {
    for (bot, flags, complaint) in [
        ("./no-such-bot", "", "cannot run `./no-such-bot`"),
        ("cadet", "--games 0", "--games"),
        ("cadet", "--timeout 0", "seconds"),
        ("cadet", "--timeout nan", "seconds"),
    ] {
        let output = arena("cadet", bot, flags).output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(complaint),
            "{output:?}"
        );
    }
}

/// A named pipe, and shell that holds it open in the bot and all that it starts. Reading the pipe
/// ends only when every one of those has ended.
fn witness(name: &str) -> (PathBuf, String) {
    let pipe = scratch(name);
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let hold = format!(
        "exec 3>'{}'; (sleep 60; echo survived >&3) &",
        pipe.display()
    );
    (pipe, hold)
}

#[test]
fn no_process_outlasts_the_match() {
    for (bot, timeout, expected) in [
        ("sleep 60", 2, "no reply within 2s"),
        ("yes >&2", 2, "no reply within 2s"),
        ("kill -s STOP 0", 2, "no reply within 2s"),
        (&format!("{SAMPLE}; sleep 60"), 60, "Games played: 1"),
    ] {
        let (pipe, hold) = witness("after-the-match");
        let reader = std::thread::spawn(|| fs::read_to_string(pipe).unwrap());
        let flags = format!("--games 1 --timeout {timeout}");
        assert!(
            printed(&format!("{hold} {bot}"), "cadet", &flags).contains(expected),
            "{bot}"
        );
        assert_eq!(reader.join().unwrap(), "", "{bot}");
    }
}

#[test]
fn no_process_outlasts_a_referee_that_is_killed() {
    let (pipe, hold) = witness("after-the-referee");
    let mut command = arena(&format!("{hold} sleep 60"), "cadet", "--timeout 100");
    let mut battle = command.stdout(Stdio::null()).spawn().unwrap();
    // Opening it waits for the bot.
    let (mut pipe, mut heard) = (fs::File::open(pipe).unwrap(), String::new());
    battle.kill().unwrap();
    battle.wait().unwrap();
    pipe.read_to_string(&mut heard).unwrap();
    assert_eq!(heard, "");
}
