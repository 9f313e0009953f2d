//! `alkort play` with several people, at a real terminal.
#![cfg(unix)]

#[allow(dead_code)]
mod support;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::Child;

use alkort_rules::{Card, CardSet, Event, Game, Hand, Match, Record, Seat};
use tempfile::{TempDir, tempdir};

const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

struct Terminal {
    child: Child,
    device: File,
    folder: TempDir,
    /// What has been shown, with a new entry whenever the screen and its history were erased.
    screens: Vec<String>,
}

impl Terminal {
    fn start(args: &str) -> Terminal {
        Terminal::resume(None, &format!("{args} --test-quiet-ms 0"))
    }

    fn resume(record: Option<&str>, args: &str) -> Terminal {
        let (folder, pty) = (tempdir().unwrap(), nix::pty::openpty(None, None).unwrap());
        if let Some(record) = record {
            fs::write(folder.path().join("a.toml"), record).unwrap();
        }
        let args = format!("play --pace 0 --save a.toml {args}");
        let child = support::command(folder.path(), &args.split(' ').collect::<Vec<_>>())
            .env("NO_COLOR", "1")
            .stdin(pty.slave.try_clone().unwrap())
            .stdout(pty.slave)
            .spawn()
            .unwrap();
        let mut terminal =
            Terminal { child, device: pty.master.into(), folder, screens: vec![String::new()] };
        terminal.read_to_prompt();
        terminal
    }

    fn read_to_prompt(&mut self) {
        let (mut shown, mut chunk) = (Vec::new(), [0; 4096]);
        let prompts = ["help): ", "cards: ", "leave: ", "no: "];
        while !prompts.iter().any(|prompt| shown.ends_with(prompt.as_bytes()))
            && let Ok(length @ 1..) = self.device.read(&mut chunk)
        {
            shown.extend(&chunk[..length]);
        }
        let shown = String::from_utf8(shown).unwrap();
        let mut parts = shown.split(CLEAR);
        *self.screens.last_mut().unwrap() += parts.next().unwrap();
        self.screens.extend(parts.map(str::to_owned));
    }

    fn answer(&mut self, line: &str) -> String {
        self.device.write_all(format!("{line}\n").as_bytes()).unwrap();
        self.read_to_prompt();
        self.screen()
    }

