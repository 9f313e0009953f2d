//! The rules of scoring and resting, over seeded evenings in which guests come and go and rounds end early.

use alkort_rules::Game;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::host::{Host, ORGANISER};

const EVENINGS: u64 = 60;
const ROUNDS: usize = 6;
const HANDS: usize = 3;

struct RandomEvening {
    host: Host,
    random: ChaCha8Rng,
    game: Game,
    same_cards: bool,
    /// Those whom the organiser rested in the latest round.
    sent_to_rest: Vec<usize>,
    /// The hands of each of its tables.
    results: Vec<Vec<Value>>,
}

impl RandomEvening {
    /// Calls `check` after each round, with its number.
    fn hold(seed: u64, mut plan: Value, mut check: impl FnMut(&mut RandomEvening, usize)) {
        let (game, same_cards) = (Game::ALL[seed as usize % Game::ALL.len()], plan["same_cards"] == true);
        (plan["game"], plan["rounds"], plan["hands"]) = (json!(game), json!(ROUNDS), json!(HANDS));
        plan["partners"] = json!(["rotate", "stay"][seed as usize % 2]);
        let (host, random) = (Host::new(plan, 0), ChaCha8Rng::seed_from_u64(seed));
        let mut evening =
            RandomEvening { host, random, game, same_cards, sent_to_rest: Vec::new(), results: Vec::new() };
        (0..evening.random.random_range(4..10)).for_each(|_| evening.arrive());
        println!("seed {seed}");
        for round in 1..=ROUNDS {
            evening.come_and_go();
            evening.play(round);
            check(&mut evening, round);
        }
        let before = evening.host.view(ORGANISER);
        evening.host.restart();
        assert_eq!(evening.host.view(ORGANISER), before);
    }

    fn guests(&self) -> Vec<Value> {
        serde_json::from_value(self.host.view("")["guests"].take()).unwrap()
    }

    fn arrive(&mut self) {
        if self.same_cards || self.random.random_bool(0.25) {
            self.host.join(self.guests().len()).unwrap();
        } else {
            self.host.add_guests(1);
        }
    }

    fn come_and_go(&mut self) {
        self.sent_to_rest.clear();
        for (guest, known) in self.guests().iter().enumerate().filter(|(_, known)| known["removed"] == false)
        {
            match self.random.random_range(0..40) {
                0..4 => self.host.organise(
                    json!({"type": "attend", "guest": guest, "present": known["present"] == false}),
                ),
                4 => self.host.organise(json!({"type": "remove", "guest": guest})),
                5..7 => self.arrive(),
                7..9 => {
                    self.host.organise(json!({"type": "rest", "guest": guest, "rests": true}));
                    self.sent_to_rest.push(guest);
                }
                _ => {}
            }
        }
    }

    fn any_hand(&mut self) -> Value {
        let (seats, north) = (self.game.seats(), self.random.random_range(0..=9));
        if self.game.tricks_score() {
            return json!({"tricks": {"N": north, "E": self.random.random_range(0..=9 - north)}});
        }
        let run = Some(north).filter(|&run| self.game.runs_score() && run > 6);
        json!({"winner": seats[self.random.random_range(0..seats.len())], "run": run})
    }

    /// Each table has played any number of hands when the round is ended.
    fn play(&mut self, round: usize) {
        while let Err(code) = self.host.ask(ORGANISER, json!({"type": "start-round", "round": round})) {
            assert!(["too-few-guests", "needs-two-tables"].contains(&code.as_str()), "{code}");
            self.arrive();
        }
        self.host.organise(json!({"type": "end-round", "round": round}));
        self.results.clear();
        for table in 1..=self.host.lineups().len() {
            let hands: Vec<Value> =
                (0..self.random.random_range(0..=HANDS)).map(|_| self.any_hand()).collect();
            self.write(round, table, &hands);
            self.results.push(hands);
        }
    }

    fn write(&mut self, round: usize, table: usize, hands: &[Value]) {
        let revision = self.host.latest_round()["tables"][table - 1]["revision"].as_u64().unwrap();
        self.host.score(ORGANISER, (round, table), revision, json!(hands)).unwrap();
    }

    fn standings(&self) -> Vec<Value> {
        serde_json::from_value(self.host.view("")["standings"].take()).unwrap()
    }

    fn points(&self, guest: usize, round: usize) -> Option<f64> {
        self.host.standing(guest)["by_round"][round - 1].as_f64()
    }
}

fn assert_close(one: f64, other: f64) {
    assert!((one - other).abs() < 1e-9, "{one} is not {other}");
}

