import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from playing import varied_moments

import alkort.openspiel


def load(game, episode):
    rules = {"rounds": 1} if game.startswith("treikort") else {"target": 2}
    return pyspiel.load_game(game.replace("-", "_"), {**rules, "episode": episode})


def states(game, seed):
    state, chooser = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(chooser.choice(state.legal_actions()))
    yield state


def test_openspiels_own_test_passes(game, episode):
    sims = 5 if episode == "hand" else 1
    pyspiel.random_sim_test(load(game, episode), num_sims=sims, serialize=True, verbose=False)


def test_openspiels_ismcts_plays_a_hand(game):
    loaded, generator = load(game, "hand"), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(loaded, mcts.RandomRolloutEvaluator(1, generator), 2.0, 15, random_state=generator)
    state = loaded.new_initial_state()
    while not state.is_terminal():
        state.apply_action(
            generator.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state)
        )
    assert state.returns() == state.match.rewards()


def test_resampling_keeps_the_information_state_in_every_state(game, episode):
    chooser, changed = random.Random(0), 0
    for state in states(load(game, episode), 1):
        player = chooser.randrange(state.num_players())
        other = state.resample_from_infostate(player, chooser.random)
        assert other.information_state_string(player) == state.information_state_string(player)
        assert other.observation_string(player) == state.observation_string(player)
        assert other.observation_tensor(player) == state.observation_tensor(player)
        assert (other.current_player(), other.move_number()) == (state.current_player(), state.move_number())
        changed += other.history() != state.history()
    assert changed > 40


def test_an_information_state_never_comes_twice(game):
    decisions = (state for state in states(load(game, "match"), 2) if state.is_player_node())
    seen = [state.information_state_string() for state in decisions]
    assert len(set(seen)) == len(seen) > 0


def test_a_match_becomes_its_state(game):
    for match in list(varied_moments(game))[::23]:
        state = alkort.openspiel.state_of(match, "match")
        assert state.match.record() == match.record()
        assert state.legal_actions() == match.legal_actions()


@pytest.mark.parametrize("rules", ["ending=rounds", "ending=title", "first-pope=S"])
def test_each_kind_of_treikort_match_ends_within_its_stated_length(rules):
    game = pyspiel.load_game(f"treikort(episode=match,rounds=1,{rules})")
    key, value = rules.split("=")
    *_, last = states(game, 3)
    assert last.match.rules[key] == value and last.match.winners
    assert sum(step.player >= 0 for step in last.full_history()) <= game.max_game_length()


def test_a_game_survives_pickling():
    game = pickle.loads(pickle.dumps(load("treikort", "match")))
    assert game.new_initial_state().match.rules["rounds"] == 1


def test_openspiels_learning_environment_runs(episode):
    environment = rl_environment.Environment(load("alkort-two", episode))
    step = environment.reset()
    while not step.last():
        step = environment.step([step.observations["legal_actions"][step.current_player()][0]])
    assert step.rewards[0] == -step.rewards[1] != 0


def test_bad_input_is_refused():
    with pytest.raises(ValueError, match="an episode is"):
        load("alkort", "round")
    state = load("alkort", "hand").new_initial_state()
    with pytest.raises(ValueError, match="names no dealer"):
        state.apply_action(0)
    state.apply_action(44)
    state.apply_action(0)
    with pytest.raises(ValueError, match="not a card that is left"):
        state.apply_action(0)
    with pytest.raises(ValueError, match="several hands"):
        alkort.openspiel.state_of(list(varied_moments("alkort"))[50])
