import pytest
from pettingzoo.test import api_test, seed_test

import alkort
from alkort.pettingzoo import env


# PettingZoo warns of every observation that comes with its mask, except in its own games.
@pytest.mark.filterwarnings("error", "ignore:Observation is not a NumPy", "ignore:Observation space for each")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoos_own_tests_pass(game, episode):
    api_test(env(game=game, episode=episode), num_cycles=1000)
    seed_test(lambda: env(game=game, episode=episode))


def test_each_agent_ends_with_its_reward(game, episode):
    environment, earned = env(game, episode=episode, render_mode="ansi"), {}
    environment.reset(seed=1)
    for agent in environment.agent_iter():
        observation, earned[agent], over, _, _ = environment.last()
        environment.step(None if over else observation["action_mask"].argmax())
    match = alkort.Match.from_record(environment.render())
    assert [earned[agent] for agent in environment.possible_agents] == match.rewards(episode)


def test_a_seed_also_decides_later_episodes():
    def two_deals():
        environment = env(render_mode="ansi")
        environment.reset(seed=1)
        first = environment.render()
        environment.reset()
        return first, environment.render()

    assert two_deals() == two_deals()
    assert len(set(two_deals())) == 2


def test_bad_input_is_refused():
    environment = env()
    environment.reset()
    with pytest.raises(alkort.IllegalMove, match="must play a card"):
        environment.step(alkort.ACTIONS.index("pass"))
    with pytest.raises(ValueError, match="an episode is"):
        env(episode="round")
    with pytest.raises(ValueError, match="render mode"):
        env(render_mode="rgb_array")
