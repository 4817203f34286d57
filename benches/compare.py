#!/usr/bin/env python3
"""Measures `mg` beside its peers, in one run. From the repository's root:

    python3 benches/compare.py [--baseline specific.rs]

The baseline is a Rust file of engines written for one game each. OpenSpiel is used if this Python has it.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

MG = "target/release/mg"
# The sequences of five moves from the start, on which independent programs agree.
COUNTS = {"hoyito": 3029, "hus": 427612, "kalah": 4690, "oware": 5219}
OPENSPIEL_NAMES = {"kalah": "mancala", "oware": "oware"}
REWRITTEN = "benches/hoyito_rewritten.mg"
SECONDS, TRIES = "0.15", 15


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def rate(*command: str, of: str = "moves") -> float:
    report = json.loads(output(*command))
    return float(report[of] / report["seconds"])


def bench(game: str, *flags: str, of: str = "moves", seconds: str = SECONDS) -> float:
    return rate(MG, "bench", game, "--json", "--seconds", seconds, *flags, of=of)


def side_by_side(*measures: Callable[[], float]) -> list[float]:
    """The best of several tries at each, taken in turn, so that a busy moment hurts all alike."""
    tries = [[measure() for measure in measures] for _ in range(TRIES)]
    return [max(column) for column in zip(*tries)]


def check_count(program: str, game: str, expected: int) -> None:
    found = int(output(program, "perft", game, "5"))
    if found != expected:
        raise SystemExit(
            f"{program} counts {found} for {game}, not {expected}: a faster wrong answer is no use"
        )


def against_baseline(source: Path) -> None:
    if not source.exists():
        print(f"Not found: the baseline, {source}")
        return
    with tempfile.TemporaryDirectory() as folder:
        baseline = f"{folder}/specific"
        output("rustc", "-O", "--edition", "2021", str(source), "-o", baseline)
        for game, count in COUNTS.items():
            check_count(baseline, game, count)
            ours, theirs = side_by_side(
                partial(bench, game), partial(rate, baseline, "playouts", game, SECONDS)
            )
            print(
                f"{game}: {ours / 1e6:.1f} million moves a second; baseline {theirs / 1e6:.1f}; ratio {ours / theirs:.2f}"
            )


def against_openspiel() -> None:
    try:
        import pyspiel  # type: ignore[import-not-found]
    except ImportError:
        print("Not found: OpenSpiel (pip install open_spiel)")
        return

    def playouts(name: str) -> float:
        # Many rollouts for each simulation keep Python and the tree out of the measure.
        rules, rollouts = pyspiel.load_game(name), 5_000
        bot = pyspiel.MCTSBot(
            rules, pyspiel.RandomRolloutEvaluator(rollouts, 0), 2.0, 7, 100, False, 0, False
        )
        began = time.perf_counter()
        root = bot.mcts_search(rules.new_initial_state())
        return float(root.explore_count * rollouts / (time.perf_counter() - began))

    for game, name in OPENSPIEL_NAMES.items():
        ours, theirs = side_by_side(partial(bench, game, of="playouts"), partial(playouts, name))
        print(f"{game}: {ours:,.0f} playouts a second; OpenSpiel {theirs:,.0f}; ratio {ours / theirs:.1f}")


def perft_rate(threads: str) -> float:
    began = time.perf_counter()
    return int(output(MG, "perft", "kalah", "11", "--threads", threads)) / (time.perf_counter() - began)


def against_itself() -> None:
    same_games = [
        json.loads(output(MG, "bench", game, "--json", "--games", "2000"))["moves"]
        for game in ("hoyito", REWRITTEN)
    ]
    if same_games[0] != same_games[1]:
        raise SystemExit(f"{REWRITTEN} does not play as Hoyito does")
    shipped, rewritten = side_by_side(partial(bench, "hoyito"), partial(bench, REWRITTEN))
    print(f"Hoyito rewritten: {rewritten / shipped:.2f} of the shipped file's speed")
    one, two = side_by_side(partial(bench, "hoyito"), partial(bench, "hoyito", "--threads", "2"))
    perft_one, perft_two = side_by_side(partial(perft_rate, "1"), partial(perft_rate, "2"))
    print(f"Two threads: {two / one:.2f} times one in bench, {perft_two / perft_one:.2f} in perft")
    row = ",".join(["40"] * 6)
    usual, tenfold = side_by_side(
        partial(bench, "kalah"), partial(bench, "kalah", "--from", f"{row}/{row} 0,0 south")
    )
    print(f"Kalah with ten times the seeds: {usual / tenfold:.2f} times as long a move")
    games = [json.loads(line)["id"] for line in output(MG, "list", "--json").splitlines()]
    rates = {game: bench(game, seconds="0.1") for game in games}
    median = statistics.median(rates.values())
    print(
        f"The median of {len(games)} games: {median / 1e6:.1f} million moves a second, {median / shipped:.2f} of Hoyito's"
    )
    print(
        "The slowest:",
        ", ".join(f"{game} {rates[game] / 1e6:.1f}" for game in sorted(games, key=rates.__getitem__)[:10]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, default=Path("../shared/baseline/specific.rs"))
    baseline = parser.parse_args().baseline
    subprocess.run(["cargo", "build", "--release", "--quiet"], check=True)
    for game, count in COUNTS.items():
        check_count(MG, game, count)
    against_baseline(baseline)
    against_openspiel()
    against_itself()
    subprocess.run(["cargo", "bench", "--quiet", "--bench", "load"], check=True)


if __name__ == "__main__":
    main()
