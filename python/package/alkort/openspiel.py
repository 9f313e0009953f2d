"""Importing this registers the five rule sets with OpenSpiel, under their names with `_` for `-`.

A game's parameters are its house rules and `episode`. Chance draws the first dealer, and then each card of
each deal: nine to each player in turn, and the rest to the stock.
"""

import json
import random
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

import numpy as np
import pyspiel

from alkort._native import ACTIONS, GAMES, OBSERVATION_SIZE, Match
from alkort._types import Episode

__all__ = ["state_of"]

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)
# Chance outcomes are cards, numbered as the actions that play them, and then the first dealer.
_FIRST_DEALER = 44
# No hand has more moves: 44 cards, or fewer cards and the choices before play.
_MOST_MOVES_A_HAND = 44
# Under either ending Treikort can go on for ever, but OpenSpiel needs a bound. This long an overtime is a draw.
_MOST_EXTRA_HANDS = 300
# The largest reward for a hand is a stroka of nine tricks.
_LARGEST_HAND_REWARD = 9.0


def state_of(match: Match, episode: Episode = "hand") -> pyspiel.State:
    """The state that a match has reached. As an episode of one hand, it must have no earlier hands."""
    if episode == "hand" and match._hands_dealt > 1:
        raise ValueError('a match of several hands needs episode="match"')
    game = pyspiel.load_game(_short_name(match.game), {**match.rules, "episode": episode})
    return _replayed(game, _history_of(match))


def _short_name(game: str) -> str:
    return game.replace("-", "_")


def _history_of(match: Match) -> list[int]:
    history = match._history()
    return [_FIRST_DEALER + history[0], *history[1:]] if history else []


def _replayed(game: pyspiel.Game, history: Iterable[int]) -> pyspiel.State:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def _game_type(game: str, episode: Episode = "hand") -> pyspiel.GameType:
    match = Match(game)
    return pyspiel.GameType(
        short_name=_short_name(game),
        long_name=game,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=len(match.seats),
        min_num_players=len(match.seats),
        provides_information_state_string=True,
        # The observation recalls the whole of one hand, but only the score of earlier ones.
        provides_information_state_tensor=episode == "hand",
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**match.rules, "episode": "hand"},
    )


def _most_hands(rules: dict[str, int | str]) -> int:
    if "target" in rules:
        return 2 * int(rules["target"]) - 1
    return 3 * int(rules["rounds"]) + _MOST_EXTRA_HANDS


class _Game(pyspiel.Game):  # type: ignore[misc]
    rule_set: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        rules = dict(params or {})
        episode = rules.pop("episode", "hand")
        undealt = Match(self.rule_set, rules=rules, seed=0)
        undealt.rewards(episode)  # Refuses an unknown kind of episode now, and not at the end of one.
        most_hands, largest = (
            (1, _LARGEST_HAND_REWARD) if episode == "hand" else (_most_hands(undealt.rules), 1.0)
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=len(ACTIONS),
            max_chance_outcomes=_FIRST_DEALER + len(undealt.seats),
            num_players=len(undealt.seats),
            min_utility=-largest,
            max_utility=largest,
            utility_sum=0.0,
            max_game_length=most_hands * _MOST_MOVES_A_HAND,
        )
        super().__init__(_game_type(self.rule_set, episode), info, params or {})
        self._setup = _Setup(undealt, episode, most_hands)

    def new_initial_state(self) -> "_State":
        return _State(self, self._setup)

    def max_chance_nodes_in_history(self) -> int:
        return 1 + self._setup.most_hands * len(self._setup.pack)

    def make_py_observer(
        self, kind: pyspiel.IIGObservationType | None = None, params: dict[str, Any] | None = None
    ) -> "_Observer":
        # Without a kind, OpenSpiel passes the parameters in its place.
        if isinstance(kind, dict):
            kind, params = None, kind
        if params:
            raise ValueError("these games' observers take no parameters")
        if kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER):
            raise ValueError("these games can be observed only as one player sees them")
        return _Observer(recalls_all=bool(kind and kind.perfect_recall))

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)


def _load(description: str) -> pyspiel.Game:
    """Unpickling imports this module to find this function, which registers the games."""
    return pyspiel.load_game(description)


