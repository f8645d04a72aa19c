"""A small Pyodide distribution made from npm and PyPI, and a static host on localhost."""

import hashlib
import json
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_VERSION

from pachisi._publish.site import needs
from pachisi._publish.site.runtime import INTERPRETER, with_depends


def cut_down_pyodide(folder):
    """npm has the interpreter and its lock. PyPI has the pure wheels, but no matplotlib."""
    subprocess.run(
        ["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=folder, check=True
    )
    with tarfile.open(folder / f"pyodide-{PYODIDE_VERSION}.tgz") as tar:
        for name in (*INTERPRETER, PYODIDE_LOCK):
            (folder / name).write_bytes(tar.extractfile(f"package/{name}").read())

    lock = json.loads((folder / PYODIDE_LOCK).read_bytes())
    names = with_depends(
        lock["packages"], *needs.KERNEL, *set(needs.LIBRARIES) - set(needs.COMPILED)
    )
    kept = {name: package for name, package in lock["packages"].items() if name in names}
    options = f"--no-deps --only-binary=:all: --python-version={lock['info']['python']}"
    download = [sys.executable, "-m", "pip", "download", "-q", "--platform=any", *options.split()]
    pins = [f"{name}=={package['version']}" for name, package in kept.items()]
    subprocess.run(download + pins, cwd=folder, check=True)
    for package in kept.values():  # Pyodide repacks its wheels, so their digests are not PyPI's
        package["sha256"] = hashlib.sha256((folder / package["file_name"]).read_bytes()).hexdigest()
    (folder / PYODIDE_LOCK).write_text(json.dumps(lock | {"packages": kept}))
    return folder


@contextmanager
def hosting(folder):
    """Serve a folder, and give its address and the growing list of what was asked of it."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, code="-", size="-"):
            asked.append(self.path)

        def log_error(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()
