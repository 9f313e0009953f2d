import copy
import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from playing import finished, moments

import alkort

CRATES = Path(__file__).parents[2] / "crates"
POSITION = """
game = "treikort"
[players]
N = "Þóra"
[[hand]]
dealer = "S"
N = "QC 2S AC AD JC 6C 6D 8C 7C"
E = "KD 2H 4C AH JD JH 6H 8D 7D"
S = "8S 9H 9D AS JS 6S 8H 7H 7S"
"""


def answers(folder):
    lines = (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for answer in map(json.loads, lines):
        yield (folder / Path(answer["file"]).name).read_text(encoding="utf-8"), answer


@pytest.mark.parametrize("cases", ["legal", "ending"])
def test_records_agree_with_a_separate_implementation(cases):
    for text, answer in answers(CRATES / "rules/tests/cases" / cases):
        match = alkort.Match.from_record(text)
        assert (match.turn, match.winners) == (answer["turn"], answer["winners"])
        assert {alkort.ACTIONS[action] for action in match.legal_actions()} == set(answer["legal"])


def ending_case(name):
    return alkort.Match.from_record((CRATES / f"rules/tests/cases/ending/{name}.toml").read_text("utf-8"))


@pytest.mark.parametrize("treikort", ["treikort", "treikort-traditional"])
def test_a_match_with_no_pope_plays_on_for_one_more_round(treikort):
    match = ending_case(f"{treikort}-no-pope-wins-on-tricks")
    rules, past = match.rules, match.view("N")["past"]
    assert match.winners and match.can_play_on
    match.play_on()
    assert (match.winners, match.can_play_on, match.view("N")["past"]) == (None, False, past)
    assert match.rules == {**rules, "rounds": len(past) // 3 + 1}
    assert pickle.loads(pickle.dumps(match)).rules == match.rules
    match.deal()
    assert match.turn


def test_no_other_match_plays_on():
    for match in (
        ending_case("treikort-sitting-pope-ends-it"),
        finished("alkort", 1),
        alkort.Match("treikort"),
    ):
        record = match.record()
        assert not match.can_play_on
        with pytest.raises(ValueError, match="no title"):
            match.play_on()
        assert match.record() == record


@pytest.mark.parametrize("treikort", ["treikort", "treikort-traditional"])
def test_a_first_pope_has_his_tribute_and_no_title(treikort):
    match = alkort.Match(treikort, rules={"first-pope": "E"}, seed=1)
    match.deal()
    view = match.view("E")
    assert (view["pope"], view["titles"], view["rules"]["ending"]) == ("E", dict.fromkeys("NES", 0), "rounds")
    assert set(view["legal"]) == {"pass", "take:N", "take:S"}
    for moment in moments(match, 1, 1):
        assert moment.resample("N", seed=1).view("N") == moment.view("N")


def test_a_bad_record_names_the_place():
    for text, answer in answers(CRATES / "rules/tests/cases/illegal"):
        with pytest.raises(ValueError, match=f"hand {answer['error']['hand']}"):
            alkort.Match.from_record(text)


def test_the_solver_agrees_with_a_separate_implementation():
    solved = set()
    for text, answer in answers(CRATES / "solver/tests/cases"):
        match = alkort.Match.from_record(text)
        if match.game != "alkort" or len(answer["values"]) < 9:
            assert match.solve() == answer["values"]
            solved.add(match.game)
    assert solved >= {"alkort", "alkort-traditional", "alkort-two", "treikort"}


def test_a_record_keeps_its_match_and_names(game):
    match = finished(game, 1)
    assert alkort.Match.from_record(match.record()).view("N") == match.view("N")
    assert "Þóra" in alkort.Match.from_record(POSITION).record()


def test_a_seed_decides_the_deals(game):
    assert finished(game, 1).record() == finished(game, 1).record() != finished(game, 2).record()
    one, other = alkort.Match(game), alkort.Match(game)
    one.deal()
    other.deal()
    assert one.record() != other.record()


@pytest.mark.parametrize(
    "duplicate",
    [alkort.Match.clone, copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))],
)
def test_a_copy_plays_on_by_itself_with_the_same_deals(duplicate):
    match = alkort.Match("treikort", rules={"rounds": 1, "tribute": "every-hand"}, seed=3)
    match.deal()
    before, twin = match.record(), duplicate(match)
    list(moments(twin, 0, 3))
    assert match.record() == before
    list(moments(match, 0, 3))
    assert match.record() == twin.record() != before


