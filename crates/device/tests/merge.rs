//! Adding one device's export to another only adds, in any order and however often.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use alkort_bots::{Bot, Level};
use alkort_coach::daily::{Calendar, Deals, Play, PlayedHand};
use alkort_device::kept::{Kept, KeptMatch, OWNER, packed};
use alkort_device::{HostInputs, HostedTable, ToStore};
use alkort_rules::Game;
use alkort_table::{Entry, Request};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const DAY: u32 = 20_819;

fn inputs(now: i64) -> HostInputs<'static> {
    HostInputs { now, deal_key: [7; 32], bot_seed: 0, report_progress: &|_| () }
}

/// A match in which the owner plays the legal card at each of these places in turn.
fn log_of(choices: &[usize]) -> Vec<Entry> {
    let seats = json!({"N": "human", "E": "regular", "S": "regular"});
    let new = serde_json::from_value(json!({"game": "treikort", "name": "Þóra", "seats": seats})).unwrap();
    let mut log = vec![ToStore::of_new_table(&new, &inputs(0)).unwrap().entry];
    let mut hosted = HostedTable::load("", &log).unwrap();
    let mut choices = choices.iter();
    loop {
        let now = inputs(log.len() as i64);
        let decided = hosted.decide_for_bot(&now).unwrap().or_else(|| {
            let legal = hosted.table.played.legal_moves();
            let request = Request::Move { version: hosted.table.version, choice: legal[*choices.next()?] };
            hosted.decide(Some(OWNER), &request, &now).unwrap()
        });
        let Some(ToStore { entry, .. }) = decided else { return log };
        hosted.apply(std::slice::from_ref(&entry), &[]).unwrap();
        log.push(entry);
    }
}

/// One day's deals, played by two different players, after each of their hands.
static PLAYS: LazyLock<Vec<Play>> = LazyLock::new(|| {
    let deals = Deals::of_day(Game::Treikort, DAY).unwrap();
    let mut plays = Vec::new();
    for level in [Level::Random, Level::Regular] {
        let mut play = Play::new(deals.clone(), DAY);
        for seed in deals.seeds {
            play.finish_hand(&PlayedHand::of_bot(deals.game, seed, Bot::new(level, 1)).unwrap().played)
                .unwrap();
            plays.push(play.clone());
        }
    }
    plays
});

/// Few ids and few values, so that two devices often have something in common.
fn some<Item: std::fmt::Debug>(
    item: impl Strategy<Value = Item>,
) -> impl Strategy<Value = BTreeMap<String, Item>> {
    prop::collection::btree_map("[ab]", item, 0..=2)
}

fn texts(pattern: &'static str) -> impl Strategy<Value = BTreeSet<String>> {
    prop::collection::btree_set(pattern, 1..=2)
}

/// A path through a tree of edits. Two pads or matches share the beginning of theirs.
fn history() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..2usize, 0..=3)
}

fn pad(id: &str, edits: &[usize]) -> Value {
    let first = if id == "a" { 1_000 } else { 2_000 };
    let times =
        (0..=edits.len()).map(|count| first + edits[..count].iter().fold(1, |time, edit| 2 * time + edit));
    let hands: Vec<Value> = edits.iter().map(|&edit| json!({"winner": (["N", "E"][edit])})).collect();
    json!({"rules": {"game": "alkort"}, "first_dealer": "N", "hands": hands, "names": {}, "at": first,
        "changes": times.collect::<Vec<_>>()})
}

fn judged_hand() -> impl Strategy<Value = Value> {
    let drill =
        (0..3, prop::option::of(0..3)).prop_map(|(streak, due)| json!({"streak": streak, "due": due}));
    (0..3, 0..3, prop::collection::btree_map("[12]", drill, 0..=2)).prop_map(|(choices, at, drills)| {
        let judged = json!({"choices": choices, "loss": 0.5, "worth": 3.0, "result": 2.0, "mistakes": []});
        json!({"game": "treikort", "at": at, "judged": judged, "cards": null, "drills": drills})
    })
}

fn evening() -> impl Strategy<Value = Value> {
    (texts("[xyz]"), prop::option::of(0..3)).prop_map(
        |(tokens, at)| json!({"tokens": tokens, "joined": at.map(|at| json!({"at": at, "title": "Kvöld"}))}),
    )
}

fn deal_set() -> impl Strategy<Value = Value> {
    (0..PLAYS.len(), 0..2u32, texts("[lm]")).prop_map(|(index, late, links)| {
        let mut play = PLAYS[index].clone();
        play.begun += late;
        json!({"plays": [play.saved().play], "links": links})
    })
}

