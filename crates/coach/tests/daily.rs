//! The daily deals and challenges, through the texts that a host keeps.

use std::sync::LazyLock;

use alkort_bots::{Bot, Level};
use alkort_coach::daily::{Calendar, Challenge, Comparison, Deals, Fault, GAMES, HANDS, Line, Play, SEAT};
use alkort_rules::{Card, Game, IllegalMove, Match, Move, Rules, Shuffler};

const DAY: u32 = 20_819;

/// Plays the strongest or the weakest card throughout, and reads the play back from its text at each turn.
fn played(deals: Deals, begun: u32, strongest: bool) -> Play {
    let (mut play, mut choice) = (Play::new(deals, begun), None);
    while let Some(turn) = play.advance(choice).unwrap() {
        assert!(turn.frames.iter().all(|frame| frame.cards.is_empty() && frame.scene.seat == Some(SEAT)));
        let legal = &turn.frames.last().unwrap().scene.legal;
        choice = if strongest { legal.first() } else { legal.last() }.copied();
        play = Play::read(&turn.saved.play).unwrap();
    }
    play
}

static ANNA: LazyLock<Play> = LazyLock::new(|| played(Deals::of_day(Game::Alkort, DAY).unwrap(), DAY, true));
static BJARNI: LazyLock<Play> = LazyLock::new(|| played(ANNA.deals.clone(), DAY, false));

fn link(play: &Play, name: &str, answering: Option<&str>) -> String {
    Challenge::of(play, name, answering).unwrap().text()
}

#[test]
fn a_day_has_deals_of_its_own_on_which_play_matters() {
    for game in GAMES {
        let (deals, next) = (Deals::of_day(game, DAY).unwrap(), Deals::of_day(game, DAY + 1).unwrap());
        assert!(deals.seeds.is_sorted_by(|a, b| a < b) && deals.seeds[HANDS - 1] < next.seeds[0]);
        for seed in deals.seeds {
            let score = |trial| Line::of_bot(game, seed, Bot::new(Level::Beginner, trial)).unwrap().score();
            assert!((0..8).map(score).max().unwrap() >= (0..8).map(score).min().unwrap() + 2);
        }
    }
    assert_eq!(Deals::of_day(Game::AlkortTwo, DAY), Err(Fault::DealsUnknown));
}

#[test]
fn a_hand_resumes_where_it_stood_and_an_illegal_card_changes_nothing() {
    let mut play = Play::new(ANNA.deals.clone(), DAY);
    let scene = play.advance(None).unwrap().unwrap().frames.pop().unwrap().scene;
    let after = play.advance(Some(scene.legal[0])).unwrap().unwrap().frames.pop().unwrap().scene;
    let before = play.clone();
    let again = play.advance(Some(scene.legal[0]));
    assert!(matches!(again, Err(Fault::Illegal(IllegalMove::NotHeld { .. }))));
    let resumed = play.advance(None).unwrap().unwrap().frames;
    assert_eq!((resumed.len(), &resumed[0].scene.hand, &play), (1, &after.hand, &before));
    assert!(ANNA.clone().advance(Some(Move::Pass)).is_err());
}

#[test]
fn a_friend_is_hidden_until_all_five_hands_are_played() {
    let links = [link(&ANNA, "Anna", None)];
    let unplayed = Play::new(ANNA.deals.clone(), DAY);
    let early = Comparison::of_play(&unplayed, "", &links).unwrap();
    assert!(early.columns.len() == 2 && early.columns.iter().all(|column| column.hands.is_empty()));
    assert_eq!(Challenge::of(&unplayed, "", None), Err(Fault::DealsUnfinished));
    assert!(Comparison::of_result(&Challenge::read(&links[0]).unwrap()).is_err());

    let columns = Comparison::of_play(&BJARNI, "Bjarni", &links).unwrap().columns;
    assert_eq!(columns[2].name.as_deref(), Some("Anna"));
    assert_eq!(columns[2].total, Comparison::of_play(&ANNA, "", &[]).unwrap().columns[0].total);
    for hand in &columns[2].hands {
        let parting = hand.parting.as_ref().unwrap();
        assert_eq!((parting.trick, parting.seat), (1, SEAT));
    }
}

#[test]
fn lines_do_not_part_at_a_card_that_is_only_of_another_suit() {
    // Both play their weakest card, and choose differently among equals. The bold one plays his best in trick 4.
    let line = |of_equals: fn(&[Card]) -> Option<&Card>, is_bold: bool| {
        let (mut play, mut choice) = (Play::new(ANNA.deals.clone(), DAY), None);
        while let Some(turn) = play.advance(choice).unwrap() {
            let (scene, ranking) = (&turn.frames.last().unwrap().scene, Rules::new(Game::Alkort).ranking());
            let legal: Vec<Card> = scene.legal.iter().filter_map(|choice| choice.card()).collect();
            let wanted = if is_bold && legal.len() == 8 { legal.first() } else { legal.last() };
            let is_equal =
                |card: &Card| Some(ranking.strength(*card)) == wanted.map(|it| ranking.strength(*it));
            let equals: Vec<Card> = legal.iter().copied().filter(is_equal).collect();
            choice = of_equals(&equals).map(|&card| Move::Play(card));
        }
        play
    };
    let (own, friends) = (line(<[Card]>::last, false), line(<[Card]>::first, true));
    let columns = Comparison::of_play(&own, "", &[link(&friends, "Anna", None)]).unwrap().columns;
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
    assert_eq!(names(Comparison::of_play(&ANNA, "Anna", &links).unwrap()), ["Anna", "Bjarni"]);
    assert_eq!(names(Comparison::of_result(&Challenge::read(&result).unwrap()).unwrap()), ["Anna", "Bjarni"]);
}

#[test]
fn the_longest_link_leaves_room_for_an_address() {
    let name = "🂡".repeat(60);
    let result = link(&BJARNI, &name, Some(&link(&ANNA, &name, None)));
    assert_eq!(result.len(), 819);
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
    assert!(!challenge.invitation(DAY).unwrap().bots_changed);

    let mut other = Match::new(Rules::new(Game::Alkort));
    Shuffler::from_seed(ANNA.deals.seeds[0].into()).deal_next(&mut other).unwrap();
    challenge.sender.cards[0].clear();
    while let Some(&choice) = other.legal_moves().first() {
        other.play(choice).unwrap();
        challenge.sender.cards[0].extend(choice.card());
    }
    assert!(Challenge::read(&challenge.text()).unwrap().invitation(DAY).unwrap().bots_changed);
    assert!(Comparison::of_play(&BJARNI, "", &[challenge.text()]).unwrap().columns[2].bots_changed);

    challenge.sender.cards[0].pop();
    assert_eq!(challenge.invitation(DAY).unwrap_err(), Fault::ChallengeAltered);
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
