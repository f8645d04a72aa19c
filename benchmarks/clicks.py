"""From a press on the board to the next frame after its redraw, in real JupyterLab."""

import tempfile
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from tests.browser.lab import running_lab

CLICKS = 200
PRESS = """async (table) => {
  const drawn = new Promise((done) =>
    new MutationObserver(done).observe(table, { attributeFilter: ["data-revision"] }));
  const start = performance.now();
  table.querySelector(".pachisi-actions button").click();
  await drawn;
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, running_lab(Path(home)) as lab:
        for name, chances in product(("pachisi", "petits-chevaux", "darion"), (False, True)):
            source = f"pachisi.play(pachisi.Game({name!r}, seed=1), {chances=})"
            with lab.cells(source) as page:
                table, times = page.locator(".pachisi-table[data-revision]"), []
                for _ in range(CLICKS):
                    times.append(table.evaluate(PRESS))
                    page.wait_for_timeout(100)
                slow = quantiles(times, n=20)[-1]
                print(f"{name}, {chances=}: median {median(times):.0f} ms, 95% under {slow:.0f} ms")