fn device() -> impl Strategy<Value = Kept> {
    let help = (prop::option::of(1..4), texts("1\\.[123]"))
        .prop_map(|(from, tricks)| json!({"known_from": from, "tricks": tricks}));
    let tables = (some(history()), some((texts("[xyz]"), 0..3u64)), some(texts("[xyz]")));
    let rest =
        (some(evening()), some(history()), prop::option::of(deal_set()), some(judged_hand()), some(help));
    (tables, rest, some(Just(true))).prop_map(
        |((logs, seats, visits), (evenings, pads, set, hands, help), done)| {
            let logs: BTreeMap<_, _> =
                logs.iter().map(|(id, choices)| (format!("solo-{id}"), log_of(choices))).collect();
            let heard = |version| {
                let mut listed = KeptMatch::of_log(&log_of(&[]));
                listed.summary.iter_mut().for_each(|it| (it.version, it.your_turn) = (version, false));
                listed
            };
            let mut matches: BTreeMap<_, _> =
                seats.iter().map(|(id, (_, version))| (id.clone(), heard(*version))).collect();
            matches.extend(logs.iter().map(|(id, log)| (id.clone(), KeptMatch::of_log(log))));
            serde_json::from_value(json!({
                "logs": logs, "matches": matches, "visits": visits, "evenings": evenings, "hands": hands,
                "seats": seats.iter().map(|(id, (tokens, _))| (id, tokens)).collect::<BTreeMap<_, _>>(),
                "pads": pads.iter().map(|(id, edits)| (id, pad(id, edits))).collect::<BTreeMap<_, _>>(),
                "deal_sets": set.into_iter().map(|set| ("day", set)).collect::<BTreeMap<_, _>>(),
                "earlier_help": help, "lessons": done, "puzzles": done,
            }))
            .unwrap()
        },
    )
}

/// As a host does it: each item that has changed replaces the stored one.
fn with(ours: &Kept, theirs: &Kept) -> Kept {
    let (mut all, added) = (json!(ours), json!(ours.additions_from(theirs.clone()).unwrap()));
    for (kind, items) in added.as_object().unwrap() {
        all[kind].as_object_mut().unwrap().extend(items.as_object().unwrap().clone());
    }
    serde_json::from_value(all).unwrap()
}

fn changes_of(log: &[Entry]) -> String {
    packed(log).unwrap().changes.trim_end_matches(']').to_owned()
}

/// All but the names of copies, how a log's changes are grouped, and the order of lists.
fn content(kept: &Kept) -> Value {
    let mut kept = kept.clone();
    let root = |id: &String| id.split('_').next().unwrap().to_owned();
    let logs = std::mem::take(&mut kept.logs);
    let listed = |id| json!(kept.matches[id].summary).to_string();
    let mut matches: Vec<_> = logs.iter().map(|(id, log)| (root(id), changes_of(log), listed(id))).collect();
    let mut pads: Vec<_> =
        std::mem::take(&mut kept.pads).values().map(|pad| json!(pad).to_string()).collect();
    matches.sort();
    pads.sort();
    kept.matches.retain(|id, _| !logs.contains_key(id));
    let tokens = kept.evenings.values_mut().map(|evening| &mut evening.tokens);
    let texts = kept.deal_sets.values_mut().flat_map(|set| [&mut set.plays, &mut set.links]);
    kept.seats
        .values_mut()
        .chain(kept.visits.values_mut())
        .chain(tokens)
        .chain(texts)
        .for_each(|list| list.sort());
    json!([kept, matches, pads])
}