@pytest.mark.parametrize(
    ("move", "kind", "message"),
    [
        ("7D", "opening-seven", "East cannot lead 7♦ before winning a trick"),
        ("♣q", "not-held", "East does not hold Q♣"),
        (np.int32(alkort.ACTIONS.index("pass")), "must-play", "East must play a card now"),
    ],
)
def test_an_illegal_move_raises_the_rules_own_error_and_changes_nothing(move, kind, message):
    match = alkort.Match.from_record(POSITION)
    before = match.record()
    with pytest.raises(alkort.IllegalMove) as caught:
        match.play(move)
    # It must also survive the way back from a worker process.
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert (error.kind, str(error)) == (kind, message)
    assert match.record() == before


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda match: alkort.Match("whist"), "whist"),
        (lambda match: alkort.Match(rules={"rounds": 1}), "no house rule"),
        (lambda match: alkort.Match(rules={"target": 0}), "from 1 to 100"),
        (lambda match: alkort.Match(seed=-1), "a seed is a whole number"),
        (lambda match: alkort.Match().view("N"), "nothing has been dealt"),
        (lambda match: alkort.Match().solve(), "no card is to be played"),
        (lambda match: match.deal(), "not finished"),
        (lambda match: match.view("W"), "nobody sits West"),
        (lambda match: match.play("ace"), "ace"),
        (lambda match: match.play(-1), "from 0 to 135"),
        (lambda match: match.play(136), "from 0 to 135"),
        (lambda match: match.rewards("round"), '"hand" or "match"'),
        (lambda match: alkort.observe(match.view(None)), "not that of a player"),
        (lambda match: alkort.Match.from_view(match.view(None)), "not that of a player"),
        (lambda match: alkort.observe({"game": "alkort"}), "not a view"),
        (lambda match: alkort.bot_move(match.view("N"), "regular"), "not on turn"),
        (lambda match: alkort.bot_move(match.view("E"), "master"), "not a level"),
    ],
)
def test_bad_input_names_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call(alkort.Match.from_record(POSITION))


@pytest.mark.parametrize("level", alkort.LEVELS)
def test_each_level_makes_a_legal_move_that_its_seed_repeats(game, level):
    match = alkort.Match(game, seed=5)
    match.deal()
    view = match.view(match.turn)
    assert alkort.bot_move(view, level, seed=1) == alkort.bot_move(view, level, seed=1) in view["legal"]


def test_a_view_has_the_keys_of_its_type(game):
    assert finished(game, 0).view("N").keys() == alkort.View.__annotations__.keys()


def test_rewards_are_the_arenas_score_less_par(game):
    match = finished(game, 4)
    points, seats = match.view(None)["past"][-1], match.seats
    if game == "alkort":
        expected = [points[seat] - 0.5 for seat in seats]
    elif game.startswith("treikort"):
        expected = [points[seat] - 3 for seat in seats]
    else:
        expected = [points[seat] - points[seats[number - 1]] for number, seat in enumerate(seats)]
    assert match.rewards() == expected
    par = 1 / 3 if len(seats) == 3 else 1 / 2
    assert match.rewards("match") == pytest.approx([(seat in match.winners) - par for seat in seats])
    assert all(now.rewards() is now.rewards("match") is None for now in moments(alkort.Match(game), 0, 1))


def test_importing_needs_neither_framework():
    code = "import sys; sys.modules.update(pyspiel=None, pettingzoo=None, gymnasium=None); import alkort"
    subprocess.run([sys.executable, "-c", code], check=True)
