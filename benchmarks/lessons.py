"""Each lesson's running time and its kernel's peak memory, with the solutions."""

import os
from time import perf_counter

import nbformat
from nbclient import NotebookClient

from pachisi._publish.copies import finished_notebooks
from pachisi._work.store import SWITCH

PEAK = "import resource; print(resource.getrusage(0).ru_maxrss // 1000)"

if __name__ == "__main__":
    os.environ[SWITCH] = "1"
    for path in finished_notebooks("fr"):
        notebook = nbformat.read(path, as_version=4)
        notebook.cells.append(nbformat.v4.new_code_cell(PEAK))
        began = perf_counter()
        NotebookClient(notebook).execute()
        megabytes = notebook.cells[-1].outputs[0].text.strip()
        print(f"{path.stem}: {perf_counter() - began:.1f} s, {megabytes} MB", flush=True)
