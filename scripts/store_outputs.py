"""Run notebooks and store their outputs, each widget as its still picture.

With no argument it does them all. Run it after any change that alters what a lesson shows.
"""

import base64
import io
import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from PIL import Image

from pachisi.work.store import SWITCH

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def lighter(png: str) -> str:
    """The same picture with a palette, at about a third of the size."""
    data = io.BytesIO()
    Image.open(io.BytesIO(base64.b64decode(png))).quantize(128).save(data, "png", optimize=True)
    return base64.b64encode(data.getvalue()).decode()


def store(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, store_widget_state=False).execute(cwd=path.parent)
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            # A stored widget would reopen as "model not found", and hide its picture.
            data.pop("application/vnd.jupyter.widget-view+json", None)
            if "image/png" in data:
                data["image/png"] = lighter(data["image/png"])
    nbformat.write(notebook, path)


if __name__ == "__main__":
    os.environ[SWITCH] = os.environ["TQDM_DISABLE"] = "1"
    for name in sys.argv[1:] or sorted(NOTEBOOKS.glob("??/*.ipynb")):
        print(name)
        store(Path(name))
