"""The five rule sets as a PettingZoo AEC environment."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from alkort._native import ACTIONS, OBSERVATION_SIZE, Match
from alkort._types import Episode, HouseRules

__all__ = ["env"]

_RENDER_MODES = ["ansi", "human"]


def env(
    game: str = "alkort",
    *,
    rules: HouseRules | None = None,
    episode: Episode = "hand",
    render_mode: str | None = None,
) -> AECEnv:
    """The agents are `player_0` and on, clockwise from North. `env.unwrapped.match` is the match in play."""
    return OrderEnforcingWrapper(_Environment(game, rules, episode, render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "alkort_v0", "render_modes": _RENDER_MODES, "is_parallelizable": False}

    def __init__(
        self, game: str, rules: HouseRules | None, episode: Episode, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f'the render mode is "ansi", "human" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.match = Match(game, rules=rules)
        self.match.rewards(episode)  # Refuses an unknown kind of episode now, and not at the first step.
        self._episode = episode
        self._seeds = random.Random()
        self.possible_agents = [f"player_{number}" for number in range(len(self.match.seats))]
        self._seats = dict(zip(self.possible_agents, self.match.seats, strict=True))
        self._agents_by_seat = {seat: agent for agent, seat in self._seats.items()}
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed also decides the episodes that later resets begin without one."""
        deal_seed = self._seeds.getrandbits(64) if seed is None else seed
        self.match = Match(self.match.game, rules=self.match.rules, seed=deal_seed)
        if seed is not None:
            self._seeds.seed(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_next_agent()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        seat, mask = self._seats[agent], np.zeros(len(ACTIONS), np.int8)
        if seat == self.match.turn:
            mask[self.match.legal_actions()] = 1
        return {"observation": self.match.observe(seat), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is on turn, so its action cannot be None")
        self.match.play(action)
        rewards = self.match.rewards(self._episode)
        if rewards is None:
            self._select_next_agent()
        else:
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The match's record, with every card open."""
        if self.render_mode == "human":
            print(self.match.record())
        return self.match.record() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo requires this beside `render`."""

    def _select_next_agent(self) -> None:
        while self.match.turn is None:
            self.match.deal()
        self.agent_selection = self._agents_by_seat[self.match.turn]


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, np.iinfo(np.int8).max, (OBSERVATION_SIZE,), np.int8),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )
