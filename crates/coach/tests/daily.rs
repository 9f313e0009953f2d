//! The daily deals and challenges, through the texts that a host keeps.

use std::sync::LazyLock;

use alkort_bots::{Bot, Level};
use alkort_coach::daily::{
    Calendar, Challenge, Comparison, Deals, Fault, GAMES, HANDS, Play, PlayedHand, SEAT,
};
use alkort_rules::{Card, Game, Match, Move, Rules, Shuffler};
use alkort_table::Scene;

const DAY: u32 = 20_819;

/// `choose` is given the legal cards, strongest first. The play is read back from its text after each hand.
fn played_by(mut play: Play, choose: impl Fn(&[Card]) -> Card) -> Play {
    while let Ok(mut hand) = play.next_hand() {
        while let Some(turn) = hand.played.turn() {
            assert!(!play.finish_hand(&hand.played).unwrap());
            let legal = Scene::of(&hand.played.view(Some(turn)).unwrap()).legal;
            let cards: Vec<Card> = legal.iter().filter_map(|choice| choice.card()).collect();
            let choice =
                if turn == SEAT { Move::Play(choose(&cards)) } else { hand.tables_choice().unwrap() };
            hand.played.play(choice).unwrap();
        }
        assert!(play.finish_hand(&hand.played).unwrap());
        play = Play::read(&play.saved().play).unwrap();
    }
    play
}

fn played(deals: Deals, begun: u32, strongest: bool) -> Play {
    played_by(Play::new(deals, begun), |legal| legal[if strongest { 0 } else { legal.len() - 1 }])
}

static ANNA: LazyLock<Play> = LazyLock::new(|| played(Deals::of_day(Game::Alkort, DAY).unwrap(), DAY, true));
static BJARNI: LazyLock<Play> = LazyLock::new(|| played(ANNA.deals.clone(), DAY, false));

fn link(play: &Play, name: &str, answering: Option<&str>) -> String {
    Challenge::of(play, name, answering).unwrap().text()
}

fn compared(play: &Play, name: &str, links: &[String]) -> Comparison {
    Comparison::of_plays(&[play.saved().play], name, links).unwrap()
}

#[test]
fn a_day_has_deals_of_its_own_on_which_play_matters() {
    for game in GAMES {
        let (deals, next) = (Deals::of_day(game, DAY).unwrap(), Deals::of_day(game, DAY + 1).unwrap());
        assert!(deals.seeds.is_sorted_by(|a, b| a < b) && deals.seeds[HANDS - 1] < next.seeds[0]);
        for seed in deals.seeds {
            let score =
                |trial| PlayedHand::of_bot(game, seed, Bot::new(Level::Beginner, trial)).unwrap().score();
            assert!((0..8).map(score).max().unwrap() >= (0..8).map(score).min().unwrap() + 2);
        }
    }
    assert_eq!(Deals::of_day(Game::AlkortTwo, DAY), Err(Fault::DealsUnknown));
}

#[test]
fn a_hand_of_another_deal_is_not_taken_in() {
    let mut play = Play::new(ANNA.deals.clone(), DAY);
    let other = PlayedHand::of_bot(Game::Alkort, ANNA.deals.seeds[1], Bot::new(Level::Regular, 0)).unwrap();
    assert!(play.finish_hand(&other.played).is_err());
    assert_eq!(play.finished_hands(), 0);
}

#[test]
fn of_two_devices_plays_the_better_counts_from_the_earlier_start() {
    let late = [&*ANNA, &*BJARNI].map(|play| {
        let mut late = play.clone();
        late.begun += 3;
        late
    });
    let in_time = Play::new(ANNA.deals.clone(), DAY);
    let best = Play::best(vec![late[0].clone(), in_time, late[1].clone()]).unwrap();
    assert_ne!(ANNA.total(), BJARNI.total());
    assert_eq!((best.total(), best.begun), (ANNA.total().max(BJARNI.total()), DAY));
}

