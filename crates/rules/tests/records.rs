//! Reading and writing records, clean, as people type them, and mangled.

mod support;

use alkort_rules::{MAX_RECORD_BYTES, Record, Sitting};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use support::{any_state, seeded};

const CLEAN: &str = r#"game = "treikort"

[rules]
rounds = 1
tribute = "every-hand"

[players]
N = "Þóra"

[[hand]]
dealer = "S"
N = "QC 2S AC AD JC 6C 6D 8C 7C"
E = "KD 2H 4C AH JD JH 6H 8D 7D"
S = "8S 9H 9D AS JS 6S 8H 7H 7S"
moves = """
8D 8H 6C
7C KD 6S
"""
"#;

fn edited(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replace(from, to)
}

fn error(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

#[test]
fn a_record_as_people_type_it_reads_as_the_clean_one() {
    let clean: Record = CLEAN.parse().unwrap();
    for typed in [
        format!("\u{FEFF}{}", edited("\n", "\r\n")),
        format!("# Christmas\n\n{}", edited("\n\n", "\n").trim_end()),
        edited("\n", "  \n\t"),
        edited("\"", "'"),
        edited("treikort", " Treikort").replace("every-hand", "EVERY-HAND"),
        edited("N = ", "n=").replace("\"S\"", "\"south\""),
        edited("rounds = 1", "Rounds = \"1\""),
        edited("game =", "format = \"1\"\ngame ="),
        edited("KD", "k♦"),
        edited("KD", "♦K"),
        edited("KD", "K♢"),
        edited("KD", "K♦\u{FE0F}").replace("8H", "❤\u{FE0F}8"),
        edited("8D 8H 6C", "8d,8h, 6c,"),
        edited("8D 8H 6C", "8D\u{A0}8H\t6C"),
        edited("\"\"\"\n8D 8H 6C\n7C KD 6S\n\"\"\"", "[\"8D 8H 6C\", \"7C\", \"KD\", \"6S\"]"),
    ] {
        assert_eq!(typed.parse(), Ok(clean.clone()), "{typed}");
        assert_eq!(Record::from_bytes(typed.as_bytes()), Ok(clean.clone()), "{typed}");
    }
    let utf16: Vec<u8> = format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Record::from_bytes(&utf16), Ok(clean));
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (from, to, message) in [
        ("8D 8H 6C", "7D", "hand 1, move 1: East cannot lead 7♦ before winning a trick"),
        ("7C KD", "7C QC", "hand 1, move 5: East does not hold Q♣"),
        ("7C KD", "7C pass", "hand 1, move 5: East must play a card now"),
        ("7C KD", "7C K\\u001B", "hand 1, move 5: \"K\\u{1b}\" is not a move"),
        ("QC 2S", "2S", "hand 1: Q♣ is missing from the deal, and North has only 8 cards"),
        ("QC 2S", "KD 2S", "hand 1: K♦ is dealt twice"),
        ("QC 2S", "10C 2S", "hand 1: 10♣ is not in the pack of treikort"),
        ("dealer = \"S\"", "", "hand 1: \"dealer\" is missing"),
        ("dealer = \"S\"", "dealer = \"W\"", "hand 1: nobody sits West in this game"),
        ("moves", "mvoes", "hand 1: unknown key \"mvoes\": the keys here are dealer, moves, N, E, S"),
        ("moves", "n = ''\nmoves", "hand 1: North is given twice"),
        ("6S\n\"\"\"", "6S\"\"\"\n[[hand]]", "hand 2: the hand before is not finished"),
        ("[[hand]]", "[hand]", "\"hand\" has the wrong form: write it as in [[hand]], with double brackets"),
        ("rounds = 1", "rounds = 101", "the house rule rounds cannot be \"101\""),
        ("rounds = 1", "target = 1", "treikort has no house rule \"target\": it has rounds, tribute"),
        ("\"treikort\"", "“treikort”", "line 1 has curly quotes"),
        ("\"Þóra\"", "Þóra", "line 8 is not valid TOML"),
        ("game =", "game\u{A0}=", "line 1 is not valid TOML: it has a no-break space"),
        ("game =", "format = 2\nclock = 1\ngame =", "format 2 is newer than this program"),
    ] {
        let error = error(&edited(from, to));
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn oversized_and_overnested_files_are_refused() {
    assert_eq!(error(&" ".repeat(MAX_RECORD_BYTES + 1)), "the file is larger than the limit of 16 MiB");
    for nested in ["[".repeat(100_000), "{a=".repeat(100_000), format!("{{{}a=1}}", "a.".repeat(100_000))] {
        assert!(error(&format!("game = {nested}")).starts_with("line 1 is not valid TOML"));
    }
}

/// Whatever comes in is either a record that can be written and read again, or one printable line.
fn assert_read_or_refused(bytes: &[u8]) {
    match Record::from_bytes(bytes) {
        Ok(record) => assert_eq!(record.to_string().parse(), Ok(record)),
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 1000 && !message.contains(char::is_control), "{message:?}");
        }
    }
}

