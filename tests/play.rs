//! `alkort play` and `alkort rules`.

mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Child;

use alkort_bots::{Bot, Level};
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

fn assert_plain_and_narrow(text: &str) {
    assert_eq!(text.lines().find(|line| line.chars().count() >= 80 || line.contains('\u{1b}')), None);
}

#[test]
fn always_choosing_the_first_move_finishes_every_game_in_plain_narrow_text() {
    let folder = tempdir().unwrap();
    for game in Game::ALL {
        let ran = play(folder.path(), &format!("{game} --seed 1 --save {game}.toml"), ones(5000));
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
        let winners = record(folder.path(), &format!("{game}.toml")).played.winners().unwrap();
        assert_says(&ran.out, &[if winners.contains(&Seat::South) { "the match!" } else { "the match." }]);
        assert_plain_and_narrow(&ran.out);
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
    assert_says(&before.out, &["Yours is the best, so you lead. You K♦ South 8♠ West 9♥ North 2♥"]);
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
        &["Sevens 7♥ 7♠ (win a trick first)", "You cannot lead a seven until you have won a trick."],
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
    assert_says(&ran.out, &["suggest a move", "K♦ > 2♥ > 4♣", "0–0 · first to 3", "The aim", "Hint: "]);
    assert_says(&ran.out, &["alkort play --resume \"my game.toml\""]);
    assert_eq!(record(folder.path(), "my game.toml").played.current().unwrap().held(Seat::South).len(), 9);
    let verdicts = |input| play(folder.path(), "--seed 7", input).out.matches(" the trick. ").count();
    assert_eq!(verdicts("1\nlast\n"), verdicts("1\n") + 1);
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_flags_or_else_the_locales() {
    let folder = tempdir().unwrap();
    for (locale, args, phrase) in [
        ("is_IS.UTF-8", "rules treikort", "D♣ > 2♠ > K♦"),
        ("is_IS.UTF-8", "rules treikort --language en", "Q♣ > 2♠ > K♦"),
        ("da_DK.UTF-8", "rules treikort", "Q♣ > 2♠ > K♦"),
        ("C", "play --language IS", "Skrifaðu hjálp"),
    ] {
        let mut alkort = command(folder.path(), &args.split(' ').collect::<Vec<_>>());
        assert_says(&finish(alkort.env_clear().env("LANG", locale), "").out, &[phrase]);
    }
}

#[test]
fn a_match_in_icelandic_is_the_same_match() {
    for game in Game::ALL {
        let folder = tempdir().unwrap();
        play(folder.path(), &format!("{game} --seed 2 --save en.toml"), ones(5000));
        let asking = "hjálp\nRÖÐ\nreglur\nstaða\nfyrri\nráð\nhint\n".to_owned() + &ones(5000);
        let ran = play(folder.path(), &format!("{game} --seed 2 --save is.toml --language is"), asking);
        assert_eq!(record(folder.path(), "is.toml"), record(folder.path(), "en.toml"));
        assert_says(&ran.out, &["stinga upp á leik", "slaginn.", "Leikskráin er í is.toml."]);
        assert_eq!(ran.out.matches("Ráð: ").count(), 2);
        assert!(!ran.out.contains(" the ") && !ran.out.contains("Q♣") && !ran.out.contains("J♦"));
        assert_plain_and_narrow(&ran.out);
    }
}

#[test]
fn icelandic_cards_and_seats_are_read_as_they_are_printed() {
    let folder = tempdir().unwrap();
    let played = copy_case(folder.path(), "treikort-awaiting-tribute.toml").played;
    let pope = played.turn().unwrap();
    let payer = Game::Treikort.left_of(pope);
    let name = ["norður", "austur", "suður"][payer.index()];
    let held = played.current().unwrap().held(pope);
    let card = held.iter().find(|card| "AJ".contains(card.rank().letter())).unwrap();
    let printed = format!("{card:#}").replace('A', "Á").replace('J', "G");
    let ran = play(
        folder.path(),
        &format!("--resume case.toml --seat {pope} --language is"),
        format!("{name}\n{printed}\n"),
    );
    assert_says(&ran.out, &[&format!("fær {printed} frá þér")]);
    let after = record(folder.path(), "case.toml").played;
    assert_eq!(after.current().unwrap().moves()[..2], [Move::Take(payer), Move::Give(card)]);
}

#[test]
fn undo_takes_back_moves_of_the_hand_in_play_and_no_others() {
    let folder = tempdir().unwrap();
    let after = |name: &str, input: String| {
        let ran = play(folder.path(), &format!("treikort --seed 7 --save {name}"), input);
        (ran.out, record(folder.path(), name))
    };
    let (out, undone) = after("a.toml", "1\n2\n2\nundo\nundo\n".to_owned());
    assert_says(&out, &["Your last move is taken back."]);
    assert_eq!(undone, after("b.toml", ones(1)).1);
    assert_eq!(after("c.toml", "2\nundo\n".to_owned() + &ones(3)).1, after("d.toml", ones(3)).1);

    let (out, refused) = after("e.toml", ones(9) + "undo\n");
    assert_says(&out, &["You have made no move in this hand."]);
    assert_eq!(refused, after("f.toml", ones(9)).1);
}

#[test]
fn review_judges_a_finished_hand_as_the_command_does() {
    let folder = tempdir().unwrap();
    let input = format!("review\n{}review 2\nreview\n", ones(9));
    let ran = play(folder.path(), "treikort --seed 7 --save a.toml", input);
    let alone = alkort(folder.path(), &["review", "a.toml", "--seat", "S", "--hand", "1"], "").out;
    let (_, hand) = alone.split_once("Review of hand 1").unwrap();
    assert_says(&ran.out, &["No hand is finished yet.", "There is no such finished hand."]);
    assert!(ran.out.contains(hand), "{hand}\n{}", ran.out);
}

#[test]
fn a_decided_hand_is_announced_once_and_can_be_skipped() {
    let folder = tempdir().unwrap();
    let options = "--seed 1 --rule target=1";
    let whole = play(folder.path(), &format!("{options} --save whole.toml"), ones(11));
    assert_eq!(whole.out.matches("That decides it").count(), 1);
    let (undecided, _) = whole.out.split_once("That decides it").unwrap();
    let turns = undecided.matches("hint, help): ").count();
    assert!(turns < 11 && !undecided.contains("skip"));

    let input = format!("{}skip\n1\nskip\n", ones(turns - 1));
    let ran = play(folder.path(), &format!("{options} --save skipped.toml"), input);
    assert_says(
        &ran.out,
        &["not decided yet", "skip, hint, help): skip", "That scores one point.", "the match"],
    );
    let [whole, skipped] = ["whole.toml", "skipped.toml"].map(|name| record(folder.path(), name).played);
    assert_eq!((skipped.current().unwrap().moves().len(), skipped.winners()), (44, whole.winners()));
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
        &["The Pope must take the tribute from another player.", &format!("You give {payer:#} {card:#}")],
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
    assert_says(&ran.out, &["Your hand is weak", "[10] Keep my hand", "You show this hand, keep one card"]);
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

#[cfg(unix)]
#[test]
fn a_first_save_that_fails_leaves_no_file_to_block_the_next() {
    let folder = tempdir().unwrap();
    // With no room for a byte, files can be made but not written, as on a full disk.
    let script = r#"trap "" XFSZ; ulimit -f 0; exec "$0" play --language en --save a.toml"#;
    let mut shell = std::process::Command::new("sh");
    let failed =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_alkort")]).current_dir(&folder).output().unwrap();
    assert_says(&String::from_utf8_lossy(&failed.stderr), &["cannot create a.toml"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert_eq!(play(folder.path(), "--save a.toml", "1\n").status, Some(0));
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
        ("--seat N --seat n", "only one person can sit North"),
        ("--seat X=Anna", "not a seat"),
        ("--partner genius", "choose one of random"),
        ("treikort --partner expert", "nobody has a partner in treikort"),
        ("--seat N --seat S --partner expert", "partner is a person"),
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
        ("rules", "K♦ > 2♥ > 4♣ > 8♠ > 9♥ > 9♦ > aces Rubbish:"),
        ("rules --rule ranking=reversed", "K♦ > aces > 9♦"),
        ("rules Treikort", "on the dealer’s right leads"),
        ("rules treikort-traditional", "Before every hand, the Pope may take"),
        ("rules alkort-traditional", "aces > jacks > sixes > eights"),
        ("rules alkort-two --rule target=1", "the first to reach 1 wins"),
    ] {
        assert_says(&alkort(folder.path(), &args.split(' ').collect::<Vec<_>>(), "").out, &[phrase]);
    }
}

#[test]
fn a_level_behind_the_protocol_plays_the_same_match_as_the_level() {
    let folder = tempdir().unwrap();
    let program = format!("'{}' bot beginner --seed 4", env!("CARGO_BIN_EXE_alkort"));
    let play_against = |bots: &str, more: &[&str], input: String| {
        alkort(folder.path(), &[&["play", "--seed", "4", "--bots", bots], more].concat(), input)
    };
    play_against("beginner", &["--save", "level.toml"], ones(5000));
    let stopped = play_against(&program, &["--save", "program.toml"], ones(5) + "quit\n");
    assert_says(&stopped.out, &["alkort play --resume program.toml --bots"]);
    assert_says(&play(folder.path(), "--resume program.toml", "").err, &["played against a program"]);
    assert_eq!(play_against(&program, &["--resume", "program.toml"], ones(5000)).status, Some(0));
    assert_eq!(record(folder.path(), "program.toml").played, record(folder.path(), "level.toml").played);
}

#[test]
fn a_record_cannot_start_a_program() {
    let folder = tempdir().unwrap();
    let command = format!("'{}' man pages", env!("CARGO_BIN_EXE_alkort"));
    let text = format!("game = \"alkort\"\n[play]\nseat = \"S\"\nbots = {command:?}\n");
    fs::write(folder.path().join("a.toml"), text).unwrap();
    let ran = play(folder.path(), "--resume a.toml", ones(5));
    assert_eq!(ran.status, Some(1));
    assert_says(&ran.err, &["the record's bots are unknown"]);
    assert!(!folder.path().join("pages").exists());
}

#[cfg(unix)]
#[test]
fn a_program_that_fails_ends_the_match_with_the_reason_and_leaves_it_saved() {
    for (script, timeout_ms, reason) in [
        ("echo broken >&2; exit 3", "60000", "Its standard error ends: broken"),
        ("sleep 600", "200", "no answer within 200ms"),
        (r#"read view; echo "{\"move\": \"pass\"}""#, "60000", "the illegal move pass"),
    ] {
        let (folder, program) = (tempdir().unwrap(), format!("sh -c '{script}'"));
        let args = ["play", "--bots", &program, "--timeout-ms", timeout_ms, "--save", "a.toml"];
        let ran = alkort(folder.path(), &args, ones(5));
        assert_eq!(ran.status, Some(1));
        assert_says(&ran.err, &["The bot could not move for", reason]);
        assert_eq!(play(folder.path(), "--resume a.toml --bots regular", ones(5000)).status, Some(0));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_program_that_hangs() {
    let folder = tempdir().unwrap();
    let program = "sh -c 'read view; echo $$ > draft; mv draft pid; exec sleep 600'";
    let mut child =
        command(folder.path(), &["play", "--bots", program, "--timeout-ms", "600000"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
    while !folder.path().join("pid").exists() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let succeeds = |script: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script]).current_dir(&folder).output().unwrap().status.success()
    };
    assert!(succeeds("kill -0 $(cat pid)") && succeeds(&format!("kill -INT {}", child.id())));
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(!succeeds("kill -0 $(cat pid)"));
}

#[test]
fn a_script_is_never_asked_to_play_on() {
    let folder = tempdir().unwrap();
    assert!(copy_case(folder.path(), "../ending/treikort-no-pope-wins-on-tricks.toml").played.can_play_on());
    let ran = play(folder.path(), "--resume case.toml", "yes\n");
    assert_says(&ran.out, &["No Pope this time.", "the match"]);
    assert!(!ran.out.contains("Play on"), "{}", ran.out);
    assert!(record(folder.path(), "case.toml").played.can_play_on());
}

#[test]
fn an_extra_round_is_explained_as_it_begins_and_when_it_is_resumed() {
    const WHY: &str = "A new Pope must have the tribute, so there is one more round.";
    let folder = tempdir().unwrap();
    let mut late_pope = copy_case(folder.path(), "../ending/treikort-late-pope-reigns-a-round.toml");
    late_pope.played = late_pope.played.first_hands(late_pope.played.finished_hands() - 3);
    fs::write(folder.path().join("case.toml"), late_pope.to_string()).unwrap();
    let began = play(folder.path(), "--resume case.toml", "").out;
    assert_says(&began, &["Pope!", WHY]);
    let resumed = play(folder.path(), "--resume case.toml", "").out;
    assert!(!resumed.contains("Pope!"), "{resumed}");
    assert_says(&resumed, &[WHY]);
}

#[test]
fn several_people_give_a_script_one_question_for_each_move_and_can_stop_and_go_on() {
    for game in Game::ALL {
        let folder = tempdir().unwrap();
        let other = game.left_of(Seat::North);
        let options = format!("{game} --seat N --seat {other} --seed 6");
        let whole = play(folder.path(), &format!("{options} --save whole.toml"), ones(5000));
        assert_eq!((whole.status, whole.err.as_str()), (Some(0), ""));
        assert_says(&whole.out, &["For North only", &format!("For {other:#} only"), "the match."]);
        assert_plain_and_narrow(&whole.out);
        play(folder.path(), &format!("{options} --save parts.toml"), ones(7));
        play(folder.path(), "--resume parts.toml", ones(5000));
        assert_eq!(record(folder.path(), "parts.toml"), record(folder.path(), "whole.toml"));
    }
    let folder = tempdir().unwrap();
    play(folder.path(), "treikort --seat N --seat E --seat S --save a.toml", ones(27));
    assert_eq!(
        record(folder.path(), "a.toml").played.hands().map(|hand| hand.moves().len()).sum::<usize>(),
        27
    );
}

#[test]
fn names_are_saved_told_apart_and_stay_text() {
    let folder = tempdir().unwrap();
    let ran = play(folder.path(), "--seat N=Anna --seat E=anna --seat S=West --save a.toml", "");
    assert_says(&ran.out, &["Turns go: Anna, anna 2, West 2 and West."]);
    assert_eq!(record(folder.path(), "a.toml").players[Seat::North].as_deref(), Some("Anna"));
    let text = "game = 'alkort-two'\n[players]\nN = \"\\u001b[2J\"\nS = 'Þóra'\n[play]\nseat = 'N S'\nbots = 'regular'";
    fs::write(folder.path().join("b.toml"), text).unwrap();
    let ran = play(folder.path(), "--resume b.toml", ones(3));
    assert_says(&ran.out, &["North and Þóra share this keyboard."]);
    assert_plain_and_narrow(&ran.out);
}

#[test]
fn a_partner_plays_at_its_own_level_also_after_a_break() {
    let folder = tempdir().unwrap();
    let ran = play(folder.path(), "--bots random --partner regular --seed 4 --save a.toml", ones(3));
    assert_says(&ran.out, &["Bots: Random. Partner: Regular."]);
    play(folder.path(), "--resume a.toml", ones(8));
    let played = record(folder.path(), "a.toml").played;
    for (index, &choice) in played.hand(0).unwrap().moves().iter().enumerate() {
        let then = played.rewound(0, index).unwrap();
        let level = match then.turn().unwrap() {
            Seat::South => continue,
            Seat::North => Level::Regular,
            Seat::East | Seat::West => Level::Random,
        };
        assert_eq!(Bot::new(level, 4).choose(&then.view(then.turn()).unwrap()).unwrap(), choice);
    }
    assert_eq!(played.finished_hands(), 1);
}
