"""Times `alkort.Batch`, OpenSpiel's `oh_hell` and RLCard's bridge in one run, and prints a Markdown table.

A step is one random legal move, with the next player's observation and legal actions as Python gets them.
Dealing is timed, but is not counted as steps, and choosing the move is not timed. The environments take
turns on one core, and are timed in CPU time.
"""

import random
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import pyspiel
import rlcard
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

import alkort

ROUNDS = 10
STUDENT_95 = 2.262  # For ten rounds.
SECONDS_A_ROUND = 0.2
BATCH_SIZE = 256

# Each item is a number of steps, and the seconds that they took.
Steps = Iterator[tuple[int, float]]


@dataclass
class Contender:
    name: str
    tensors: str
    steps: Steps
    rates: list[float] = field(default_factory=list)

    def run_round(self) -> None:
        count, seconds = 0, 0.0
        while seconds < SECONDS_A_ROUND:
            more, taken = next(self.steps)
            count, seconds = count + more, seconds + taken
        self.rates.append(count / seconds)


def batch(game: str, size: int = BATCH_SIZE, opponent: str | None = None) -> Contender:
    bots = {"E": opponent, "W": opponent} if opponent else {}
    environment, generator = alkort.Batch(game, size, bots=bots, seed=0), np.random.default_rng(0)

    def steps() -> Steps:
        step = environment.observe()
        while True:
            actions = (generator.random(step.masks.shape, np.float32) + step.masks).argmax(axis=1)
            start = time.thread_time()
            step = environment.step(actions)
            yield size, time.thread_time() - start

    name = f"`{game}`, batch of {size}" + (f", against `{opponent}`" if opponent else "")
    return Contender(name, f"{alkort.OBSERVATION_SIZE} int8, {len(alkort.ACTIONS)} bool", steps())


def oh_hell(in_place: bool) -> Contender:
    """OpenSpiel's own `rl_environment` asks for the tensor as a list. Refilling one array is much quicker."""
    game, chooser = pyspiel.load_game("oh_hell(players=4,num_tricks_fixed=11)"), random.Random(0)
    observation = make_observation(game, INFO_STATE_OBS_TYPE)

    def steps() -> Steps:
        while True:
            state = game.new_initial_state()
            while not state.is_terminal():
                is_move, action = not state.is_chance_node(), chooser.choice(state.legal_actions())
                start = time.thread_time()
                state.apply_action(action)
                if (player := state.current_player()) >= 0:
                    state.legal_actions_mask()
                    if in_place:
                        observation.set_from(state, player)
                    else:
                        state.information_state_tensor()
                yield int(is_move), time.thread_time() - start

    tensors = f"{game.information_state_tensor_size():,} floats, {game.num_distinct_actions()} ints"
    return Contender(f"`oh_hell`, {'into one array' if in_place else 'as lists'}", tensors, steps())


def bridge() -> Contender:
    environment, chooser = rlcard.make("bridge", config={"seed": 0}), random.Random(0)

    def steps() -> Steps:
        while True:
            start = time.thread_time()
            state, _ = environment.reset()
            yield 0, time.thread_time() - start
            while not environment.is_over():
                action = chooser.choice(list(state["legal_actions"]))
                start = time.thread_time()
                state, _ = environment.step(action)
                yield 1, time.thread_time() - start

    observation = environment.reset()[0]["obs"]
    return Contender("RLCard's bridge", f"{observation.size} {observation.dtype}, the legal actions", steps())


def mean_and_margin(values: list[float]) -> str:
    margin = STUDENT_95 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.fmean(values):,.1f} ± {margin:,.1f}"


def main() -> None:
    reference = batch("alkort")
    contenders = [reference, *(batch(game) for game in alkort.GAMES if game != "alkort")]
    contenders += [batch("alkort", size=1), batch("alkort", opponent="regular")]
    contenders += [bridge(), oh_hell(in_place=False), oh_hell(in_place=True)]
    for _ in range(ROUNDS):
        for contender in contenders:
            contender.run_round()
    print(
        "| Environment | Observation, mask | Thousand steps a second | The first row is so many times as fast |"
    )
    print("|---|---|---|---|")
    for contender in contenders:
        rate = mean_and_margin([rate / 1000 for rate in contender.rates])
        ratios = [first / own for first, own in zip(reference.rates, contender.rates, strict=True)]
        ratio = "" if contender is reference else mean_and_margin(ratios)
        print(f"| {contender.name} | {contender.tensors} | {rate} | {ratio} |")


if __name__ == "__main__":
    main()
