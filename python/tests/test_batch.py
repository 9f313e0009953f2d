import sys
import threading

import numpy as np
import pytest

import alkort


def random_actions(step, generator):
    return (generator.random(step.masks.shape) + step.masks).argmax(axis=1)


def test_a_batch_agrees_with_matches_played_beside_it(game, episode):
    rules = {"rounds": 2} if game.startswith("treikort") else {"target": 2}
    batch, generator = alkort.Batch(game, 6, rules=rules, episode=episode, seed=1), np.random.default_rng(0)
    step, matches, ended = batch.observe(), [batch.match(row) for row in range(6)], 0
    for _ in range(400):
        actions = random_actions(step, generator)
        step = batch.step(actions)
        for row, match in enumerate(matches):
            match.play(actions[row])
            rewards = match.rewards(episode)
            assert step.done[row] == (rewards is not None)
            assert step.rewards[row].tolist() == pytest.approx(rewards or [0] * len(match.seats))
            if rewards:
                match = matches[row] = batch.match(row)
                ended += 1
            elif match.turn is None:
                match.deal()
            view = match.view(match.turn)
            assert match.seats[step.players[row]] == match.turn
            assert (step.observations[row] == alkort.observe(view)).all()
            assert (step.masks[row] == alkort.action_mask(view)).all()
    assert ended >= 6


def test_a_batch_offers_the_stock_to_a_weak_hand():
    batch, keep = alkort.Batch("alkort-two", 20_000, seed=0), slice(44, 88)
    step = batch.observe()
    rows = np.flatnonzero(step.masks[:, keep].any(axis=1))
    assert len(rows) > 0
    step = batch.step(step.masks.argmax(axis=1))
    for row in rows:
        match = batch.match(row)
        assert (step.observations[row] == match.observe(match.turn)).all()
        assert step.observations[row, alkort.OBSERVATION_PARTS["exchanged"]].sum() == 9


def test_bots_play_their_seats(game, episode):
    seats = alkort.Match(game).seats
    batch = alkort.Batch(game, 64, episode=episode, bots=dict.fromkeys(seats[:-1], "regular"), seed=2)
    step, generator, rewards = batch.observe(), np.random.default_rng(0), []
    for _ in range(200):
        step = batch.step(random_actions(step, generator))
        assert (step.players == len(seats) - 1).all()
        assert (step.observations[0] == batch.match(0).observe(seats[-1])).all()
        rewards.extend(step.rewards[step.done, -1])
    assert np.mean(rewards) < -0.1


def test_a_rows_deals_depend_only_on_the_seed():
    def deals(size, seed):
        return [alkort.Batch("treikort", size, seed=seed).match(row).record() for row in range(2)]

    assert deals(2, 1) == deals(9, 1)
    assert len({*deals(2, 1), *deals(2, 2), *deals(2, None), *deals(2, None)}) == 8


def test_a_bad_action_changes_no_row():
    batch = alkort.Batch("alkort", 3, seed=0)
    before = batch.observe()
    legal = before.masks.argmax(axis=1)
    with pytest.raises(alkort.IllegalMove, match=r"row 2: \w+ must play a card now"):
        batch.step([*legal[:2], 135])
    with pytest.raises(ValueError, match="row 1: -1 is not an action"):
        batch.step([legal[0], -1, legal[2]])
    with pytest.raises(ValueError, match=r"shape \(3,\)"):
        batch.step(legal[:2])
    with pytest.raises(TypeError, match="integers"):
        batch.step(legal + 0.5)
    with pytest.raises(IndexError, match="no row 3"):
        batch.match(3)
    assert (batch.observe().observations == before.observations).all()


@pytest.mark.parametrize(
    ("size", "bots", "message"),
    [
        (0, {}, "from 1 to 100000"),
        (10**9, {}, "from 1 to 100000"),
        (1, {"E": "regular"}, "nobody sits East"),
        (1, {"S": "master"}, "not a level"),
        (1, {"N": "random", "S": "random"}, "leave at least one"),
    ],
)
def test_a_bad_batch_names_its_cause(size, bots, message):
    with pytest.raises(ValueError, match=message):
        alkort.Batch("alkort-two", size, bots=bots)


def test_another_thread_runs_while_a_batch_steps():
    batch = alkort.Batch("alkort-two", 30, bots={"S": "expert"}, seed=0)
    actions = batch.observe().masks.argmax(axis=1).tolist()
    stepping = threading.Thread(target=batch.step, args=[actions])
    interval, found_busy = sys.getswitchinterval(), False
    # Python now switches threads only when one gives the GIL up.
    sys.setswitchinterval(1000)
    try:
        stepping.start()
        while stepping.is_alive() and not found_busy:
            try:
                batch.match(0)
            except RuntimeError:
                found_busy = True
            stepping.join(0.0001)
    finally:
        sys.setswitchinterval(interval)
        stepping.join()
    assert found_busy
