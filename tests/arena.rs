//! `alkort bot` and `alkort arena`, as a user runs them.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use support::{Ran, alkort};

const ALKORT: &str = env!("CARGO_BIN_EXE_alkort");
const PROTOCOL: &str = include_str!("../docs/developing/bot-protocol.md");

fn arena(args: &[&str]) -> Ran {
    alkort(Path::new("."), &[&["arena"], args].concat(), "")
}

fn bot(level: &str, input: &str) -> Ran {
    alkort(Path::new("."), &["bot", level], input)
}

fn output(ran: Ran) -> String {
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    ran.out
}

fn complaint(ran: Ran, status: i32) -> String {
    assert_eq!(ran.status, Some(status), "{}", ran.err);
    ran.err
}

fn report(args: &[&str]) -> Value {
    serde_json::from_str(&output(arena(&[args, &["--json"]].concat()))).unwrap()
}

fn documented(language: &str) -> &str {
    PROTOCOL.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
}

#[test]
fn every_level_answers_the_documented_view_and_ignores_unknown_keys() {
    let mut view: Value = serde_json::from_str(documented("json")).unwrap();
    view["weather"] = json!("sleet");
    for level in alkort_bots::Level::ALL {
        let output = output(bot(level.name(), &format!("{view}\r\n\n{view}")));
        let answers: Vec<Value> = serde_json::Deserializer::from_str(&output).into_iter().flatten().collect();
        assert_eq!(answers.len(), 2);
        assert_eq!(answers[0], answers[1]);
        assert!(view["legal"].as_array().unwrap().contains(&answers[0]["move"]));
    }
}

#[test]
fn a_bot_names_the_line_that_it_cannot_answer() {
    let mut view: Value = serde_json::from_str(documented("json")).unwrap();
    assert!(complaint(bot("regular", &format!("{view}\nhello\n")), 1).contains("line 2 is not a view"));
    view["legal"] = json!([]);
    assert!(
        complaint(bot("regular", &view.to_string()), 1).contains("line 1: the view's seat is not on turn")
    );
    assert!(complaint(bot("regular", &"x".repeat((1 << 20) + 1)), 1).contains("limit of 1 MiB"));
    assert!(complaint(bot("genius", ""), 2).contains("is not a level"));
}

#[test]
fn a_level_is_exactly_level_with_itself_behind_the_protocol() {
    let command = format!("'{ALKORT}' bot beginner --seed 5");
    for (game, par) in [("alkort", 0.5), ("alkort-traditional", 0.0), ("alkort-two", 0.0), ("treikort", 3.0)]
    {
        let report = report(&[game, &command, "beginner", "--deals", "10", "--seed", "5"]);
        assert_eq!([&report["score"], &report["par"], &report["edge"]], [par, par, 0.0], "{game}");
    }
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    let interval = |seed, threads| {
        report(&["treikort", "regular", "random", "--deals", "60", "--seed", seed, "--threads", threads])["interval"].take()
    };
    assert_eq!(interval("1", "1"), interval("1", "3"));
    assert_ne!(interval("1", "1"), interval("2", "1"));
}

#[test]
fn the_report_for_people_gives_a_verdict() {
    let verdict = |first, second| {
        output(arena(&["treikort", first, second, "--deals", "30", "--whole-matches", "--rule", "rounds=1"]))
    };
    assert!(verdict("random", "regular").contains("regular is stronger"));
    assert!(verdict("regular", "regular").contains("33.3% of matches won (par 33.3%)"));
    assert!(verdict("regular", "regular").contains("no difference"));
}

#[test]
fn saved_records_hold_the_same_deal_in_each_seating_and_are_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["treikort", "regular", "random", "--deals", "2", "--save", folder.path().to_str().unwrap()];
    report(&args);
    let read =
        |name| fs::read_to_string(folder.path().join(name)).unwrap().parse::<alkort_rules::Record>().unwrap();
    let [north, east, other] = ["deal-00001-N.toml", "deal-00001-E.toml", "deal-00002-N.toml"].map(read);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 6);
    assert_eq!(north.played.hand(0).unwrap().deal(), east.played.hand(0).unwrap().deal());
    assert_ne!(north.played.hand(0).unwrap().deal(), other.played.hand(0).unwrap().deal());
    assert_eq!(
        east.players.0.each_ref().map(Option::as_deref),
        [Some("random"), Some("regular"), Some("random"), None]
    );
    assert!(complaint(arena(&args), 1).contains("cannot save"));
}