#[test]
fn a_friend_is_hidden_until_all_five_hands_are_played() {
    let links = [link(&ANNA, "Anna", None)];
    let unplayed = Play::new(ANNA.deals.clone(), DAY);
    let early = compared(&unplayed, "", &links);
    assert!(early.columns.len() == 2 && early.columns.iter().all(|column| column.hands.is_empty()));
    assert_eq!(Challenge::of(&unplayed, "", None), Err(Fault::DealsUnfinished));

    let columns = compared(&BJARNI, "Bjarni", &links).columns;
    assert_eq!(columns[2].name.as_deref(), Some("Anna"));
    assert_eq!(columns[2].total, compared(&ANNA, "", &[]).columns[0].total);
    for hand in &columns[2].hands {
        let parting = hand.parting.as_ref().unwrap();
        assert_eq!((parting.trick, parting.seat), (1, SEAT));
    }
}

#[test]
fn lines_do_not_part_at_a_card_that_is_only_of_another_suit() {
    // Both play their weakest card, and choose differently among equals. The bold one plays his best in trick 4.
    let line = |of_equals: fn(&[Card]) -> Option<&Card>, is_bold: bool| {
        let ranking = Rules::new(Game::Alkort).ranking();
        played_by(Play::new(ANNA.deals.clone(), DAY), |legal| {
            let wanted = legal[if is_bold && legal.len() == 8 { 0 } else { legal.len() - 1 }];
            let is_equal = |card: &Card| ranking.strength(*card) == ranking.strength(wanted);
            *of_equals(&legal.iter().copied().filter(is_equal).collect::<Vec<_>>()).unwrap()
        })
    };
    let (own, friends) = (line(<[Card]>::last, false), line(<[Card]>::first, true));
    let columns = compared(&own, "", &[link(&friends, "Anna", None)]).columns;
    let tricks: Vec<usize> = columns[2].hands.iter().map(|hand| hand.parting.unwrap().trick).collect();
    assert_eq!(tricks, [4; HANDS]);
}

#[test]
fn a_result_sent_back_shows_each_player_once() {
    let challenge = link(&ANNA, "Anna", None);
    let result = link(&BJARNI, "Bjarni", Some(&challenge));
    let names = |comparison: Comparison| -> Vec<String> {
        comparison.columns.into_iter().filter_map(|column| column.name).collect()
    };
    let links = [challenge, result.clone(), result.clone()];
    assert_eq!(names(compared(&ANNA, "Anna", &links)), ["Anna", "Bjarni"]);
    assert_eq!(names(Comparison::in_link(&Challenge::read(&result).unwrap()).unwrap()), ["Anna", "Bjarni"]);
}

#[test]
fn ones_own_link_never_makes_one_an_opponent() {
    let challenge = link(&ANNA, "Anna", None);
    let answer = link(&BJARNI, "Bjarni", Some(&challenge));
    assert_eq!(compared(&ANNA, "Anna María", std::slice::from_ref(&challenge)).columns.len(), 2);
    assert_eq!(
        compared(&BJARNI, "B", &[answer]).columns[2..].iter().map(|it| it.total).collect::<Vec<_>>(),
        [ANNA.total()]
    );

    // She has played the set on two devices, and the link is of the worse play.
    let plays = [ANNA.saved().play, BJARNI.saved().play];
    let links = [challenge.clone(), link(&BJARNI, "Anna", None)];
    assert_eq!(Comparison::of_plays(&plays, "Anna", &links).unwrap().columns.len(), 2);

    let elsewhere = Comparison::in_link(&Challenge::read(&challenge).unwrap()).unwrap();
    let totals = |comparison: Comparison| comparison.columns.iter().map(|it| it.total).collect::<Vec<_>>();
    assert_eq!(totals(elsewhere), totals(compared(&ANNA, "Anna", &[])));
}

