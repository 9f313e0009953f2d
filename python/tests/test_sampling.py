import collections
import copy
import random
import tomllib

import pytest
from playing import varied_moments

import alkort


def last_hand(match):
    return tomllib.loads(match.record())["hand"][-1]


def test_a_resampled_match_gives_the_same_view_and_observation(game):
    kinds, changed, count = set(), 0, 0
    for seed, match in enumerate(varied_moments(game)):
        for seat in match.seats:
            other, view = match.resample(seat, seed=seed), match.view(seat)
            assert other.view(seat) == view
            assert (other.observe(seat) == match.observe(seat)).all()
            kinds |= {event["type"] for event in view["events"]}
            changed, count = changed + (last_hand(other) != last_hand(match)), count + 1
    assert changed > 0.8 * count
    if game.startswith("treikort"):
        assert kinds >= {"pass", "give-highest", "give-seven", "give-back", "no-seven"}
    elif game != "alkort":
        assert kinds >= {"weak", "pass", "exchange"}


def test_resampling_depends_on_no_unseen_card(game):
    for match in list(varied_moments(game))[::7]:
        other = match.resample("N", seed=1)
        assert match.resample("N", seed=2).record() == other.resample("N", seed=2).record()


def test_resampling_hides_the_deals_to_come():
    def second_hand(match):
        while match.turn:
            match.play(match.legal_actions()[0])
        match.deal()
        return last_hand(match)["N"]

    match = alkort.Match("treikort", seed=1)
    match.deal()
    assert second_hand(match.resample("N", seed=1)) != second_hand(match)


def test_each_unseen_card_is_as_likely_in_one_place_as_in_another():
    match = alkort.Match("alkort-traditional", seed=1)
    match.deal()
    samples = [last_hand(match.resample("N", seed=seed)) for seed in range(2000)]
    east, west = (collections.Counter(" ".join(hand[seat] for hand in samples).split()) for seat in "EW")
    assert east.keys() == west.keys() and len(east) == 34
    # About 550 each, so the difference has a standard deviation of 33.
    assert all(abs(east[card] - west[card]) < 135 for card in east)
    assert len({hand["stock"].split()[0] for hand in samples}) == 34


def test_a_view_alone_gives_a_match_at_the_same_point(game):
    for seed, match in enumerate(varied_moments(game)):
        view = match.view(match.turn)
        if view["legal"][0].startswith(("take", "give")):
            with pytest.raises(ValueError, match="until the tribute is settled"):
                alkort.Match.from_view(view)
            continue
        made = alkort.Match.from_view(view, seed=seed).view(match.turn)
        assert all(made[key] == view[key] for key in ("rules", "dealer", "turn", "hand", "legal"))
        plays = [[event for event in each["events"] if event["type"] == "play"] for each in (made, view)]
        assert plays[0] == plays[1]


def test_a_view_that_no_match_could_give_is_refused(game):
    match = list(varied_moments(game))[6]
    view = match.view(match.turn)
    first_play = next(event for event in view["events"] if event["type"] == "play")
    changes = [
        {"hand": view["hand"][1:]},
        {"hand": ["5S", *view["hand"][1:]]},
        {"turn": next(seat for seat in match.seats if seat != match.turn)},
        {"events": [*view["events"], first_play]},
        {"events": view["events"] * 200},
    ]
    for change in changes:
        with pytest.raises(ValueError, match="no deal could have led to this view"):
            alkort.Match.from_view(view | change)


def test_a_mangled_view_is_answered_or_refused_but_never_crashes(game):
    chooser, refused = random.Random(0), 0
    views = [match.view(chooser.choice(match.seats)) for match in varied_moments(game)]
    events = [event for view in views for event in view["events"][-2:]]
    for _ in range(500):
        view = copy.deepcopy(chooser.choice(views))
        for _ in range(chooser.randint(1, 3)):
            key, place = chooser.choice(list(view)), chooser.randint(0, len(view["events"]))
            if chooser.random() < 0.4:
                view[key] = copy.deepcopy(chooser.choice(views)[key])
            else:
                event = chooser.choice(events) | {"seat": chooser.choice("NESW")}
                view["events"][place : place + chooser.randint(0, 1)] = [event] * chooser.randint(0, 2)
        for call in alkort.observe, alkort.action_mask, lambda view: alkort.Match.from_view(view, seed=0):
            # A panic in Rust is not a ValueError, so it fails the test.
            try:
                call(view)
            except ValueError:
                refused += 1
    assert refused > 0
