#!/usr/bin/env python3
"""Plays `hard` against OpenSpiel's MCTSBot, sides alternating, from random openings of two moves.

    python3 benches/openspiel_match.py target/release/mg kalah 100

A further number is that of the first game, from 0, so that a long match can be played in parts.

For each move, the bot gets as much processor time as `hard` took for its own last move, and never less
than a twentieth of a second. It needs Linux and `pip install open_spiel`.
"""

import random
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import IO, Any

import pyspiel  # type: ignore[import-not-found]

OPENING = 2
LEAST_SECONDS = 0.05
SIDES = ["south", "north"]
HOLES = [["a1", "b1", "c1", "d1", "e1", "f1"], ["f2", "e2", "d2", "c2", "b2", "a2"]]


def hole(game: str, side: int, action: int) -> str:
    """OpenSpiel numbers Kalah's holes round the whole board from 1, and Oware's along each side from 0."""
    return HOLES[side][(action - 1) % 7 if game == "kalah" else action]


class Bot:
    """MCTSBot counts simulations, so its speed on the last move turns seconds into a count."""

    def __init__(self, rules: Any, seed: int) -> None:
        self.rules, self.seed, self.speed = rules, seed, 30_000.0

    def move(self, state: Any, seconds: float) -> int:
        simulations = max(100, int(self.speed * seconds))
        evaluator = pyspiel.RandomRolloutEvaluator(1, self.seed)
        bot = pyspiel.MCTSBot(self.rules, evaluator, 2**0.5, simulations, 2000, True, self.seed, False)
        began = time.process_time()
        root = bot.mcts_search(state)
        if root.explore_count == simulations:
            self.speed = simulations / (time.process_time() - began)
        return int(root.best_child().action)


def read_until(output: IO[str], pattern: str) -> re.Match[str]:
    for line in output:
        if found := re.match(pattern, line):
            return found
    raise EOFError("mg ended its game sooner than OpenSpiel did")


def play(mg: str, game: str, number: int, spent: Counter[str]) -> float:
    """The score of `hard` in one game. Both sides of a pair of games begin from one opening."""
    rules = pyspiel.load_game("mancala" if game == "kalah" else game)
    state, chance, ours, opening = rules.new_initial_state(), random.Random(number // 2), number % 2, []
    for _ in range(OPENING):
        action = chance.choice(state.legal_actions())
        opening.append(hole(game, state.current_player(), action))
        state.apply_action(action)
    trace = subprocess.run(
        [mg, "trace", game, "--json", "--moves", " ".join(opening)],
        capture_output=True,
        text=True,
        check=True,
    )
    position = re.findall(r'"position":"(.*?)"', trace.stdout)[-1]
    command = [
        mg,
        "play",
        game,
        "--plain",
        "--from",
        position,
        "--seed",
        str(number),
        f"--{SIDES[ours]}",
        "hard",
        f"--{SIDES[1 - ours]}",
        "human",
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdin and child.stdout
        bot, allowed, used = Bot(rules, number), 1.0, 0.0
        while not state.is_terminal():
            side = state.current_player()
            actions = {hole(game, side, action): action for action in state.legal_actions()}
            if side == ours:
                name = read_until(child.stdout, rf"{SIDES[ours].title()} plays ([a-f][12])\.")[1]
                so_far = int(Path(f"/proc/{child.pid}/schedstat").read_text().split()[0]) / 1e9
                # A forced move takes no thought, and is no measure of what the bot is owed.
                allowed = max(so_far - used, LEAST_SECONDS) if len(actions) > 1 else allowed
                spent["hard"] += round((so_far - used) * 1000)
                used = so_far
            else:
                began = time.process_time()
                name = hole(game, side, bot.move(state, allowed)) if len(actions) > 1 else next(iter(actions))
                spent["bot"] += round((time.process_time() - began) * 1000)
                print(name, file=child.stdin, flush=True)
            spent["hard moves" if side == ours else "bot moves"] += 1
            state.apply_action(actions[name])
        child.stdin.close()
        last = child.stdout.read().strip().splitlines()[-1].lower()
    score = (float(state.returns()[ours]) + 1) / 2
    assert score == (0.5 if "draw" in last else float(SIDES[ours] in last)), (
        f"the two programs disagree: {last}"
    )
    return score


def main() -> None:
    mg, game, count, *rest = sys.argv[1:]
    first = int(rest[0]) if rest else 0
    scores: Counter[float] = Counter()
    spent: Counter[str] = Counter()
    for number in range(first, first + int(count)):
        scores[play(mg, game, number, spent)] += 1
        times = ", ".join(
            f"{who} {spent[who] / spent[who + ' moves']:.0f} ms a move" for who in ("hard", "bot")
        )
        print(f"{game}: hard won {scores[1]}, drew {scores[0.5]}, lost {scores[0]}; {times}", flush=True)


if __name__ == "__main__":
    main()
