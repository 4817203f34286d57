import json
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
COMMAND = Path(sys.executable).with_name("mg")

# A shell's background job ignores Ctrl-C, and so would the processes that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

DICE = """game "Dice" extends "kalah"
turn {
  choose hole from mover.holes where occupied
  choose extra from 0, 0, 1 by lot
  move extra from hole to mover.store
  sow hole when hole.occupied
}
"""


def described(name):
    return str(ROOT / "tests" / "language" / f"{name}.mg")


# The reference games, and then one of each kind. A game is its name or its text, with its options.
KINDS = {
    **{name: (name, {}) for name in ["hoyito", "hus_damara", "kalah", "oware", "ba_awa", "toguz_kumalak"]},
    "several choices": ("bao", {}),
    "lots": (DICE, {}),
    "every kind of choice": (described("choices"), {}),
    "passes": ("hoyito", {"columns": 7}),
    "one player": ("tchuka_ruma", {}),
    "eight players": ("kara", {"seats": 8}),
    "teams": (described("teams"), {}),
    "kinds of seed": ("o_an_quan", {}),
    "a match": ("hoyito", {"match": True}),
}


@pytest.fixture(params=KINDS)
def kind(request, tmp_path):
    """A name or a path, and options."""
    name, options = KINDS[request.param]
    if "\n" in name:
        (tmp_path / "mine.mg").write_text(name)
        name = str(tmp_path / "mine.mg")
    return name, options


def command(*words, **more):
    return subprocess.run(
        [COMMAND, *map(str, words)], capture_output=True, text=True, check=True, **more
    ).stdout


def json_lines(*words):
    return [json.loads(line) for line in command(*words, "--json").splitlines()]


def any_actions(batch, random):
    return (batch.legal_mask * random.uniform(1, 2, batch.legal_mask.shape)).argmax(axis=1)


def run(batch, steps, seed=0):
    """All that a batch shows in some random steps."""
    random, shown = np.random.default_rng(seed), []
    for _ in range(steps):
        arrays = [*batch.step(any_actions(batch, random)), batch.observation, batch.legal_mask, batch.to_move]
        shown.append([array.tobytes() for array in arrays])
    return shown
