//! `cargo test -p alkort-evening seating -- --nocapture` prints how often people meet.

use std::collections::BTreeMap;

use serde_json::json;

use crate::host::Host;

/// How often each two guests have been partners, and opponents.
#[derive(Default)]
struct Meetings(BTreeMap<(usize, usize), (usize, usize)>);

impl Meetings {
    fn of_evening(game: &str, guests: usize, rounds: usize) -> Meetings {
        let mut host = Host::new(json!({"game": game, "rounds": rounds, "hands": 3}), guests);
        let mut meetings = Meetings::default();
        for round in 1..=rounds {
            let lineups = host.seat_only(round);
            let mut seated: Vec<usize> = lineups.iter().flatten().flatten().copied().collect();
            seated.sort_unstable();
            assert!(seated.into_iter().eq(0..guests), "everyone has one seat");
            lineups.iter().for_each(|seats| meetings.add(seats));
        }
        meetings
    }

    fn add(&mut self, seats: &[Option<usize>]) {
        for second in 0..seats.len() {
            for first in 0..second {
                let Some((one, other)) = seats[first].zip(seats[second]) else { continue };
                let (partners, opponents) = self.0.entry((one.min(other), one.max(other))).or_default();
                *if seats.len() == 4 && second - first == 2 { partners } else { opponents } += 1;
            }
        }
    }

    /// The meetings beyond each two guests' first, of those that `count` counts.
    fn repeats(&self, count: impl Fn(usize, usize) -> usize) -> usize {
        self.0.values().map(|&(partners, opponents)| count(partners, opponents).saturating_sub(1)).sum()
    }
}

#[test]
fn a_full_evening_of_8_12_or_16_is_a_perfect_whist_tournament() {
    for guests in [8, 12, 16] {
        let meetings = Meetings::of_evening("alkort", guests, guests - 1);
        assert_eq!(meetings.0.len(), guests * (guests - 1) / 2);
        assert!(meetings.0.values().all(|&met| met == (1, 2)), "{guests} guests");
    }
}

#[test]
fn sixteen_play_five_rounds_without_meeting_twice() {
    assert_eq!(Meetings::of_evening("alkort", 16, 5).repeats(|partners, opponents| partners + opponents), 0);
}

#[test]
fn shorter_evenings_repeat_no_partner_and_few_opponents() {
    for guests in [8, 12, 16] {
        for rounds in 1..guests - 1 {
            let meetings = Meetings::of_evening("alkort", guests, rounds);
            // Each round makes twice as many pairs of opponents as there are tables' partnerships.
            let fewest = (guests * rounds).saturating_sub(guests * (guests - 1) / 2);
            let repeats = meetings.repeats(|_, opponents| opponents);
            println!(
                "{guests} guests, {rounds} rounds: {repeats} repeated opponents; no schedule has under {fewest}"
            );
            assert_eq!(meetings.repeats(|partners, _| partners), 0);
            assert!(meetings.0.values().all(|&(_, opponents)| opponents <= 2));
            assert!(repeats <= fewest + 7);
        }
    }
}

#[test]
fn larger_evenings_and_other_games_seldom_repeat() {
    for (game, guests, rounds, most) in
        [("alkort", 24, 6, 10), ("alkort", 200, 8, 0), ("treikort", 9, 4, 0), ("alkort-two", 10, 5, 0)]
    {
        let meetings = Meetings::of_evening(game, guests, rounds);
        let repeats = meetings.repeats(|partners, opponents| partners + opponents);
        println!("{game}, {guests} guests, {rounds} rounds: {repeats} meetings are not the first");
        assert!(repeats <= most && meetings.repeats(|partners, _| partners) == 0);
    }
}

#[test]
fn bots_are_spread_over_the_tables_and_shared_out() {
    for guests in [5, 7, 9, 10, 11, 13, 22] {
        let mut host = Host::new(json!({"game": "alkort", "rounds": 7, "hands": 1}), guests);
        let mut bot_partners = vec![0; guests];
        for round in 1..=7 {
            let lineups = host.seat_only(round);
            for seats in &lineups {
                let bots = (4 * lineups.len() - guests).div_ceil(lineups.len());
                assert!(seats.iter().filter(|seat| seat.is_none()).count() <= bots);
                for seat in (0..4).filter(|seat| seats[(seat + 2) % 4].is_none()) {
                    seats[seat].inspect(|&guest| bot_partners[guest] += 1);
                }
            }
        }
        let spread = bot_partners.iter().max().unwrap() - bot_partners.iter().min().unwrap();
        assert!(spread <= 1, "{guests} guests had bots as partners {bot_partners:?} times");
    }
}

#[test]
fn partners_who_stay_meet_every_other_pair() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 3, "hands": 1, "partners": "stay"}), 7);
    host.organise(json!({"type": "pair", "guest": 0, "partner": 5}));
    let mut meetings = Meetings::default();
    (1..=3).flat_map(|round| host.seat_only(round)).for_each(|seats| meetings.add(&seats));
    for (two, met) in meetings.0 {
        assert_eq!(met, if [(0, 5), (1, 2), (3, 4)].contains(&two) { (3, 0) } else { (0, 1) }, "{two:?}");
    }
}

#[test]
fn guests_without_phones_get_real_cards_and_take_turns_to_rest() {
    for partners in ["rotate", "stay"] {
        for (with_phones, without) in [(0, 6), (1, 4), (6, 1), (5, 5), (2, 9)] {
            let plan = json!({"game": "alkort", "rounds": 3, "hands": 1, "partners": partners});
            let mut host = Host::new(plan, with_phones);
            host.add_guests(without);
            let mut rested = Vec::new();
            for round in 1..=3 {
                let (lineups, latest) = (host.seat_only(round), host.latest_round());
                for (seats, table) in lineups.iter().zip(latest["tables"].as_array().unwrap()) {
                    let fits = |seat: &Option<usize>| match seat {
                        Some(guest) => table["id"].is_null() || *guest < with_phones,
                        None => table["id"].is_string(),
                    };
                    assert!(seats.iter().all(fits), "{table}");
                }
                let resting = latest["resting"].as_array().unwrap();
                assert_eq!(lineups.iter().flatten().flatten().count() + resting.len(), with_phones + without);
                assert!(resting.len() < 4);
                rested.extend(resting.iter().map(|guest| guest.as_u64().unwrap()));
            }
            if (with_phones, without) == (0, 6) {
                rested.sort_unstable();
                assert_eq!(rested, [0, 1, 2, 3, 4, 5]);
            }
        }
    }
}

#[test]
fn all_real_cards_means_no_bots_and_the_only_phone_rests_like_the_others() {
    let mut host = Host::new(json!({"game": "treikort", "rounds": 10, "hands": 3, "real_tables": 100}), 1);
    host.add_guests(9);
    let mut rested = Vec::new();
    for round in 1..=10 {
        assert_eq!(host.seat_only(round).len(), 3);
        assert_eq!(host.evening.table_ids().count(), 0);
        rested.extend(host.resting());
    }
    assert_eq!(rested, Vec::from_iter(0..10));
}

#[test]
fn five_whose_partners_stay_rest_in_turn() {
    let mut host = Host::new(json!({"game": "alkort", "rounds": 5, "hands": 1, "partners": "stay"}), 0);
    host.add_guests(5);
    let mut rested = Vec::new();
    for round in 1..=5 {
        host.seat_only(round);
        rested.extend(host.resting());
    }
    assert_eq!(rested, [0, 1, 2, 3, 4]);
}
