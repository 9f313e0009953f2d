//! `alkort play` and `alkort rules`.

mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Child;

use alkort_rules::{Card, CardSet, Event, Game, Move, Record, Seat};
use support::{Ran, alkort, command, finish};
use tempfile::tempdir;

fn play(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> Ran {
    alkort(folder, &["play"].into_iter().chain(args.split_whitespace()).collect::<Vec<_>>(), input)
}

fn ones(count: usize) -> String {
    "1\n".repeat(count)
}

fn record(folder: &Path, name: &str) -> Record {
    Record::from_bytes(&fs::read(folder.join(name)).unwrap()).unwrap()
}

/// Copies in one of the rules crate's records as `case.toml`.
fn copy_case(folder: &Path, name: &str) -> Record {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/rules/tests/cases/legal");
    fs::write(folder.join("case.toml"), fs::read(cases.join(name)).unwrap()).unwrap();
    record(folder, "case.toml")
}

fn assert_says(text: &str, phrases: &[&str]) {
    let unwrapped = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(unwrapped.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

#[test]
fn always_choosing_the_first_move_finishes_every_game_in_plain_narrow_text() {
    let folder = tempdir().unwrap();
    for game in Game::ALL {
        let ran = play(folder.path(), &format!("{game} --seed 1 --save {game}.toml"), ones(5000));
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
        let winners = record(folder.path(), &format!("{game}.toml")).played.winners().unwrap();
        assert_says(&ran.out, &[if winners.contains(&Seat::South) { "the match!" } else { "the match." }]);
        assert!(ran.out.lines().all(|line| line.chars().count() < 80 && !line.contains('\u{1b}')));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), Game::ALL.len(), "a stray file is left");
}

#[test]
fn a_seeded_match_is_the_same_with_hints_and_breaks() {
    for game in Game::ALL {
        let folder = tempdir().unwrap();
        let options = format!("{game} --seed 11 --bots random --seat N");
        play(folder.path(), &format!("{options} --save whole.toml"), ones(5000));
        let stopped =
            play(folder.path(), &format!("{options} --save parts.toml"), ones(4) + "hint\n1\nquit\n");
        assert_says(&stopped.out, &["alkort play --resume parts.toml"]);
        assert_eq!(play(folder.path(), "--resume parts.toml", ones(6)).status, Some(0));
        assert_eq!(record(folder.path(), "parts.toml").played.turn(), Some(Seat::North));
        play(folder.path(), &format!("{options} --resume parts.toml --save parts.toml"), ones(5000));
        assert_eq!(record(folder.path(), "parts.toml"), record(folder.path(), "whole.toml"));
    }
}

#[test]
fn matches_without_a_seed_differ() {
    let folder = tempdir().unwrap();
    assert_ne!(play(folder.path(), "", ones(9)).out, play(folder.path(), "", ones(9)).out);
}

#[test]
fn a_mistake_is_explained_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let before = play(folder.path(), "--seed 7 --seat E --save before.toml", "");
    assert_says(&before.out, &["Highest cards are shown: you K♦, South 8♠, West 9♥, North 2♥. You lead."]);
    let mistakes =
        [b"7c\nfoo\x1b[2J\n0\n10\n99999999999999999999999\npass\n\xff\n", &[b'x'; 9000][..], b"\nlast\n"];
    let ran = play(folder.path(), "--seed 7 --seat E --save after.toml", mistakes.concat());
    assert_says(
        &ran.out,
        &[
            "You do not hold 7♣.",
            "\"foo\\u{1b}[2J\" is not a move",
            "from 1 to 9",
            "must play a card",
            "No trick",
        ],
    );
    assert_eq!(ran.out.matches("Your lead (").count(), 10);
    assert_eq!(record(folder.path(), "after.toml"), record(folder.path(), "before.toml"));
}

#[test]
fn an_opening_seven_is_shown_but_refused() {
    let folder = tempdir().unwrap();
    let text = "game = 'treikort'\n[[hand]]\ndealer = 'N'\nN = 'QC 2S AC AD JC 6C 6D 8C 7C'\n\
                E = 'KD 2H 4C AH JD JH 6H 8D 7D'\nS = '8S 9H 9D AS JS 6S 8H 7H 7S'";
    fs::write(folder.path().join("case.toml"), text).unwrap();
    let ran = play(folder.path(), "--resume case.toml", "7h\n♠8\r\n");
    assert_says(
        &ran.out,
        &["sevens 7♥ 7♠ (win a trick first)", "You cannot lead 7♥ before winning a trick."],
    );
    assert_says(&ran.out, &["Trick 1 You 8♠ North", "Tricks toward 13"]);
}

#[test]
fn the_prompt_answers_its_commands() {
    let folder = tempdir().unwrap();
    let ran = play(
        folder.path(),
        "--seed 7",
        "1\nHELP\nranking\nscore\nrules\nhint\nsave my game.toml\n1\nquit\n1\n",
    );
    assert_says(&ran.out, &["suggest a move", "K♦ > 2♥ > 4♣", "the first to 3 wins", "The deal", "Hint: "]);
    assert_says(&ran.out, &["alkort play --resume \"my game.toml\""]);
    assert_eq!(record(folder.path(), "my game.toml").played.current().unwrap().held(Seat::South).len(), 9);
    let verdicts = |input| play(folder.path(), "--seed 7", input).out.matches(" it: ").count();
    assert_eq!(verdicts("1\nlast\n"), verdicts("1\n") + 1);
}

#[test]
fn the_pope_names_a_seat_and_a_card() {
    let folder = tempdir().unwrap();
    let played = copy_case(folder.path(), "treikort-awaiting-tribute.toml").played;
    let pope = played.turn().unwrap();
    let (payer, card) = (Game::Treikort.left_of(pope), played.current().unwrap().held(pope).first().unwrap());
    let ran = play(
        folder.path(),
        &format!("--resume case.toml --seat {pope}"),
        format!("{pope}\n{payer:#}\n{card}\n"),
    );
    assert_says(
        &ran.out,
        &["You cannot take tribute from yourself.", &format!("You give {payer:#} {card:#}")],
    );
    let after = record(folder.path(), "case.toml").played;
    assert_eq!(after.current().unwrap().moves()[..2], [Move::Take(payer), Move::Give(card)]);
}

#[test]
fn a_weak_hand_takes_a_stock_that_the_record_left_out() {
    let folder = tempdir().unwrap();
    let text = "game = 'alkort-two'\n[[hand]]\ndealer = 'N'\n\
                S = '3C 3D 3H 3S 4D 4H 4S QC QD'\nN = 'KD 2H 4C 8S 9H 9D AC AD AH'";
    fs::write(folder.path().join("weak.toml"), text).unwrap();
    let ran = play(folder.path(), "--resume weak.toml --save copy.toml", "qd\n");
    assert_says(&ran.out, &["You have a weak hand", "[10] pass", "You take the stock"]);
    assert_eq!(
        record(folder.path(), "copy.toml").played.current().unwrap().moves(),
        ["keep:QD".parse().unwrap()]
    );
    assert_eq!(fs::read_to_string(folder.path().join("weak.toml")).unwrap(), text);
}

#[test]
fn no_card_of_another_hand_is_printed_unless_it_was_shown() {
    for game in Game::ALL {
        let folder = tempdir().unwrap();
        let ran = play(folder.path(), &format!("{game} --seed 5 --save a.toml"), ones(3));
        let played = record(folder.path(), "a.toml").played;
        let hand = played.current().unwrap();
        let shown = hand.events().iter().filter_map(|event| match *event {
            Event::Show { seat, card } if game == Game::Alkort || seat == Seat::North => card,
            _ => None,
        });
        let others = [Seat::North, Seat::East, Seat::West].into_iter().flat_map(|seat| hand.held(seat));
        let hidden = others.collect::<CardSet>() - shown.collect();
        let (_, table) = ran.out.split_once("Hand 1").unwrap();
        let printed: Vec<Card> = hidden.iter().filter(|card| table.contains(&format!("{card:#}"))).collect();
        assert!(hidden.len() >= 5 && printed.is_empty(), "{game}: {printed:?}");
    }
}

#[test]
fn a_file_is_never_replaced_unless_it_was_resumed() {
    let folder = tempdir().unwrap();
    copy_case(folder.path(), "alkort-mid-trick.toml");
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    for (args, message) in [
        ("--save notes.txt", "notes.txt already exists"),
        ("--resume case.toml --save notes.txt", "notes.txt already exists"),
        ("--resume notes.txt", "notes.txt: line 1 is not valid TOML"),
        ("--save absent/a.toml", "cannot create absent/a.toml"),
        ("treikort --resume case.toml", "this is a match of alkort"),
        ("--rule target=9 --resume case.toml", "keeps the house rules"),
    ] {
        let ran = play(folder.path(), args, "1\n");
        assert_eq!(ran.status, Some(1), "{args}");
        assert_says(&ran.err, &[message]);
    }
    assert_says(&play(folder.path(), "", "save notes.txt\n").out, &["already exists"]);
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

/// A match saved to `a.toml` that has been shown its second question.
fn waiting_at_the_second_turn(folder: &Path) -> Child {
    let mut child = command(folder, &["play", "--seed", "7", "--save", "a.toml"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    lines.filter(|line| line.contains("Tricks: ")).nth(1).unwrap();
    child
}

#[test]
fn being_killed_loses_no_move() {
    let folder = tempdir().unwrap();
    let mut child = waiting_at_the_second_turn(folder.path());
    child.kill().unwrap();
    child.wait().unwrap();
    let played = record(folder.path(), "a.toml").played;
    assert_eq!((played.turn(), played.current().unwrap().trick_winners().count()), (Some(Seat::South), 1));
}

#[test]
fn a_file_changed_meanwhile_is_left_alone() {
    let folder = tempdir().unwrap();
    let mut child = waiting_at_the_second_turn(folder.path());
    fs::write(folder.path().join("a.toml"), "mine").unwrap();
    child.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_says(&String::from_utf8_lossy(&output.stdout), &["another program has changed it"]);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("a.toml")).unwrap(), "mine");
}

#[test]
fn a_wrong_call_exits_with_2_and_says_why() {
    let folder = tempdir().unwrap();
    for (args, message) in [
        ("whist", "possible values: alkort, treikort"),
        ("--bots genius", "possible values: random"),
        ("--rule target", "write KEY=VALUE"),
        ("--rule target=0", "from 1 to 100"),
        ("treikort --rule target=1", "it has rounds, tribute"),
        ("treikort --seat W", "nobody sits West in treikort"),
    ] {
        let ran = play(folder.path(), args, "");
        assert_eq!((ran.status, ran.out.as_str()), (Some(2), ""), "{args}");
        assert_says(&ran.err, &[message]);
    }
}

#[test]
fn suits_are_coloured_unless_no_color_is_set() {
    let folder = tempdir().unwrap();
    let mut rules = command(folder.path(), &["rules"]);
    assert!(finish(rules.env("CLICOLOR_FORCE", "1"), "").out.contains("\u{1b}[31mK♦"));
    assert!(!finish(rules.env("NO_COLOR", "1"), "").out.contains('\u{1b}'));
}

#[test]
fn the_rules_follow_the_game_and_its_house_rules() {
    let folder = tempdir().unwrap();
    for (args, phrase) in [
        ("rules", "K♦ > 2♥ > 4♣ > 8♠ > 9♥ > 9♦ > aces Then rubbish"),
        ("rules --rule ranking=reversed", "K♦ > aces > 9♦"),
        ("rules Treikort", "The dealer's right leads"),
        ("rules treikort-traditional", "Before each hand the Pope may take tribute"),
        ("rules alkort-traditional", "aces > jacks > sixes > eights"),
        ("rules alkort-two --rule target=1", "The first player to 1 point wins"),
    ] {
        assert_says(&alkort(folder.path(), &args.split(' ').collect::<Vec<_>>(), "").out, &[phrase]);
    }
}
