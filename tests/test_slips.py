import re

import nbformat
from nbclient import NotebookClient

CELLS = [
    "import pachisi\npachisi.ruleset('darion', ring=30)",
    "%tb",
    "def bot(view):\n    return view.movs\n\n\npachisi.simulate('darion', 1, bots=bot)",
]


def test_a_slip_shows_its_sentence_first_and_its_traceback_on_request(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    NotebookClient(notebook, allow_errors=True).execute(cwd=tmp_path)
    slip, whole, bot = (
        re.sub(r"\x1b\[[\d;]*m", "", "\n".join(cell.outputs[-1].traceback))
        for cell in notebook.cells
    )
    assert slip.startswith("RulesError: ring must be a multiple of 8")
    assert "Line 2: pachisi.ruleset('darion', ring=30)" in slip
    assert ("rulesets.py" in slip, "rulesets.py" in whole) == (False, True)
    assert bot.startswith("BotError: The bot playing")
    assert "Line 2: return view.movs" in bot