#[test]
fn wrong_calls_are_refused() {
    let refusal = |args: &[&str], status| complaint(arena(args), status);
    assert!(refusal(&["alkort", "regular", "exprt"], 1).contains("\"exprt\" is neither a level"));
    assert!(refusal(&["alkort", "regular", "'open"], 2).contains("every quote closed"));
    assert!(refusal(&["alkort", "regular", "random", "--deals", "0"], 2).contains("--deals"));
    assert!(refusal(&["alkort", "regular", "random", "--rule", "rounds=1"], 2).contains("no house rule"));
}

#[test]
fn the_documented_bot_is_the_example_file() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/bot.py");
    assert_eq!(documented("python"), fs::read_to_string(example).unwrap());
}

/// These need `sh`, `ps` and `python3`.
#[cfg(unix)]
mod outside {
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use super::support::{command, finish};
    use super::*;

    #[test]
    fn the_example_bot_plays_whole_matches_of_every_game() {
        for game in alkort_rules::Game::ALL {
            let report = report(&[
                game.name(),
                "python3 examples/bot.py",
                "regular",
                "--deals",
                "1",
                "--whole-matches",
            ]);
            assert!(report["bots"][0]["moves"].as_u64().unwrap() > 10);
        }
    }

    /// An arena whose bot starts a helper process, notes both their ids, and then runs `script`.
    fn against(script: &str, folder: &Path) -> Command {
        fs::write(folder.join("bot.sh"), format!("sleep 300 & echo $$ $! >> pids\n{script}")).unwrap();
        command(folder, &["arena", "treikort", "sh bot.sh", "regular", "--deals", "1"])
    }

    fn eventually(what: &str, holds: impl Fn() -> bool) {
        let began = Instant::now();
        while !holds() {
            assert!(began.elapsed() < Duration::from_secs(60), "never {what}");
            sleep(Duration::from_millis(10));
        }
    }

    fn assert_none_left(folder: &Path) {
        for pid in fs::read_to_string(folder.join("pids")).unwrap().split_whitespace() {
            eventually("ended", || {
                let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
                matches!(state.trim_ascii().first(), None | Some(b'Z'))
            });
        }
    }

    #[test]
    fn misconduct_is_named_with_the_bot_and_the_position_and_leaves_no_process() {
        for (script, timeout, verdict) in [
            ("sleep 300", "2000", "no answer within 2s"),
            (
                "read view; echo oops >&2; exit 3",
                "60000",
                "(exit status: 3)\nIts standard error ends:\n  oops",
            ),
            ("yes | tr -d '\\n'", "60000", "a line of more than 1 MiB"),
            ("yes '{\"move\": \"pass\"}'", "60000", "more than one line"),
            ("read view; printf '\\033[2J\\n'; read view", "60000", "answered \"\\u{1b}[2J\""),
            (
                "read view; echo '{\"move\": \"pass\"}'; read view",
                "60000",
                "illegal move pass: North must play a card now",
            ),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let message =
                complaint(finish(against(script, folder.path()).args(["--timeout-ms", timeout]), ""), 1);
            assert!(message.contains("\"sh bot.sh\", as North in deal 1, hand 1, move "), "{message}");
            assert!(message.contains(verdict), "{message}");
            output(bot("regular", message.lines().last().unwrap()));
            assert_none_left(folder.path());
        }
    }

    #[test]
    fn a_bot_that_outstays_a_finished_run_is_ended() {
        let folder = tempfile::tempdir().unwrap();
        output(finish(&mut against(&format!("'{ALKORT}' bot random; sleep 300"), folder.path()), ""));
        assert_none_left(folder.path());
    }

    #[test]
    fn an_interrupted_run_leaves_no_process() {
        let folder = tempfile::tempdir().unwrap();
        let mut command = against("touch started; sleep 300", folder.path());
        let child = command.args(["--timeout-ms", "300000"]).spawn().unwrap();
        eventually("started", || folder.path().join("started").exists());
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait_with_output().unwrap().stderr, b"error: interrupted\n");
        assert_none_left(folder.path());
    }
}
