use std::str::FromStr;

use toml::{Table, Value};

use super::{FORMAT, FileError, MAX_RECORD_BYTES, Record, RecordError, RecordFault, Sitting, shape};
use crate::text::excerpt;
use crate::{BySeat, Card, Deal, DealError, Game, Match, Move, Rules, Seat};

impl Record {
    /// Reads a file's contents: UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        check_size(bytes.len())?;
        match encoding_rs::UTF_8.decode(bytes) {
            (text, _, false) => text.parse(),
            (_, _, true) => Err(FileError::NotText.into()),
        }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        check_size(text.len())?;
        let file = parse_toml(text)?;
        // A newer format may have keys that this one does not, so it is the better thing to report.
        check_format(&file)?;
        check_keys(&file, &["format", "game", "rules", "players", "play", "hand"], &[])?;

        let game: Game = required_text(&file, "game", "game = \"alkort\"")?.parse()?;
        let mut record = Record::new(Match::new(read_rules(game, &file)?));
        record.players = read_players(game, &file)?;
        record.sitting = table(&file, "play")?.map(|play| read_sitting(game, play)).transpose()?;

        let wrong_hands = || wrong_form("hand", "[[hand]], with double brackets");
        let hands = file
            .get("hand")
            .map_or(Ok(&[][..]), |hands| hands.as_array().map(Vec::as_slice).ok_or_else(wrong_hands))?;
        for (index, hand) in hands.iter().enumerate() {
            let at = |move_number, fault| RecordError { hand: Some(index + 1), move_number, fault };
            let hand = hand.as_table().ok_or_else(wrong_hands)?;
            let moves = start_hand(&mut record.played, hand).map_err(|fault| at(None, fault))?;
            for (index, written) in words(&moves).enumerate() {
                play(&mut record.played, written).map_err(|fault| at(Some(index + 1), fault))?;
            }
        }
        Ok(record)
    }
}

fn check_size(bytes: usize) -> Result<(), FileError> {
    if bytes > MAX_RECORD_BYTES {
        Err(FileError::TooLarge { mebibytes: MAX_RECORD_BYTES >> 20 })
    } else {
        Ok(())
    }
}

fn parse_toml(text: &str) -> Result<Table, FileError> {
    let Some(excess) = shape::first_excess(text) else {
        return text.parse().map_err(|error| syntax_error(text, &error));
    };
    // An earlier slip, such as a missing quote, may be the real cause. An error at the cut comes of cutting.
    Err(match text[..excess.end()].parse::<Table>() {
        Err(error) if error.span().is_some_and(|span| span.end < excess.start()) => {
            syntax_error(text, &error)
        }
        _ => FileError::TooManyItems { line: line_index(text, excess.start()) + 1 },
    })
}

fn line_index(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn syntax_error(text: &str, error: &toml::de::Error) -> FileError {
    let index = line_index(text, error.span().map_or(0, |span| span.start));
    let line = text.lines().nth(index).unwrap_or_default();
    // Phones and web pages put these in by themselves, and TOML's own message does not name them.
    if line.contains(['“', '”', '„', '‘', '’']) {
        return FileError::CurlyQuotes { line: index + 1 };
    }
    let cause = if line.contains('\u{A0}') {
        "it has a no-break space; type an ordinary one"
    } else {
        error.message()
    };
    let detail =
        cause.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).take(200).collect();
    FileError::Syntax { line: index + 1, detail }
}

fn check_format(file: &Table) -> Result<(), FileError> {
    match file.get("format").map(|format| setting(format).parse()) {
        None | Some(Ok(1..=FORMAT)) => Ok(()),
        Some(Ok(format)) if format > FORMAT => Err(FileError::NewerFormat { format, known: FORMAT }),
        Some(_) => Err(wrong_form("format", "format = 1")),
    }
}

fn check_keys(table: &Table, names: &[&str], seats: &[Seat]) -> Result<(), FileError> {
    let known = |key: &str| names.contains(&key) || key.parse().is_ok_and(|seat| seats.contains(&seat));
    let Some(key) = table.keys().find(|key| !known(key)) else { return Ok(()) };
    let allowed: Vec<String> =
        names.iter().map(|&name| name.to_owned()).chain(seats.iter().map(Seat::to_string)).collect();
    Err(FileError::UnknownKey { key: excerpt(key), allowed: allowed.join(", ") })
}

fn wrong_form(key: &str, example: &str) -> FileError {
    FileError::WrongForm { key: excerpt(key), example: example.to_owned() }
}

fn table<'a>(file: &'a Table, key: &str) -> Result<Option<&'a Table>, FileError> {
    file.get(key)
        .map(|value| value.as_table().ok_or_else(|| wrong_form(key, &format!("[{key}]"))))
        .transpose()
}

fn text<'a>(table: &'a Table, key: &str, example: &str) -> Result<Option<&'a str>, FileError> {
    table.get(key).map(|value| value.as_str().ok_or_else(|| wrong_form(key, example))).transpose()
}