#[test]
fn a_class_is_ranked_with_shared_places_and_namesakes_told_apart() {
    let challenge = link(&ANNA, "Anna", None);
    let answer = |play, name| link(play, name, Some(&challenge));
    let jon = answer(&BJARNI, "Jón");
    let links = [jon.clone(), answer(&ANNA, "Jón"), answer(&BJARNI, "Gunna"), jon.replace('-', "")];
    let columns = compared(&ANNA, "Anna", &links).columns;
    let names: Vec<&str> = columns[2..].iter().flat_map(|column| column.name.as_deref()).collect();
    assert_eq!(names, ["Jón", "Jón 2", "Gunna"]);
    assert_eq!(columns[2].links, [jon, links[3].clone()]);
    assert_eq!((columns[0].place, columns[2].place), (columns[3].place, columns[4].place));
    assert_eq!(columns[0].place < columns[2].place, ANNA.total() > BJARNI.total());
    assert_eq!(columns.iter().map(|column| column.place).min(), Some(1));
}

#[test]
fn the_longest_link_leaves_room_for_an_address() {
    let name = "🂡".repeat(60);
    let result = link(&BJARNI, &name, Some(&link(&ANNA, &name, None)));
    assert_eq!(result.replace('-', "").len(), 819);
    assert_eq!(result.split('-').map(str::len).max(), Some(64));
    assert_eq!(Challenge::read(&result).unwrap().sender.name, "🂡".repeat(40));
}

#[test]
fn every_cut_and_every_changed_letter_is_refused() {
    let text = link(&ANNA, "Þóra\u{1f}", None);
    assert_eq!(Challenge::read(&text).unwrap().sender.name, "Þóra");
    for place in 0..text.len() {
        assert_eq!(Challenge::read(&text[..place]), Err(Fault::ChallengeCut));
        for other in ["A", "z", "7", "þ"].into_iter().filter(|&other| other != &text[place..=place]) {
            let fault = Challenge::read(&[&text[..place], other, &text[place + 1..]].concat()).unwrap_err();
            // The first two letters are the length, and a greater one looks like a cut.
            assert!(fault == Fault::ChallengeAltered || place < 2 && fault == Fault::ChallengeCut);
        }
    }
}

#[test]
fn a_link_from_other_bots_opens_and_says_so() {
    let mut challenge = Challenge::of(&ANNA, "Anna", None).unwrap();
    assert!(!challenge.offer(DAY).unwrap().bots_changed);

    let mut other = Match::new(Rules::new(Game::Alkort));
    Shuffler::from_seed(ANNA.deals.seeds[0].into()).deal_next(&mut other).unwrap();
    challenge.sender.cards[0].clear();
    while let Some(&choice) = other.legal_moves().first() {
        other.play(choice).unwrap();
        challenge.sender.cards[0].extend(choice.card());
    }
    assert!(Challenge::read(&challenge.text()).unwrap().offer(DAY).unwrap().bots_changed);
    assert!(compared(&BJARNI, "", &[challenge.text()]).columns[2].bots_changed);

    challenge.sender.cards[0].pop();
    assert_eq!(challenge.offer(DAY).unwrap_err(), Fault::ChallengeAltered);
}

#[test]
fn a_streak_counts_days_in_a_row_that_were_begun_in_time() {
    let finished = |day, begun| {
        let mut play = ANNA.clone();
        (play.deals.day, play.begun) = (Some(day), begun);
        play.saved().play
    };
    let unfinished = Play::new(Deals { day: Some(14), ..ANNA.deals.clone() }, 14).saved().play;
    let texts =
        [finished(10, 10), finished(11, 13), finished(12, 11), finished(13, 13), unfinished, "?".into()];
    let streaks = [10, 11, 12, 13, 14, 15].map(|today| Calendar::of(&texts, today).streak);
    assert_eq!(streaks, [1, 1, 1, 2, 2, 0]);
    assert_eq!(Calendar::of(&texts, 15).sets.len(), 5);
}