#[test]
fn with_the_same_cards_speed_wins_nothing() {
    let (mut totals_checked, mut hands_cut) = (0, 0);
    for seed in 0..EVENINGS / 2 {
        RandomEvening::hold(seed, json!({"same_cards": true}), |evening, round| {
            for seats in evening.host.lineups().iter().filter(|seats| !seats.contains(&None)) {
                let total: f64 =
                    seats.iter().map(|guest| evening.points(guest.unwrap(), round).unwrap()).sum();
                if !evening.game.tricks_score() {
                    assert_close(total, (50 * HANDS * seats.len()) as f64);
                    totals_checked += 1;
                }
            }

            // Taking away the hands that only the fastest table played moves nobody.
            let mut tables: Vec<(usize, Vec<Value>)> = (1..).zip(evening.results.clone()).collect();
            tables.sort_by_key(|(_, hands)| hands.len());
            let [.., (_, second), (fastest, hands)] = &tables[..] else { panic!("a table is alone") };
            let ranking = |evening: &RandomEvening| -> Vec<Value> {
                let row = |row: &Value| json!([row["guest"], row["place"], row["points"], row["rounds_won"]]);
                evening.standings().iter().map(row).collect()
            };
            if !second.is_empty() {
                let before = ranking(evening);
                evening.write(round, *fastest, &hands[..second.len()]);
                assert_eq!(ranking(evening), before);
                hands_cut += hands.len() - second.len();
            }
        });
    }
    assert!(totals_checked > 50 && hands_cut > 20, "{totals_checked}, {hands_cut}");
}

#[test]
fn rests_go_round_and_real_cards_need_no_bot() {
    let mut rests = 0;
    for seed in 0..EVENINGS {
        let (real_tables, mut rested_before) = ([0, 1, 100][seed as usize % 3], Vec::new());
        RandomEvening::hold(seed, json!({"real_tables": real_tables}), |evening, _| {
            let (guests, resting, latest) =
                (evening.guests(), evening.host.resting(), evening.host.latest_round());
            let mut with_real_cards = Vec::new();
            for (seats, table) in evening.host.lineups().iter().zip(latest["tables"].as_array().unwrap()) {
                if table["id"].is_null() {
                    with_real_cards
                        .extend(seats.iter().map(|guest| guest.expect("a bot holds no real cards")));
                } else {
                    assert!(
                        real_tables < 100
                            && seats.iter().flatten().all(|&id| guests[id]["has_phone"] == true)
                    );
                }
            }
            let mut placed: Vec<usize> = evening.host.lineups().concat().into_iter().flatten().collect();
            placed.extend(&resting);
            placed.sort_unstable();
            assert!(placed.into_iter().eq((0..guests.len()).filter(|&id| guests[id]["present"] == true)));

            let (sent, left_over): (Vec<usize>, Vec<usize>) =
                resting.iter().partition(|guest| evening.sent_to_rest.contains(guest));
            assert!(sent.iter().eq(evening.sent_to_rest.iter().filter(|&&id| guests[id]["present"] == true)));
            assert!(left_over.len() < evening.game.seats().len());
            if left_over.iter().any(|guest| rested_before.contains(guest)) {
                let could_rest = |id: &usize| !rested_before.contains(id);
                assert_eq!(with_real_cards.into_iter().find(could_rest), None);
            }
            rests += left_over.len();
            rested_before = resting;
        });
    }
    assert!(rests > 100, "{rests}");
}

#[test]
fn every_hand_counts_a_rest_is_the_exact_average_and_no_hand_ranks_last() {
    let mut fractions = 0;
    for seed in 0..EVENINGS {
        let mut hands_played = [0; 100];
        RandomEvening::hold(seed, json!({"real_tables": seed % 3 * 50}), |evening, round| {
            let mut points = Vec::new();
            for (seats, hands) in evening.host.lineups().iter().zip(&evening.results) {
                for &guest in seats.iter().flatten() {
                    hands_played[guest] += hands.len();
                    points.extend(evening.points(guest, round));
                }
            }
            for guest in evening.host.resting().into_iter().filter(|_| !points.is_empty()) {
                let given = evening.points(guest, round).unwrap();
                assert_close(given, points.iter().sum::<f64>() / points.len() as f64);
                fractions += usize::from(given.fract() > 0.0);
            }
            let rows = evening.standings();
            assert!(
                rows.iter().all(|row| row["hands"] == hands_played[row["guest"].as_u64().unwrap() as usize])
            );
            assert!(rows.is_sorted_by_key(|row| (
                row["hands"] == 0,
                -(row["points"].as_f64().unwrap() * 1e5).round()
            )));
        });
    }
    assert!(fractions > 20, "{fractions}");
}