fn required_text<'a>(table: &'a Table, key: &str, example: &str) -> Result<&'a str, FileError> {
    text(table, key, example)?.ok_or_else(|| FileError::MissingKey { key: key.to_owned() })
}

/// A number or a word, whether or not it is in quotes.
fn setting(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Cards or moves, written as one string or as an array of strings.
fn list(key: &str, value: &Value) -> Result<String, FileError> {
    let parts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let parts: Option<Vec<&str>> = parts.iter().map(Value::as_str).collect();
    parts
        .map(|parts| parts.join(" "))
        .ok_or_else(|| wrong_form(key, &format!("{} = \"KD 2H 7C\"", excerpt(key))))
}

/// Splits at white space and commas, but keeps `take: E` together.
fn words(list: &str) -> impl Iterator<Item = &str> {
    let mut after_colon = false;
    let separates = move |letter: char| {
        let space = letter.is_whitespace();
        after_colon = letter == ':' || (after_colon && space);
        letter == ',' || (space && !after_colon)
    };
    list.split(separates).filter(|word| !word.is_empty())
}

fn cards(key: &str, value: &Value) -> Result<Vec<Card>, RecordFault> {
    Ok(words(&list(key, value)?).map(str::parse).collect::<Result<_, _>>()?)
}

/// The entries whose keys are seats.
fn by_seat(table: &Table) -> Result<BySeat<Option<(&str, &Value)>>, FileError> {
    let mut entries = BySeat([None; 4]);
    for (key, value) in table {
        let Ok(seat) = key.parse::<Seat>() else { continue };
        if entries[seat].replace((key.as_str(), value)).is_some() {
            return Err(FileError::SeatTwice { seat });
        }
    }
    Ok(entries)
}

fn read_rules(game: Game, file: &Table) -> Result<Rules, RecordFault> {
    let mut house_rules = table(file, "rules")?.into_iter().flatten();
    Ok(house_rules
        .try_fold(Rules::as_stored(game), |rules, (key, value)| rules.with(key, &setting(value)))?)
}

fn read_players(game: Game, file: &Table) -> Result<BySeat<Option<String>>, FileError> {
    let mut names = BySeat::default();
    let Some(players) = table(file, "players")? else { return Ok(names) };
    check_keys(players, &[], game.seats())?;
    let entries = by_seat(players)?;
    for seat in Seat::ALL {
        let Some((key, _)) = entries[seat] else { continue };
        names[seat] = text(players, key, "N = \"Þóra\"")?.map(str::to_owned);
    }
    Ok(names)
}

fn read_sitting(game: Game, play: &Table) -> Result<Sitting, RecordFault> {
    check_keys(play, &["seat", "bots", "partner", "seed"], &[])?;
    let mut seats: Vec<Seat> = Vec::new();
    for written in words(required_text(play, "seat", "seat = \"S\"")?) {
        let seat = written.parse()?;
        if !game.seats().contains(&seat) {
            return Err(DealError::NoSuchSeat { seat }.into());
        }
        if seats.contains(&seat) {
            return Err(FileError::SeatTwice { seat }.into());
        }
        seats.push(seat);
    }
    let (&seat, other_seats) = seats.split_first().ok_or_else(|| wrong_form("seat", "seat = \"S\""))?;
    let bots = required_text(play, "bots", "bots = \"regular\"")?.to_owned();
    let partner = text(play, "partner", "partner = \"expert\"")?.map(str::to_owned);
    let seed =
        play.get("seed").map(|seed| setting(seed).parse().map_err(|_| wrong_form("seed", "seed = \"7\"")));
    Ok(Sitting { seat, other_seats: other_seats.to_vec(), bots, partner, seed: seed.transpose()? })
}

/// Deals the hand, and returns its moves as written.
fn start_hand(played: &mut Match, hand: &Table) -> Result<String, RecordFault> {
    let game = played.rules().game();
    played.check_between_hands()?;
    let names: &[&str] =
        if game.stock_size() > 0 { &["dealer", "stock", "moves"] } else { &["dealer", "moves"] };
    check_keys(hand, names, game.seats())?;

    let dealer = text(hand, "dealer", "dealer = \"N\"")?.map(str::parse).transpose()?;
    let dealer =
        dealer.or(played.next_dealer()).ok_or_else(|| FileError::MissingKey { key: "dealer".to_owned() })?;
    let entries = by_seat(hand)?;
    let mut hands: BySeat<Vec<Card>> = BySeat::default();
    for seat in Seat::ALL {
        let Some((key, value)) = entries[seat] else { continue };
        hands[seat] = cards(key, value)?;
    }
    let stock =
        hand.get("stock").map(|stock| cards("stock", stock)).transpose()?.filter(|stock| !stock.is_empty());
    played.start_hand(Deal::new(game, dealer, &hands, stock.as_deref())?)?;
    Ok(hand.get("moves").map(|moves| list("moves", moves)).transpose()?.unwrap_or_default())
}

fn play(played: &mut Match, written: &str) -> Result<(), RecordFault> {
    Ok(played.play(written.parse::<Move>()?)?)
}