const PIECES: &[&str] = &[
    "",
    " ",
    "\n",
    "\"",
    "'''",
    "=",
    ":",
    ",",
    "[",
    "]",
    "[[hand]]\n",
    "[play]\n",
    "\\u0007",
    "\0",
    "♦",
    "\u{FE0F}",
    "pass",
    "keep:",
    "take:W",
    "give:7C",
    "KD",
    "7C",
    "W",
    "-1",
    "99999999999999999999",
    "\nstock = ''\n",
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn records_round_trip(played in any_state(), name in any::<Vec<char>>(), seed: Option<u64>) {
        let (seat, name) = (played.rules().game().seats()[1], String::from_iter(name));
        let mut record = Record::new(played);
        record.players[seat] = Some(name.clone());
        record.sitting = Some(Sitting::new(seat, name, seed));
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }

    #[test]
    fn arbitrary_input_never_panics(bytes: Vec<u8>, pieces in prop::collection::vec(select(PIECES), 0..30)) {
        assert_read_or_refused(&bytes);
        assert_read_or_refused(format!("game = 'alkort-two'\n{}", pieces.concat()).as_bytes());
    }

    #[test]
    fn a_mangled_record_never_panics(
        played in any_state(),
        edits in prop::collection::vec((any::<Index>(), 0..6usize, select(PIECES)), 1..12),
    ) {
        let clean = Record::new(played).to_string().into_bytes();
        let mut mangled = clean.clone();
        for (index, cut, piece) in edits {
            for bytes in [&mut clean.clone(), &mut mangled] {
                let start = index.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + cut), piece.bytes());
                assert_read_or_refused(bytes);
            }
        }
    }
}

#[test]
fn icelandic_ranks_are_read_beside_a_suit_symbol_only() {
    for (written, plain) in [
        ("Á♣", "AC"),
        ("♣á", "AC"),
        ("A\u{301}♠\u{FE0F}", "AS"),
        ("D♦", "QD"),
        ("♥g", "JH"),
        ("give:G♣", "give:JC"),
    ] {
        assert_eq!(written.parse::<alkort_rules::Move>().unwrap().to_string(), plain);
    }
    // With suit letters, DS could as well be a diamond as a drottning.
    for written in ["DS", "GC", "ÁH"] {
        assert!(written.parse::<alkort_rules::Card>().is_err());
    }
}

#[test]
fn a_large_file_that_cannot_be_a_record_is_refused_unparsed() {
    for (start, repeated) in [
        ("x = [", "1,"),
        ("x = [", "'KD',"),
        ("x = [", "[],"),
        ("x = [", "{a.b.c.d.e.f = 1},"),
        ("x = [", "{a = 1},"),
        ("", "[[hand]]\n"),
        ("", "[[hand]]\nmoves = ['', '', '', '']\n"),
    ] {
        let message = error(&format!("game = 'alkort'\n{start}{}", repeated.repeat(100_000)));
        assert!(message.ends_with("more keys and values than a record can have"), "{repeated}: {message}");
    }
    let slip = format!("game = alkort\n{}", "[[hand]]\n".repeat(100_000));
    assert!(error(&slip).starts_with("line 1 is not valid TOML"));
}

#[test]
fn a_long_record_is_read_however_densely_it_is_written() {
    use alkort_rules::{Game, Match, Rules, Shuffler};
    // This match goes on until somebody is Pope, so leaving out the hands that make one keeps it going.
    let mut played = Match::new(Rules::new(Game::Treikort).with("ending", "title").unwrap());
    let mut seeds = 0..;
    while played.hands().len() < 1500 {
        let mut next = played.clone();
        Shuffler::from_seed(seeds.next().unwrap()).deal_next(&mut next).unwrap();
        while let Some(&choice) = next.legal_moves().first() {
            next.play(choice).unwrap();
        }
        if next.current().unwrap().points().unwrap().iter().all(|(_, tricks)| tricks <= 4) {
            played = next;
        }
    }
    let list = |items: Vec<String>| format!("['{}']", items.join("','"));
    let hands = played.hands().map(|hand| {
        let cards = |seat| list(hand.deal().hands()[seat].iter().map(|card| card.to_string()).collect());
        let [north, east, south, _] = alkort_rules::Seat::ALL.map(cards);
        let moves = list(hand.moves().iter().map(ToString::to_string).collect());
        format!("{{dealer='{}',N={north},E={east},S={south},moves={moves}}}", hand.deal().dealer())
    });
    let dense = format!("game='treikort'\nrules.rounds=3\nhand=[{}]", hands.collect::<Vec<_>>().join(","));
    let padded = Record::new(played.clone()).to_string() + &"# A remark. And = [more].\n\n".repeat(20_000);
    for text in [dense, padded] {
        assert!(text.parse::<Record>().unwrap().played == played);
    }
}
