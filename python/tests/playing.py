"""Seeded matches for the tests, which reach every phase."""

import random
from collections.abc import Iterator

import alkort

WEAK_HANDS = """
game = "{game}"
[[hand]]
dealer = "S"
N = "2C 2D 2S 3C 3D 3H 3S 7C 7D"
S = "{south}"
{others}
"""
WEAK, STRONG = "4D 4H 4S 9C 9S QC QD QH QS", "KD 2H 4C 8S 9H 9D AC AD 7H"
EAST_AND_WEST = f'E = "{STRONG}"\nW = "AH AS JC JD JH JS 6C 6D KC"'


def weak_hands(seed: int) -> list[alkort.Match]:
    """Deals in which the stock is offered, which shuffling seldom gives."""
    records = [
        WEAK_HANDS.format(game="alkort-two", south=WEAK, others=""),
        WEAK_HANDS.format(game="alkort-two", south=STRONG, others=""),
        WEAK_HANDS.format(game="alkort-traditional", south=WEAK, others=EAST_AND_WEST),
    ]
    return [alkort.Match.from_record(record, seed=seed) for record in records]


def moments(match: alkort.Match, seed: int, most_hands: int) -> Iterator[alkort.Match]:
    """Plays on at random, and yields a copy of the match before each move."""
    chooser = random.Random(seed)
    for _ in range(most_hands):
        if match.winners:
            return
        if match.turn is None:
            match.deal()
        while match.turn:
            yield match.clone()
            actions = match.legal_actions()
            # Passing is one choice in ten, which would leave what follows it barely tested.
            passes = alkort.ACTIONS[actions[-1]] == "pass" and chooser.random() < 0.3
            match.play(actions[-1] if passes else chooser.choice(actions))


def varied_moments(game: str) -> Iterator[alkort.Match]:
    """A few hands of `game`, with weak hands or tributes where it has them."""
    # With these seeds, both Treikort sets meet every kind of tribute.
    for seed in 0, 1, 2, 3, 10:
        yield from moments(alkort.Match(game, seed=seed), seed, 9 if game.startswith("treikort") else 2)
        for match in weak_hands(seed):
            if match.game == game:
                yield from moments(match, seed, 1)


def finished(game: str, seed: int) -> alkort.Match:
    match = alkort.Match(game, seed=seed)
    for _ in moments(match, seed, 1000):
        pass
    return match