    fn screen(&self) -> String {
        self.screens.last().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn is_covered(&self) -> bool {
        self.screen().ends_with("see your cards:")
    }

    /// Lifts the cover, or makes the first move.
    fn go_on(&mut self) -> String {
        self.answer(if self.is_covered() { "" } else { "1" })
    }

    fn played(&self) -> Match {
        Record::from_bytes(&fs::read(self.folder.path().join("a.toml")).unwrap()).unwrap().played
    }

    fn moves(&self) -> usize {
        self.played().current().unwrap().moves().len()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn reader_of(screen: &str) -> Option<Seat> {
    screen.strip_prefix("For ")?.split_once(" only")?.0.parse().ok()
}

fn cards_in(text: &str) -> CardSet {
    (0..Card::COUNT).filter_map(Card::from_index).filter(|card| text.contains(&format!("{card:#}"))).collect()
}

/// The cards that an event shows to `reader`, worked out without the code that makes views.
fn shown_by(event: Event, reader: Option<Seat>, game: Game) -> CardSet {
    let is_reader = |seat| reader == Some(seat);
    match event {
        Event::Play { card, .. } => Some(card),
        Event::Exchange { cards, .. } => return cards,
        Event::Show { seat, card } => {
            card.filter(|_| game == Game::Alkort || reader.is_some_and(|reader| game.same_side(reader, seat)))
        }
        Event::Draw { seat, card } => card.filter(|_| is_reader(seat)),
        Event::GiveHighest { seat, to, card }
        | Event::GiveSeven { seat, to, card }
        | Event::GiveBack { seat, to, card } => card.filter(|_| is_reader(seat) || is_reader(to)),
        _ => None,
    }
    .into_iter()
    .collect()
}

fn shown_since(hand: &Hand, events: usize, reader: Option<Seat>, game: Game) -> CardSet {
    hand.events()[events..].iter().flat_map(|&event| shown_by(event, reader, game)).collect()
}

/// What comes before the last heading is of a finished hand, which is open.
fn assert_no_leak(screen: &str, hand: &Hand, game: Game) {
    let reader = reader_of(screen);
    let own: CardSet = reader.into_iter().flat_map(|seat| hand.held(seat)).collect();
    let leaked =
        cards_in(screen.rsplit("── Hand").next().unwrap()) - own - shown_since(hand, 0, reader, game);
    assert!(leaked.is_empty(), "{leaked:?} in:\n{screen}");
}

#[test]
fn whole_matches_show_each_person_all_that_is_his_to_see_and_nothing_else() {
    let mut secrets_told = std::collections::HashSet::new();
    for (game, options) in [
        (Game::Alkort, "--seat N --seat E --seat S --seat W"),
        (Game::Alkort, "--seat N --seat E"),
        (Game::AlkortTraditional, "--seat N --seat E --seat S"),
        (Game::AlkortTwo, "--seat N --seat S"),
        (Game::Treikort, "--seat N --seat E --seat S --rule first-pope=N --rule rounds=1"),
        (Game::TreikortTraditional, "--seat N --seat S --rule first-pope=S"),
    ] {
        let mut terminal = Terminal::start(&format!("{game} {options} --seed 3"));
        let (mut last_turns, mut last_holder, mut checked) = (std::collections::HashMap::new(), None, 0);
        let mut number = 1;
        while let played = terminal.played()
            && let Some(seat) = played.turn()
        {
            let hand = played.current().unwrap();
            // A screen that was erased meanwhile counts too.
            let is_same_hand = std::mem::replace(&mut number, played.hands().len()) == number;
            let from = if is_same_hand { checked } else { terminal.screens.len() - 1 };
            terminal.screens[from..].iter().for_each(|screen| assert_no_leak(screen, hand, game));
            checked = terminal.screens.len() - 1;

            let screen = terminal.screen();
            assert!(hand.held(seat).len() > 1, "a last card is asked for:\n{screen}");
            if terminal.is_covered() {
                assert_eq!(reader_of(&screen), None);
                assert!(screen.contains(&format!("Pass the keyboard to {seat:#}.")), "{screen}");
                assert_ne!(last_holder.replace((number, seat)), Some((number, seat)), "twice running");
                let table = played.view(None).unwrap().tricks();
                let last_two = table
                    .iter()
                    .rev()
                    .take(1 + usize::from(table.last().is_some_and(|last| !last.is_complete())));
                let public: CardSet =
                    last_two.flat_map(|trick| trick.plays().map(|(_, card)| card)).collect();
                assert!((public - cards_in(&screen)).is_empty(), "{screen}");
            } else {
                assert_eq!(reader_of(&screen), Some(seat));
                let seen = last_turns.insert((number, seat), hand.events().len()).unwrap_or(0);
                for &event in &hand.events()[seen..] {
                    let news = shown_by(event, Some(seat), game);
                    let told = screen.split("help):").map(without_menu);
                    assert!((news - cards_in(&told.collect::<String>())).is_empty(), "{event:?}\n{screen}");
                    if news != shown_by(event, None, game) {
                        secrets_told.insert(std::mem::discriminant(&event));
                    }
                }
                assert!((hand.held(seat) - cards_in(&screen)).is_empty(), "{screen}");
            }
            terminal.go_on();
        }
        assert!(terminal.played().winners().is_some() && terminal.screen().contains("the match"), "{game}");
        assert_eq!(reader_of(&terminal.screen()), None);
    }
    assert_eq!(secrets_told.len(), 5, "a partner's card, a draw, and the three cards of a tribute");
}

fn without_menu(turn: &str) -> &str {
    turn.split("[1]").next().unwrap()
}

#[test]
fn a_doubled_enter_and_a_stray_move_leave_the_cover_down() {
    let mut terminal = Terminal::resume(None, "alkort-two --seat N=Anna --seat S=Bjarni --seed 1");
    let first = terminal.played().turn().unwrap();
    assert!(terminal.answer("").contains("[1]"));
    let screen = terminal.answer("1\n\n\n1");
    let next = if first == Seat::North { "Bjarni" } else { "Anna" };
    assert!(screen.ends_with(&format!("{next}, press Enter to see your cards:")), "{screen}");
    assert!(terminal.answer("1").contains("The cards are covered.") && terminal.is_covered());
    assert_eq!(terminal.moves(), 1);
    assert!(terminal.answer("").starts_with(&format!("For {next} only")));
    let left = terminal.answer("quit");
    assert!(!left.contains("[1]") && left.ends_with("alkort play --resume a.toml"), "{left}");
}

#[test]
fn hints_and_taking_back_are_off_until_the_table_turns_them_on() {
    let mut strict = Terminal::start("treikort --seat N --seat E --seat S --seed 1");
    (0..3).for_each(|_| drop(strict.go_on()));
    assert!(strict.answer("hint").contains("Hints are off") && strict.answer("undo").contains("is off"));
    assert!(!strict.answer("help").contains("suggest a move") && strict.moves() == 1);

    let mut easy = Terminal::start("treikort --seat N --seat E --seat S --seed 1 --hints --undo");
    let first = easy.played().turn().unwrap();
    assert!(!easy.answer("hint").contains("Hint: "));
    easy.go_on();
    assert!(easy.answer("hint").contains("Hint: "));
    easy.answer("2");
    let undone = easy.answer("undo");
    assert!(undone.contains(&format!("The last move by {first:#} is taken back.")) && easy.is_covered());
    assert_eq!((easy.moves(), reader_of(&easy.go_on())), (0, Some(first)));
    let (again, card) = (easy.answer("1"), easy.played().current().unwrap().moves()[0].card().unwrap());
    assert!(again.contains(&format!("{first:#} {card:#}")), "{again}");
    assert!(easy.answer("quit").ends_with("--resume a.toml --hints --undo"));
}

#[test]
fn a_draw_or_a_tribute_is_never_taken_back() {
    for (options, moves) in [("alkort --seat W", 4), ("treikort --rule first-pope=N", 1)] {
        let mut terminal = Terminal::start(&format!("{options} --seat N --seat E --seat S --seed 1 --undo"));
        while terminal.moves() < moves {
            terminal.go_on();
        }
        assert!(terminal.answer("undo").contains("so it stands"), "{}", terminal.screen());
        assert_eq!(terminal.moves(), moves);
    }
}

#[test]
fn a_decided_hand_is_skipped_under_the_cover_and_each_person_can_review_it() {
    let mut terminal = Terminal::start("--seat N=Anna --seat E --seed 5 --rule target=1");
    while !(terminal.is_covered() && terminal.screen().contains("If everyone agrees, type skip")) {
        assert!(terminal.played().turn().is_some(), "it was never offered");
        terminal.go_on();
    }
    assert!(terminal.answer("skip").contains("the match."));
    assert!(terminal.answer("review").contains("as in: review Anna"));
    for (whose, name, seat) in [("anna", "Anna", "N"), ("East 1", "East", "E")] {
        let alone = support::alkort(terminal.folder.path(), &["review", "a.toml", "--seat", seat], "").out;
        let alone = alone.split_once(" made").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ");
        let screen = terminal.answer(&format!("review {whose}"));
        assert!(screen.contains(&format!("{name} made {alone}")), "{alone}\n{screen}");
    }
}

#[test]
fn a_saved_match_resumes_under_the_cover_with_its_people_and_levels() {
    let stored = include_str!("promises/0.3/shared-keyboard.toml");
    let mut terminal = Terminal::resume(Some(stored), "--resume a.toml --test-quiet-ms 0");
    let screen = terminal.screen();
    assert!(screen.contains("Anna and Bjarni share this keyboard.") && terminal.is_covered(), "{screen}");
    assert!(screen.contains("Partners: Beginner."), "{screen}");
    assert_no_leak(&screen, terminal.played().current().unwrap(), Game::Alkort);
    assert!(terminal.go_on().contains("[1]"));
}
