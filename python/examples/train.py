"""Trains a small network from nothing to play `alkort`, by actor-critic, with NumPy alone.

python train.py learn weights.npz
alkort arena alkort "python train.py play weights.npz" beginner --deals 2000
"""

import argparse
import json
import os
import sys

# These matrices are too small to gain from more threads. NumPy reads this when it is imported.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import alkort

Floats = NDArray[np.floating]

CARDS = 44  # In `alkort` every action is a card, and the cards are the first actions.
HIDDEN = 64
TABLES = 128
STEPS_A_HAND = 22  # The network plays eleven cards as North and eleven as South.
LEARNING_RATE = 0.004
TRACE_DECAY = 0.7
TRICK_REWARD = 0.5
ENTROPY_BONUS = 0.03


def features(observations: NDArray[np.int8]) -> Floats:
    """The cards that would take the trick, then the hand, the trick, the cards gone and the tricks won."""
    part = {name: observations[:, where] for name, where in alkort.OBSERVATION_PARTS.items()}
    partners_card = part["played"][:, 2 * CARDS : 3 * CARDS] * part["trick"]
    chosen = [part["takers"], part["hand"], part["trick"], part["played_in"] > 0, partners_card]
    return np.hstack([*chosen, part["tricks"] / np.float32(4)], dtype=np.float32)


def forward(weights: list[Floats], inputs: Floats) -> tuple[Floats, Floats, Floats]:
    """The hidden layer, a score for each card, and the position's value."""
    hidden = np.maximum(inputs @ weights[0], 0)
    outputs = hidden @ weights[1]
    # One output is added to every card that would take the trick, so that it is learnt once for them all.
    return hidden, outputs[:, :CARDS] + inputs[:, :CARDS] * outputs[:, [CARDS]], outputs[:, CARDS + 1]


def our_tricks(step: alkort.Step) -> Floats:
    tricks = step.observations[:, alkort.OBSERVATION_PARTS["tricks"]].astype(np.float32)
    return tricks[:, 0] + tricks[:, 2]


def play_hands(
    weights: list[Floats], batch: alkort.Batch, random: np.random.Generator
) -> tuple[list[Floats], float]:
    """Plays a hand at every table. Returns the way to move the weights, and the share of hands won."""
    step, turns = batch.observe(), []
    for _ in range(STEPS_A_HAND):
        inputs, tricks, players = features(step.observations), our_tricks(step), step.players
        hidden, scores, value = forward(weights, inputs)
        scores = np.where(step.masks[:, :CARDS], scores, -np.inf)
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        actions = (chances / (random.standard_exponential(chances.shape, np.float32) + 1e-9)).argmax(axis=1)
        step = batch.step(actions)
        # Rewarding tricks as well as the hand teaches much sooner.
        reward = np.where(step.done, step.rewards[:, 0], TRICK_REWARD * (our_tricks(step) - tricks - 0.25))
        turns.append((inputs, hidden, value, chances, players, actions, reward))

    # From the last card back: each is judged by what followed it, against the value expected before it.
    # Partners see different cards, so each seat keeps its own estimate of what is still to come.
    gradients, rows = [np.zeros_like(layer) for layer in weights], np.arange(TABLES)
    to_come = np.zeros((4, TABLES), np.float32)
    for inputs, hidden, value, chances, players, actions, reward in reversed(turns):
        to_come += reward
        advantage, surprise = to_come[players, rows] - value, -np.log(chances + 1e-9)
        at_scores = advantage[:, None] * ((actions[:, None] == np.arange(CARDS)) - chances)
        at_scores += ENTROPY_BONUS * chances * (surprise - (chances * surprise).sum(axis=1, keepdims=True))
        at_outputs = np.column_stack([at_scores, (at_scores * inputs[:, :CARDS]).sum(axis=1), advantage])
        gradients[0] += inputs.T @ (at_outputs @ weights[1].T * (hidden > 0))
        gradients[1] += hidden.T @ at_outputs
        to_come[players, rows] = value + TRACE_DECAY * advantage
    return gradients, float((step.rewards[:, 0] > 0).mean())


def learn(path: str, updates: int, seed: int) -> None:
    random = np.random.default_rng(seed)
    batch = alkort.Batch("alkort", TABLES, bots={"E": "beginner", "W": "beginner"}, seed=seed)
    shapes = [(features(batch.observe().observations).shape[1], HIDDEN), (HIDDEN, CARDS + 2)]
    weights: list[Floats] = [0.05 * random.standard_normal(shape, np.float32) for shape in shapes]
    squares, won = [np.zeros_like(layer) for layer in weights], []
    for update in range(1, updates + 1):
        gradients, share = play_hands(weights, batch, random)
        # RMSProp, with a rate that falls to nothing.
        for layer, square, gradient in zip(weights, squares, gradients, strict=True):
            square += max(0.01, 1 / update) * (gradient**2 - square)
            layer += LEARNING_RATE * (1 - update / updates) * gradient / (np.sqrt(square) + 1e-6)
        won.append(share)
        if update % 100 == 0:
            print(f"{update * TABLES:,} hands: winning {np.mean(won[-100:]):.1%}", file=sys.stderr)
    with open(path, "wb") as file:
        np.savez(file, *weights)


def play(path: str) -> None:
    """Answers views by the bot protocol, with the card that the network scores highest."""
    weights = list(np.load(path).values())
    for line in sys.stdin:
        view = json.loads(line)
        _, scores, _ = forward(weights, features(alkort.observe(view)[None]))
        scores = np.where(alkort.action_mask(view)[:CARDS], scores[0], -np.inf)
        print(json.dumps({"move": alkort.ACTIONS[scores.argmax()]}), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["learn", "play"])
    parser.add_argument("weights", help="the file to write or read")
    parser.add_argument("--updates", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.task == "learn":
        learn(options.weights, options.updates, options.seed)
    else:
        play(options.weights)
