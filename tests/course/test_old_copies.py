"""The code of the first release's notebooks, which people still have in their folders."""

import ast
import json
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import pachisi
from pachisi._course.questions import Verdict

RELEASED = json.loads(Path(__file__).with_name("released-notebooks.json").read_bytes())


def result_of(cell, names):
    """Run a cell with no kernel, and with its long simulations cut short."""
    *steps, last = ast.parse(cell.replace("seconds=10", "seconds=0.1")).body
    if not isinstance(last, ast.Expr):
        steps, last = [*steps, last], ast.parse("None").body[0]
    exec(compile(ast.Module(steps, []), "cell", "exec"), names)
    return eval(compile(ast.Expression(last.value), "cell", "eval"), names)


@pytest.mark.parametrize("number", RELEASED)
def test_an_old_copy_runs_and_its_solutions_are_right(number, folder):
    names, keys = {}, RELEASED[number]["keys"].split()
    results = [result_of(cell, names) for cell in RELEASED[number]["cells"]]
    plt.close("all")
    verdicts = [result.is_right for result in results if isinstance(result, Verdict)]
    assert [is_right for is_right in verdicts if is_right is not None] == [True] * len(keys)
    assert [exercise.key for exercise in pachisi.lesson(int(number)).exercises][: len(keys)] == keys
