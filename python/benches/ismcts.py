"""Plays `expert` against OpenSpiel's ISMCTS in `alkort arena`, and prints a Markdown table.

The arena starts this same file with `--serve` as the opponent, so ISMCTS is given only its seat's view.
"""

import argparse
import json
import random
import shlex
import subprocess
import sys
import zlib

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import alkort
import alkort.openspiel

# UCT's exploration constant has to suit the size of a game's rewards.
EXPLORATION = {
    "alkort": 0.7,
    "alkort-traditional": 3.0,
    "alkort-two": 3.0,
    "treikort": 2.0,
    "treikort-traditional": 2.0,
}


class RandomRollout(mcts.Evaluator):  # type: ignore[misc]
    """One uniformly random playout, as OpenSpiel's own evaluator makes. Playing it on the match is quicker."""

    def __init__(self, chooser: random.Random) -> None:
        self.chooser = chooser

    def prior(self, state: pyspiel.State) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state: pyspiel.State) -> list[float]:
        match: alkort.Match = state.match.clone()
        while (rewards := match.rewards()) is None:
            match.play(self.chooser.choice(match.legal_actions()))
        return rewards


def choose(view: alkort.View, simulations: int) -> str:
    # Seeded by the view, so that a run can be repeated with any number of threads.
    seed = zlib.crc32(json.dumps(view).encode())
    chooser = random.Random(seed)
    state = alkort.openspiel.state_of(alkort.Match.from_view(view, seed=seed))
    bot = ismcts.ISMCTSBot(
        state.get_game(),
        RandomRollout(chooser),
        uct_c=EXPLORATION[view["game"]],
        max_simulations=simulations,
        random_state=np.random.RandomState(seed),
    )
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, chooser.random))
    return alkort.ACTIONS[int(bot.step(state))]


def measure(game: str, options: argparse.Namespace) -> str:
    opponent = shlex.join([sys.executable, __file__, "--serve", f"--simulations={options.simulations}"])
    arena = [options.alkort, "arena", game, options.level, opponent, "--json", "--timeout-ms=600000"]
    sizes = [f"--deals={options.deals}", f"--threads={options.threads}", f"--seed={options.seed}"]
    report = json.loads(subprocess.check_output(arena + sizes))
    margin = report["interval"][1] - report["edge"]
    if report["unit"] == "chance":
        result = f"{report['score']:.1%} ± {100 * margin:.1f} of hands"
    else:
        result = f"{report['edge']:+.2f} ± {margin:.2f} {report['unit']} a hand"
    times = " and ".join(f"{bot['mean_ms']:.0f}" for bot in report["bots"])
    return f"| `{game}` | {result} | {times} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=EXPLORATION, default=list(EXPLORATION))
    parser.add_argument("--alkort", default="alkort", help="the binary")
    parser.add_argument("--level", choices=alkort.LEVELS, default="expert")
    parser.add_argument("--simulations", type=int, default=300, help="for each move")
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--serve", action="store_true", help="be the ISMCTS bot, behind the bot protocol")
    options = parser.parse_args()
    if options.serve:
        for line in sys.stdin:
            move = choose(json.loads(line), options.simulations)
            print(json.dumps({"move": move}), flush=True)
        return
    if options.deals < 2:
        parser.error("an interval needs at least two deals")
    print(f"| Rule set | `{options.level}` against ISMCTS | Their ms a move |\n|---|---|---|")
    for game in options.games:
        print(measure(game, options), flush=True)


if __name__ == "__main__":
    main()