fn assert_nothing_is_less(before: &Kept, after: &Kept) {
    for (id, log) in &before.logs {
        let copies = after.logs.iter().filter(|(copy, _)| copy.starts_with(id.as_str()));
        assert_eq!(
            copies.filter(|(_, copy)| changes_of(copy).starts_with(&changes_of(log))).take(1).count(),
            1
        );
    }
    for (id, tokens) in &before.seats {
        assert!(tokens.iter().all(|token| after.seats[id].contains(token)));
        let version = |kept: &Kept| kept.matches[id].summary.as_ref().unwrap().version;
        assert!(version(after) >= version(before));
    }
    for (id, evening) in &before.evenings {
        assert!(evening.tokens.iter().all(|token| after.evenings[id].tokens.contains(token)));
        assert!(after.evenings[id].joined >= evening.joined);
    }
    for pad in before.pads.values() {
        assert!(after.pads.values().any(|copy| copy.at == pad.at && copy.hands.starts_with(&pad.hands)));
    }
    for (id, set) in &before.deal_sets {
        let earned = |plays: &[String]| {
            let best = Play::best_of(plays).unwrap();
            (Calendar::of(plays, DAY).streak, (best.finished_hands(), best.total()))
        };
        let (had, has) = (earned(&set.plays), earned(&after.deal_sets[id].plays));
        assert!(has.0 >= had.0 && has.1 >= had.1);
        assert!(set.links.iter().all(|link| after.deal_sets[id].links.contains(link)));
    }
    for (id, hand) in &before.hands {
        assert!(after.hands[id].judged.choices >= hand.judged.choices);
        for (number, had) in &hand.drills {
            let has = after.hands[id].drills[number];
            assert!(has.due.is_none() || (had.due.is_some() && has.streak >= had.streak));
        }
    }
    assert!(
        before.earlier_help.iter().all(|(id, help)| after.earlier_help[id].tricks.is_superset(&help.tricks))
    );
    assert!(
        before.lessons.keys().all(|id| after.lessons[id])
            && before.puzzles.keys().all(|id| after.puzzles[id])
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_order_makes_no_difference(a in device(), b in device(), c in device()) {
        let expected = content(&with(&with(&a, &b), &c));
        prop_assert_eq!(&content(&with(&with(&c, &a), &b)), &expected);
        prop_assert_eq!(&content(&with(&b, &with(&c, &a))), &expected);
    }

    #[test]
    fn repeating_adds_nothing(a in device(), b in device()) {
        let both = with(&a, &b);
        for again in [&a, &b, &both, &with(&b, &a)] {
            prop_assert_eq!(both.additions_from(again.clone()).unwrap(), Kept::default());
        }
    }

    #[test]
    fn neither_device_loses_anything(ours in device(), theirs in device()) {
        let both = with(&ours, &theirs);
        assert_nothing_is_less(&ours, &both);
        assert_nothing_is_less(&theirs, &both);
        // The device goes on as whoever it was, and its open tabs go on from the same entries.
        prop_assert!(ours.seats.iter().all(|(id, tokens)| both.seats[id].starts_with(tokens)));
        prop_assert!(ours.evenings.iter().all(|(id, it)| both.evenings[id].tokens.starts_with(&it.tokens)));
        prop_assert!(ours.logs.iter().all(|(id, log)| both.logs[id].starts_with(log)));
    }
}

fn having(log: Vec<Entry>) -> Kept {
    Kept { logs: [("solo-a".to_owned(), log)].into(), ..Kept::default() }
}

fn with_a_bad_card(mut log: Vec<Entry>) -> Vec<Entry> {
    log[5].changes = r#"[{"type":"moved","move":"QX"}]"#.to_owned();
    log
}

#[test]
fn a_match_that_cannot_be_replayed_is_refused_by_name() {
    let refusal =
        having(log_of(&[0])).additions_from(having(with_a_bad_card(log_of(&[0, 0, 0])))).unwrap_err();
    assert_eq!(
        (refusal.code.to_string(), &refusal.args["part"]),
        ("backup-damaged".into(), &json!("logs.solo-a"))
    );
}

#[test]
fn a_good_file_mends_a_damaged_match_and_a_damaged_match_can_be_exported() {
    let (good, damaged) = (log_of(&[0, 0, 0]), with_a_bad_card(log_of(&[0, 0, 0])));
    assert!(KeptMatch::of_log(&damaged).damaged);
    let mended = with(&having(damaged.clone()), &having(good.clone()));
    assert_eq!((mended.logs.len(), changes_of(&mended.logs["solo-a"])), (1, changes_of(&good)));
    assert!(!mended.matches["solo-a"].damaged);

    let exported = having(vec![packed(&damaged).unwrap()]);
    assert_eq!(changes_of(&with(&Kept::default(), &exported).logs["solo-a"]), changes_of(&good[..5]));
}

#[test]
fn another_devices_word_for_whose_turn_it_is_is_not_taken() {
    let heard = KeptMatch::of_log(&log_of(&[]));
    assert!(heard.summary.as_ref().unwrap().your_turn);
    let seats = [("abc".to_owned(), vec!["token".to_owned()])].into();
    let theirs = Kept { matches: [("abc".to_owned(), heard)].into(), seats, ..Kept::default() };
    assert!(!with(&Kept::default(), &theirs).matches["abc"].summary.as_ref().unwrap().your_turn);
}
