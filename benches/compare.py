#!/usr/bin/env python3
"""Measures `mg` beside its peers, in one run. From the repository's root:

    python3 benches/compare.py [--baseline specific.rs] [--earlier COMMIT]

The baseline is a Rust file of engines written for one game each. OpenSpiel is used if this Python has it.
"""

import argparse
import json
import platform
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
DEPTHS = {"hoyito": 12, "hus": 7, "kalah": 11, "oware": 11}
OPENSPIEL_NAMES = {"kalah": "mancala", "oware": "oware"}
SPELLINGS = sorted(Path("benches/spellings").glob("*.mg"))
SECONDS, TRIES = "0.2", 9
# A whole process varies more than a timed loop.
PERFT_TRIES = 15

Measure = Callable[[], float]


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def rate(*command: str, of: str = "moves") -> float:
    report = json.loads(output(*command))
    return float(report[of] / report["seconds"])


def bench(game: str, *flags: str, of: str = "moves", seconds: str = SECONDS, program: str = MG) -> float:
    return rate(program, "bench", game, "--json", "--seconds", seconds, *flags, of=of)


def runs_a_second(*command: str) -> float:
    """Of the whole process, with its loading and compiling."""
    began = time.perf_counter()
    output(*command)
    return 1 / (time.perf_counter() - began)


def perft(game: str, threads: str = "1") -> float:
    return runs_a_second(MG, "perft", game, str(DEPTHS[game]), "--threads", threads)


def compare(ours: Measure, theirs: Measure, tries: int = TRIES) -> tuple[float, float, str]:
    """The median of each, and their ratio with its range. They take turns, so that a busy moment hurts both."""
    pairs = [(ours(), theirs()) for _ in range(tries)]
    ratios = [first / second for first, second in pairs]
    first, second = (statistics.median(column) for column in zip(*pairs))
    return first, second, f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


def check_count(program: str, game: str, depth: int, expected: int) -> None:
    found = int(output(program, "perft", game, str(depth)))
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
        processor = ["-C", "target-cpu=x86-64-v3"] if platform.machine() in ("x86_64", "AMD64") else []
        output("rustc", "-O", *processor, "--edition", "2021", str(source), "-o", baseline)
        for game, depth in DEPTHS.items():
            check_count(baseline, game, 5, COUNTS[game])
            ours, theirs, ratio = compare(
                partial(perft, game), partial(runs_a_second, baseline, "perft", game, str(depth)), PERFT_TRIES
            )
            print(f"{game}, perft {depth}: {1 / ours:.2f} s; baseline {1 / theirs:.2f} s; ratio {ratio}")
            ours, theirs, ratio = compare(
                partial(bench, game), partial(rate, baseline, "playouts", game, SECONDS)
            )
            print(f"{game}, playouts: {ours / 1e6:.1f} M moves/s; baseline {theirs / 1e6:.1f}; ratio {ratio}")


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
        ours, theirs, ratio = compare(partial(bench, game, of="playouts"), partial(playouts, name))
        print(f"{game}: {ours:,.0f} playouts a second; OpenSpiel {theirs:,.0f}; ratio {ratio}")


def against_itself(spellings: list[Path]) -> None:
    def moves(game: str) -> int:
        return int(json.loads(output(MG, "bench", game, "--json", "--games", "2000"))["moves"])

    for spelling in map(str, spellings):
        if moves(spelling) != moves("hoyito"):
            raise SystemExit(f"{spelling} does not play as Hoyito does")
        print(f"{spelling} against Hoyito: {compare(partial(bench, spelling), partial(bench, 'hoyito'))[2]}")
    row = ",".join(["40"] * 6)
    pairs: dict[str, tuple[Measure, Measure]] = {
        "Hoyito interpreted": (partial(bench, "hoyito", "--interpreted"), partial(bench, "hoyito")),
        "Two threads in bench": (partial(bench, "hoyito", "--threads", "2"), partial(bench, "hoyito")),
        "Two threads in perft": (partial(perft, "kalah", "2"), partial(perft, "kalah")),
        "Kalah with ten times the seeds": (
            partial(bench, "kalah", "--from", f"{row}/{row} 0,0 south"),
            partial(bench, "kalah"),
        ),
    }
    for title, pair in pairs.items():
        print(f"{title}: {compare(*pair)[2]}")


def build_of(commit: str) -> str:
    """It is kept under `target`, for the next run."""
    folder = Path("target/earlier") / commit
    if not folder.exists():
        folder.mkdir(parents=True)
        output("git", "archive", "--output", f"{folder}.tar", commit)
        output("tar", "-xf", f"{folder}.tar", "-C", str(folder))
    output("cargo", "build", "--release", "--locked", "--manifest-path", f"{folder}/Cargo.toml")
    return f"{folder}/{MG}"


def across_catalogue(earlier: str | None) -> None:
    def ids(program: str) -> list[str]:
        return [json.loads(line)["id"] for line in output(program, "list", "--json").splitlines()]

    def lowest(figures: dict[str, float]) -> str:
        return ", ".join(
            f"{game} {figures[game]:.2f}" for game in sorted(figures, key=figures.__getitem__)[:8]
        )

    rates: dict[str, float] = {}
    gains: dict[str, float] = {}
    known = ids(earlier) if earlier else []
    for game in ids(MG):
        ours = partial(bench, game, seconds="0.1")
        if earlier and game in known:
            now, then, _ = compare(ours, partial(bench, game, seconds="0.1", program=earlier), tries=3)
            gains[game] = now / then
        else:
            now = ours()
        rates[game] = now / 1e6
    print(f"The median of {len(rates)} games: {statistics.median(rates.values()):.1f} M moves/s")
    print(f"The slowest: {lowest(rates)}")
    if earlier:
        print(f"Against the earlier build: median {statistics.median(gains.values()):.2f}")
        print(f"Bao: {gains['bao']:.2f}; the least: {lowest(gains)}")
        solve = ("solve", "kalah", "--threads", "1")
        now, then, ratio = compare(
            partial(runs_a_second, MG, *solve), partial(runs_a_second, earlier, *solve), tries=1
        )
        print(f"Solving Kalah: {1 / now:.1f} s; the earlier build {1 / then:.1f} s; ratio {ratio}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, default=Path("../shared/baseline/specific.rs"))
    parser.add_argument("--earlier", metavar="COMMIT", help="also compares every game with a build of this")
    parser.add_argument("spellings", type=Path, nargs="*", help="more descriptions of Hoyito to measure")
    arguments = parser.parse_args()
    subprocess.run(["cargo", "build", "--release", "--quiet"], check=True)
    earlier = build_of(arguments.earlier) if arguments.earlier else None
    for game, count in COUNTS.items():
        check_count(MG, game, 5, count)
    against_baseline(arguments.baseline)
    against_openspiel()
    against_itself(SPELLINGS + arguments.spellings)
    across_catalogue(earlier)
    subprocess.run(["cargo", "bench", "--quiet", "--bench", "load"], check=True)


if __name__ == "__main__":
    main()