class _Setup:
    """What all the states of a game share. It never changes, so cloning a state does not copy it."""

    def __init__(self, undealt: Match, episode: Episode, most_hands: int) -> None:
        self.undealt = undealt
        self.episode = episode
        self.most_hands = most_hands
        self.seats = undealt.seats
        self.pack = undealt._pack()

    def __deepcopy__(self, memo: object) -> "_Setup":
        return self


class _State(pyspiel.State):  # type: ignore[misc]
    """`match` is the match so far. Nobody sees a card of a deal until the whole pack is dealt."""

    def __init__(self, game: _Game, setup: _Setup) -> None:
        super().__init__(game)
        self.match = setup.undealt.clone()
        self._setup = setup
        self._player = _CHANCE
        self._first_dealer: int | None = None
        self._dealing: list[int] = []

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == _TERMINAL

    def returns(self) -> list[float]:
        return self.match.rewards(self._setup.episode) or [0.0] * len(self._setup.seats)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._first_dealer is None:
            outcomes = [_FIRST_DEALER + player for player in range(len(self._setup.seats))]
        else:
            outcomes = [card for card in self._setup.pack if card not in self._dealing]
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> pyspiel.State:
        """A state that `player` cannot tell from this one."""
        seed = int(sampler() * 2**53)
        if self.match._hands_dealt:
            history = _history_of(self.match.resample(self._setup.seats[player], seed=seed))
        else:
            history = self.history()[:1]
        dealing = random.Random(seed).sample(self._setup.pack, len(self._dealing)) if self._dealing else []
        return _replayed(self.get_game(), history + dealing)

    def _legal_actions(self, player: int) -> list[int]:
        return self.match.legal_actions()

    def _apply_action(self, action: int) -> None:
        if self._player != _CHANCE:
            self.match.play(action)
            self._pass_turn()
        elif self._first_dealer is None:
            if not 0 <= action - _FIRST_DEALER < len(self._setup.seats):
                raise ValueError(f"chance outcome {action} names no dealer")
            self._first_dealer = action - _FIRST_DEALER
        else:
            if action in self._dealing or action not in self._setup.pack:
                raise ValueError(f"chance outcome {action} is not a card that is left to deal")
            self._dealing.append(action)
            if len(self._dealing) == len(self._setup.pack):
                self.match._deal_cards(self._first_dealer, self._dealing)
                self._dealing = []
                self._pass_turn()

    def _pass_turn(self) -> None:
        if turn := self.match.turn:
            self._player = self._setup.seats.index(turn)
        elif self.match.winners or self.match._hands_dealt == self._setup.most_hands:
            self._player = _TERMINAL
        else:
            self._player = _CHANCE

    def _action_to_string(self, player: int, action: int) -> str:
        if player != _CHANCE:
            return ACTIONS[action]
        if action >= _FIRST_DEALER:
            return f"dealer:{self._setup.seats[action - _FIRST_DEALER]}"
        return f"deal:{ACTIONS[action]}"

    def __str__(self) -> str:
        if self._player != _CHANCE or self._first_dealer is None:
            return self.match.record()
        cards = " ".join(ACTIONS[card] for card in self._dealing)
        return f"{self.match.record()}# First dealer: {self._setup.seats[self._first_dealer]}. Dealing: {cards}\n"


class _Observer:
    """OpenSpiel reads `tensor` and `dict` after each call of `set_from`."""

    def __init__(self, recalls_all: bool) -> None:
        self._recalls_all = recalls_all
        self.tensor = np.zeros(OBSERVATION_SIZE, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = state.match.observe(state._setup.seats[player]) if state.match._hands_dealt else 0

    def string_from(self, state: _State, player: int) -> str:
        seat = state._setup.seats[player]
        if self._recalls_all or not state.match._hands_dealt:
            return state.match._information_state(seat)
        return json.dumps(state.match.view(seat))


for _name in GAMES:
    # OpenSpiel lets go of what makes a game only after Python has shut down, which a class survives.
    pyspiel.register_game(_game_type(_name), type("_Game", (_Game,), {"rule_set": _name}))
