import hashlib
import random
import tomllib

import numpy as np
from playing import varied_moments

import alkort

CARDS = alkort.ACTIONS[:44]
SEAT_FLAGS = {
    "weak": "weak",
    "pass": "passed",
    "exchange": "took_stock",
    "give-highest": "paid_highest",
    "give-seven": "paid_seven",
    "no-seven": "no_seven",
}


def as_the_manual_says(view, seats):
    """Every part but `takers`, worked out from the manual's table."""
    row = np.zeros(alkort.OBSERVATION_SIZE, np.int8)
    parts = {name: row[where] for name, where in alkort.OBSERVATION_PARTS.items()}
    place = {seat: (number - seats.index(view["seat"])) % len(seats) for number, seat in enumerate(seats)}

    def mark(part, seat, card, value=1):
        if card:
            parts[part][44 * place[seat] + CARDS.index(card)] = value

    for event in view["events"]:
        kind, seat, card = event["type"], event["seat"], event.get("card")
        if kind in SEAT_FLAGS:
            parts[SEAT_FLAGS[kind]][place[seat]] = 1
        if kind in ("show", "give-highest"):
            mark("shown", seat, card)
        if "to" in event:
            mark("received", event["to"], card)
        elif kind == "draw":
            mark("received", seat, card, parts["tricks"].sum())
        elif kind == "exchange":
            parts["exchanged"][:] = np.isin(CARDS, event["cards"])
        elif kind == "play":
            mark("played", seat, card)
            parts["played_in"][CARDS.index(card)] = parts["tricks"].sum() + 1
        elif kind == "trick":
            parts["tricks"][place[seat]] += 1
    parts["hand"][:] = np.isin(CARDS, view["hand"])
    parts["trick"][:] = parts["played_in"] > parts["tricks"].sum()
    parts["seat"]["NESW".index(view["seat"])] = 1
    parts["hand_number"][0] = number = len(view["past"])
    counted = {"treikort": number % 3, "treikort-traditional": min(number, 2)}.get(view["game"], 0)
    parts["hands_toward_pope"][0] = counted
    for seat in seats:
        for name in "turn", "dealer", "pope":
            parts[name][place[seat]] = view[name] == seat
        parts["points"][place[seat]] = sum(points[seat] for points in view["past"])
        parts["titles"][place[seat]] = view["titles"][seat] if view["titles"] else 0
        parts["toward_pope"][place[seat]] = sum(points[seat] for points in view["past"][number - counted :])
    return row


def test_an_observation_is_what_the_manual_says(game):
    phases = {"keep": 1, "take": 2, "give": 3}
    for match in varied_moments(game):
        phase = phases.get(match.view(match.turn)["legal"][0][:4], 0)
        for seat in match.seats:
            view = match.view(seat)
            observed, expected = alkort.observe(view), as_the_manual_says(view, match.seats)
            assert (observed == match.observe(seat)).all()
            expected[alkort.OBSERVATION_PARTS["phase"]][phase] = 1
            observed[alkort.OBSERVATION_PARTS["takers"]] = 0
            assert (observed == expected).all()
            assert {alkort.ACTIONS[n] for n in np.flatnonzero(alkort.action_mask(view))} == set(view["legal"])


def test_the_last_card_of_a_trick_wins_if_it_is_a_taker(game):
    outcomes = set()
    for match in varied_moments(game):
        observed, seat = match.observe(match.turn), match.turn
        if observed[alkort.OBSERVATION_PARTS["trick"]].sum() == len(match.seats) - 1:
            action = match.legal_actions()[-1]
            match.play(action)
            winners = [event["seat"] for event in match.view(None)["events"] if event["type"] == "trick"]
            assert observed[alkort.OBSERVATION_PARTS["takers"]][action] == (winners[-1] == seat)
            outcomes.add(winners[-1] == seat)
    assert outcomes == {True, False}


def test_swapping_cards_between_other_hands_leaves_an_observation_unchanged(game):
    """Redeals by editing the record, so that it does not rest on the sampler."""
    chooser, compared = random.Random(0), 0
    for match in varied_moments(game):
        hand, view = tomllib.loads(match.record())["hand"][-1], match.view("N")
        seen = f"{hand['N']} {view['hand']} {view['events']}"
        dealt = " ".join(hand.get(key, "") for key in ("E", "S", "W", "stock")).split()
        unseen = [card for card in dealt if card not in seen]
        if len(unseen) < 2:
            continue
        one, other = chooser.sample(unseen, 2)
        earlier, last = match.record().rsplit("[[hand]]", 1)
        last = last.replace(one, "??").replace(other, one).replace("??", other)
        try:
            swapped = alkort.Match.from_record(f"{earlier}[[hand]]{last}")
        except ValueError:
            continue
        # A swap may change what is shown, paid or announced, which North would notice.
        if swapped.view("N")["events"] == view["events"] and swapped.view("S") != match.view("S"):
            assert (swapped.observe("N") == match.observe("N")).all()
            compared += 1
    assert compared > 20


def test_the_layout_never_changes():
    """Trained networks depend on it."""
    sizes = [(name, part.stop - part.start) for name, part in alkort.OBSERVATION_PARTS.items()]
    assert hashlib.sha256(repr(sizes).encode()).hexdigest()[:16] == "73bb92cbe1d2a4c6"
    cards = [rank + suit for rank in "2346789JQKA" for suit in "CDHS"]
    moves = [verb + card for verb in ("", "keep:", "give:") for card in cards]
    assert (*moves, "take:N", "take:E", "take:S", "pass") == alkort.ACTIONS
