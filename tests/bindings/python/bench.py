"""Decisions a second: roll, list the moves, and play one at random, in whole standard games."""

import random
import time

import pachisi

GAMES = 200
REPEATS = 7


def play_games(games: int) -> int:
    """Play the same games each time, and return the number of moves."""
    choice = random.Random(1).choice
    decisions = 0
    for seed in range(games):
        game = pachisi.Game(seed=seed)
        while not game.is_over:
            if moves := game.moves:
                game.play(choice(moves))
                decisions += 1
            else:
                game.roll()
    return decisions


def rate() -> float:
    start = time.process_time()
    decisions = play_games(GAMES)
    return decisions / (time.process_time() - start)


if __name__ == "__main__":
    print(f"{max(rate() for _ in range(REPEATS)):,.0f} decisions a second")
