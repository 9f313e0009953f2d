"""Times this engine, OpenSpiel and the bridge solver DDS in one run, and prints a Markdown table.

    pip install -r crates/lab/benches/requirements.txt
    python crates/lab/benches/compare.py

Everything runs on one core and is timed in CPU time.
"""

import json
import random
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import pyspiel
from endplay.dds import solve_board
from endplay.types import Deal, Denom, Player

OH_HELL_TRICKS = 11
BRIDGE_TRICKS = 9
OH_HELL_DEALS = 100
ROLLOUTS_A_DEAL = 2000
BRIDGE_DEALS = 1000


@dataclass
class Timing:
    name: str
    seconds: list[float]  # for each deal

    @property
    def mean(self) -> float:
        return statistics.fmean(self.seconds)

    @property
    def margin(self) -> float:
        """Half the mean's 95% interval."""
        return 1.96 * statistics.stdev(self.seconds) / float(len(self.seconds) ** 0.5)


def ours(kind: str) -> list[Timing]:
    command = ["cargo", "bench", "--quiet", "--locked", "--profile", "dist", "--bench", "speed", "--", kind]
    output = subprocess.check_output(command, cwd=Path(__file__).parent, text=True)
    return [Timing(**json.loads(line)) for line in output.splitlines()]


def open_spiel() -> Timing:
    """C++ rollouts of Oh Hell from the first lead, so that they too play 44 cards and nothing else."""
    game = pyspiel.load_game(f"oh_hell(players=4,num_tricks_fixed={OH_HELL_TRICKS})")
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS_A_DEAL, 0)
    # Python reaches the evaluator only through a search; a single simulation evaluates the root once.
    bot = pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, 0, False)
    chooser = random.Random(0)
    seconds = []
    for _ in range(OH_HELL_DEALS):
        state = game.new_initial_state()
        bids = 0
        while bids < game.num_players():
            bids += not state.is_chance_node()
            state.apply_action(chooser.choice(state.legal_actions()))
        start = time.process_time()
        bot.mcts_search(state)
        seconds.append((time.process_time() - start) / ROLLOUTS_A_DEAL)
    return Timing("OpenSpiel, oh_hell", seconds)


def dds() -> Timing:
    """The value of every opening lead in random bridge endings, in each strain by turns."""
    chooser = random.Random(0)
    pack = [suit + rank for suit in "SHDC" for rank in "AKQJT98765432"]
    seconds = []
    for number in range(BRIDGE_DEALS):
        deal = Deal(first=Player.north, trump=Denom(number % len(Denom)))
        for place, card in enumerate(chooser.sample(pack, 4 * BRIDGE_TRICKS)):
            deal[Player(place % 4)].add(card)
        start = time.process_time()
        solve_board(deal)
        seconds.append(time.process_time() - start)
    return Timing("DDS, bridge, 9 tricks", seconds)


def main() -> None:
    playouts, rollouts = ours("playouts"), open_spiel()
    print("| Random playouts | A second | Against OpenSpiel |\n|---|---|---|")
    for timing in (*playouts, rollouts):
        rate = f"{1 / timing.mean:,.0f} ± {timing.margin / timing.mean:.1%}"
        print(f"| {timing.name} | {rate} | {rollouts.mean / timing.mean:.1f} times |")

    print("\n| Every legal card | Deals | Mean, ms | Median, ms | Slowest, ms |")
    print("|---|---|---|---|---|")
    for timing in (*ours("solves"), dds()):
        mean = f"{1000 * timing.mean:,.2f} ± {1000 * timing.margin:,.2f}"
        median, slowest = 1000 * statistics.median(timing.seconds), 1000 * max(timing.seconds)
        deals = len(timing.seconds)
        print(f"| {timing.name} | {deals} | {mean} | {median:,.2f} | {slowest:,.0f} |")


if __name__ == "__main__":
    main()
