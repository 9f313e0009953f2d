"""The example, the ISMCTS opponent and the manual's code, run as a user runs them."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from playing import moments

import alkort

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/developing/python.md").read_text(encoding="utf-8")


def run(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], check=True, capture_output=True, text=True, **options)


def assert_answers_legally(command, games):
    matches = [match for game in games for match in list(moments(alkort.Match(game, seed=1), 1, 1))[::5]]
    views = [match.view(match.turn) for match in matches]
    answers = run(*command, input="".join(f"{json.dumps(view)}\n" for view in views)).stdout.splitlines()
    for view, answer in zip(views, answers, strict=True):
        assert json.loads(answer)["move"] in view["legal"]


def test_the_example_learns_and_then_plays(tmp_path):
    example, weights = ROOT / "python/examples/train.py", tmp_path / "weights.npz"
    progress = run(example, "learn", weights, "--updates=200").stderr
    earlier, later = map(float, re.findall(r"([\d.]+)%", progress))
    assert later > earlier + 10
    assert_answers_legally([example, "play", weights], ["alkort"])


def test_ismcts_answers_views():
    assert_answers_legally([ROOT / "python/benches/ismcts.py", "--serve", "--simulations=10"], alkort.GAMES)


@pytest.mark.parametrize(
    "code", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=lambda code: "block"
)
def test_the_manuals_code_runs(code, tmp_path):
    assert run("-c", code, cwd=tmp_path).stdout


def test_the_manual_lists_the_parts_of_an_observation_in_order():
    table = MANUAL.split("| Part | Size |")[1].split("\n\n")[0]
    rows = re.findall(r"^\| (`.*?) \| ([\d× ]+?)(?: each)? \|", table, re.MULTILINE)
    listed = [(name, size) for names, size in rows for name in re.findall(r"`(\w+)`", names)]
    sizes = [(name, str(part.stop - part.start)) for name, part in alkort.OBSERVATION_PARTS.items()]
    assert listed == [(name, size.replace("176", "4 × 44")) for name, size in sizes]


def test_the_package_has_the_projects_version():
    manifest = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))
    assert alkort.__version__ == manifest["workspace"]["package"]["version"]
