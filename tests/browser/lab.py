"""Real JupyterLab, started by `pachisi lab` and driven in Chromium. The benchmarks use it too."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import nbformat
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
KERNEL = f"{NOTEBOOK}?.sessionContext?.session?.kernel"


@contextmanager
def serving(home, *arguments, command=(sys.executable, "-m", "pachisi")):
    """Run `pachisi lab` with all of Jupyter's folders under `home`, and give its server's facts."""
    for name, values in SETTINGS.items():
        path = home / "config/lab/user-settings/@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    folders = {f"JUPYTER_{n.upper()}_DIR": str(home / n) for n in ("config", "data", "runtime")}
    with (home / "log").open("w") as log:
        server = subprocess.Popen(
            [
                *command,
                "lab",
                f"--folder={home / 'work'}",
                "--no-browser",
                "--port=0",
                "--LabApp.expose_app_in_browser=True",
                "--LabApp.extension_manager=readonly",
                *arguments,
            ],
            cwd=home,
            env=os.environ
            | folders
            | {
                "PACHISI_NO_ANSWER_FILE": "",
                "IPYTHONDIR": str(home / "ipython"),
                "LC_ALL": "C.UTF-8",
            },
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        for _ in range(600):
            if "is running at" in (home / "log").read_text() or server.poll() is not None:
                break
            time.sleep(0.1)
        facts = list((home / "runtime").glob("jpserver-*.json"))
        assert facts, (home / "log").read_text()
        yield json.loads(facts[0].read_text())
    finally:
        server.terminate()
        server.wait(30)


class Lab:
    def __init__(self, browser, server, folder):
        self.browser, self.server, self.folder = browser, server, folder
        self._numbers = count()

    def address(self, path=""):
        return f"{self.server['url']}{path}?token={self.server['token']}"

    @contextmanager
    def page(self, **options):
        viewport = {"width": 1280, "height": 720}
        with self.browser.new_context(**{"viewport": viewport} | options) as context:
            yield context.new_page()

    @contextmanager
    def notebook(self, path, *, run=True, **options):
        path = Path(self.folder, path).relative_to(self.folder)
        with self.page(**options) as page:
            page.goto(self.address(f"lab/workspaces/w{next(self._numbers)}/tree/{path}"))
            wait_for_kernel(page)
            if run:
                run_all(page)
            try:
                yield page
            finally:
                page.evaluate(f"{NOTEBOOK}.sessionContext.shutdown()")

    def new_folder(self):
        """Work is kept beside the notebook, so each test needs a folder of its own."""
        folder = self.folder / f"folder-{next(self._numbers)}"
        folder.mkdir()
        return folder

    def write(self, *sources, folder=None):
        """Write a new notebook made of these cells, and give its path."""
        path = (folder or self.new_folder()) / f"test-{next(self._numbers)}.ipynb"
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        cells[0].source = "import pachisi\n" + cells[0].source
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)
        return path

    def cells(self, *sources, folder=None, **options):
        """Run a new notebook made of these cells."""
        return self.notebook(self.write(*sources, folder=folder), **options)

    def lesson(self, name, **options):
        """Run a fresh copy of one of the pupils' lessons."""
        return self.notebook(shutil.copy(self.folder / name, self.new_folder()), **options)


@contextmanager
def running_lab(home):
    expect.set_options(timeout=20_000)
    with (
        serving(home) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET) as browser,
    ):
        yield Lab(browser, server, home / "work")


def wait_for_kernel(page):
    ready = f"{KERNEL}?.status === 'idle' && {KERNEL}.connectionStatus === 'connected'"
    page.wait_for_function(f"() => {ready}", timeout=180_000)  # Pyodide starts slowly
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)


def run_all(page):
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def run_cell(page, index):
    page.evaluate(f"({NOTEBOOK}).content.activeCellIndex = {index}")
    page.evaluate("jupyterapp.commands.execute('notebook:run-cell')")


def restart(page):
    page.evaluate(f"{KERNEL}.restart()")
    wait_for_kernel(page)


def save_and_reload(page):
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.wait_for_timeout(1500)  # the workspace is saved a moment later
    page.reload()
    wait_for_kernel(page)


@contextmanager
def themed(page, theme):
    """The choice is saved on the server, so it is taken back for the other tests."""

    def change(name):
        choice = {"theme": f"JupyterLab {name}"}
        page.evaluate("it => jupyterapp.commands.execute('apputils:change-theme', it)", choice)
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", choice["theme"])
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)

    change(theme)
    try:
        yield
    finally:
        change("Light")


def button(part, name):
    return part.get_by_role("button", name=name, exact=True)


def board(page, rank=0):
    widget = page.locator(".pachisi-play").nth(rank)
    expect(widget.locator(".pachisi-status")).not_to_be_empty()
    return widget


def click(widget, selector, **options):
    with redrawn(widget):
        widget.locator(selector).first.click(**options)


def press(widget, name):
    with redrawn(widget):
        button(widget, name).click()


def play_on(widget, presses):
    for _ in range(presses):
        click(widget, ".pachisi-actions button")


def ask_kernel(page, expression):
    """The repr of an expression, from the notebook's kernel."""
    request = json.dumps({"code": "", "silent": True, "user_expressions": {"it": expression}})
    reply = page.evaluate(f"{KERNEL}.requestExecute({request}).done")
    return reply["content"]["user_expressions"]["it"]["data"]["text/plain"]


@contextmanager
def redrawn(widget):
    """Wait, after the block, until the board has been drawn again."""
    table = widget.locator(".pachisi-table")
    revision = table.get_attribute("data-revision")
    yield
    expect(table).not_to_have_attribute("data-revision", revision)
