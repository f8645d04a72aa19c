"""The site's Python, its packages, and the lock that makes the kernel load them as it starts."""

import hashlib
import json
from pathlib import Path
from typing import Any

from tqdm import tqdm

from . import needs
from .runtime import INTERPRETER, Packages, Pyodide, with_depends
from .wheels import installed, requirements, write_wheel

PLACE = "static/pyodide"  # in the site
LOCK = f"{PLACE}/pyodide-lock.json"


def lacking(pyodide: Pyodide) -> list[str]:
    return [name for name in needs.COMPILED if name not in pyodide.packages]


def write_packages(pyodide: Pyodide, site: Path) -> None:
    """Only what the lessons use: a whole distribution is far larger."""
    folder = site / PLACE
    folder.mkdir(parents=True)
    offered = {name: it for name, it in pyodide.packages.items() if name not in needs.PINNED}
    wanted = [name for name in needs.LIBRARIES if name not in lacking(pyodide)]
    carried: Packages = {"pachisi": _carry("pachisi", wanted, folder)}
    waiting = list(wanted)
    while waiting:
        if (name := waiting.pop()) not in offered | carried:
            depends = requirements(name, pyodide.info["python"])
            carried[name] = _carry(name, depends, folder)
            waiting += depends

    used = with_depends(offered | carried, "pachisi", *needs.KERNEL)
    taken = {name: package for name, package in offered.items() if name in used}
    checksums = dict.fromkeys(INTERPRETER)  # the lock has none for these
    checksums |= {package["file_name"]: package["sha256"] for package in taken.values()}
    for name in tqdm(checksums, bar_format="{l_bar}{bar}| {n}/{total}", leave=False, disable=None):
        (folder / Path(name).name).write_bytes(pyodide.read(name, checksums[name]))
    lock = {"info": pyodide.info, "packages": taken | carried}
    (site / LOCK).write_text(json.dumps(lock, sort_keys=True), encoding="utf-8")


def _carry(name: str, depends: list[str], folder: Path) -> dict[str, Any]:
    """Write an installed library's wheel, and return its entry in the lock."""
    wheel = write_wheel(name, depends, folder)
    checksum = hashlib.sha256(wheel.read_bytes()).hexdigest()
    # Under its old address, a browser would take a rebuilt wheel from its cache, then reject it.
    (folder / checksum[:8]).mkdir()
    wheel.rename(folder / checksum[:8] / wheel.name)
    return {
        "name": name,
        "version": installed(name).version,
        "file_name": f"{checksum[:8]}/{wheel.name}",
        "sha256": checksum,
        "depends": depends,
        "imports": [],  # it is loaded already, with pachisi
        "install_dir": "site",
        "package_type": "package",
    }
