"""Wheels for the browser, made from what is installed: nothing is fetched, and versions match."""

from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from wheel.wheelfile import WheelFile  # type: ignore[import-untyped]

from pachisi._course.sources import read_source
from pachisi._support.i18n import _
from pachisi.errors import PachisiError

from .needs import FRONT_END_ONLY

_PACKAGE = Path(__file__).parents[2]
# psygnal also has its compiled modules in Python, and pachisi's notebooks hold the solutions.
_LEFT_OUT = {".ipynb", ".pth", ".pyd", ".so"}
_PURE = "Wheel-Version: 1.0\nGenerator: pachisi\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_BROWSER = {"os_name": "posix", "platform_system": "Emscripten", "sys_platform": "emscripten"}


def installed(name: str) -> metadata.Distribution:
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise PachisiError(_("The site needs {name}. Run: pip install {name}", name=name)) from None


def incomplete(name: str) -> PachisiError:
    return PachisiError(
        _("Part of {name} is missing. Run: pip install --force-reinstall {name}", name=name)
    )


def requirements(name: str, python: str) -> list[str]:
    """What an installed library needs in a browser that runs this version of Python."""
    browser = _BROWSER | {
        "python_full_version": python,
        "python_version": python.rpartition(".")[0],
    }
    return [
        needed
        for requirement in map(Requirement, installed(name).requires or ())
        if (needed := canonicalize_name(requirement.name)) not in FRONT_END_ONLY
        and (requirement.marker is None or requirement.marker.evaluate(browser))
    ]


def write_wheel(name: str, depends: Iterable[str], folder: Path) -> Path:
    version = installed(name).version
    path = folder / f"{name.replace('-', '_')}-{version}-py3-none-any.whl"
    fields = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    fields += [f"Requires-Dist: {needed}" for needed in depends]
    with WheelFile(path, "w") as wheel:
        for inner, file in sorted(_files(name).items()):
            # Of a lesson, the site needs only the definitions, and not the teacher's cells.
            if inner.match("pachisi/lessons/??/*.py"):
                cell = '# %% tags=["definition"]\n' + read_source(file).definitions
                wheel.writestr(inner.as_posix(), cell)
            elif not inner.is_relative_to("pachisi/lessons"):
                wheel.writestr(inner.as_posix(), file.read_bytes())
        wheel.writestr(f"{wheel.dist_info_path}/METADATA", "\n".join([*fields, ""]))
        wheel.writestr(f"{wheel.dist_info_path}/WHEEL", _PURE)
    return path


def _files(name: str) -> dict[PurePath, Path]:
    """Code, data and licences. The rest of an installation names paths of this machine."""
    if not (listed := installed(name).files):  # as with a Linux distribution's own packages
        raise incomplete(name)
    files: dict[PurePath, Path] = {
        file: Path(file.locate())
        for file in listed
        if file.parts[0] != ".."
        and (not file.parts[0].endswith(".dist-info") or "licen" in str(file).lower())
    }
    if name == "pachisi":  # an editable install lists a pointer to the checkout, not the code
        files |= {f.relative_to(_PACKAGE.parent): f for f in _PACKAGE.rglob("*") if f.is_file()}
    return {
        inner: file
        for inner, file in files.items()
        if inner.suffix not in _LEFT_OUT and "__pycache__" not in inner.parts
    }
