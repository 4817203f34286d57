"""Learns Kalah by self-play with NumPy alone, and then plays random opponents.

One small network gives a probability to each action and a value to the position. It serves both players, since
observations and actions are from the mover's side. It is trained as an actor and a critic.
"""

import os

# For arrays this small NumPy's threads gain nothing, and on a busy machine they slow it many times over.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import mg
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

GAMES = 1024
STEPS = 10_000
HIDDEN = 64
RATE = 0.003
CURIOSITY = 0.01
# This share of the moves is made at random, so that it meets positions that it would never choose.
STRAYS = 0.25

random = np.random.default_rng(0)
game = mg.load("kalah")
# The last output is the value.
shapes = [(2 * len(game.features) + 1, HIDDEN), (HIDDEN, len(game.actions) + 1)]
weights = [random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]


def think(batch: mg.Batch) -> tuple[Floats, Floats, Floats, Floats]:
    """The inputs, the hidden layer, the probabilities of the actions, and the values."""
    seen = batch.observation
    inputs = np.hstack([seen / 8, seen == 0, np.ones((len(batch), 1))], dtype=np.float32)
    hidden = np.maximum(inputs @ weights[0], 0)
    outputs = hidden @ weights[1]
    scores = np.where(batch.legal_mask, outputs[:, :-1], -np.inf)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return inputs, hidden, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]


def draw(odds: NDArray[np.float32] | NDArray[np.bool_]) -> NDArray[np.intp]:
    """An action for each row, as often as its odds."""
    drawn: NDArray[np.intp] = (odds / random.exponential(size=odds.shape)).argmax(axis=1)
    return drawn


def learn() -> None:
    batch, rows = mg.Batch(game, GAMES), np.arange(GAMES)
    sizes = [np.zeros_like(layer) for layer in weights]
    for step in range(STEPS):
        inputs, hidden, policy, value = think(batch)
        movers, strays = batch.to_move, random.random(GAMES) < STRAYS
        actions = np.where(strays, draw(batch.legal_mask), draw(policy))
        rewards, done = batch.step(actions)
        # The next value is the next mover's, who is often the opponent.
        later = think(batch)[3] * np.where(batch.to_move == movers, 1, -1)
        surprise = (np.where(done, rewards[rows, movers], later) - value)[:, None].astype(np.float32)

        chosen = np.eye(len(game.actions), dtype=np.float32)[actions]
        logs = np.log(policy + 1e-9)
        variety = -policy * (logs - (policy * logs).sum(axis=1, keepdims=True))
        outputs = np.hstack([surprise * (chosen - policy) + CURIOSITY * variety, surprise / 2])
        outputs[strays] = 0
        gradients = [inputs.T @ (outputs @ weights[1].T * (hidden > 0)), hidden.T @ outputs]
        for layer, size, gradient in zip(weights, sizes, gradients, strict=True):
            size += (gradient**2 - size) / min(step + 1, 100)
            layer += RATE * (1 - step / STEPS) * gradient / (np.sqrt(size) + 1e-8)


def share_won(games: int) -> float:
    """Against random play, half of the games from each seat. Only each lane's first game counts."""
    batch, rows = mg.Batch(game, games), np.arange(games)
    seats, won, playing = rows % 2, 0, np.ones(games, bool)
    while playing.any():
        best = think(batch)[2].argmax(axis=1)
        rewards, done = batch.step(np.where(batch.to_move == seats, best, draw(batch.legal_mask)))
        won += int((rewards[rows, seats] > 0)[playing].sum())
        playing &= ~done
    return won / games


if __name__ == "__main__":
    print(f"Before learning, it wins {share_won(4000):.1%} of games against random play.")
    learn()
    print(f"After learning, it wins {share_won(4000):.1%}.")
