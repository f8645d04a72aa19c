"""Test runs leave a learner's answers and cache alone. The notebooks' kernels inherit this."""

import os
from tempfile import TemporaryDirectory

CACHE = TemporaryDirectory()
os.environ["PACHISI_CACHE"] = CACHE.name
os.environ["PACHISI_NO_ANSWER_FILE"] = "1"
os.environ["TQDM_DISABLE"] = "1"  # a bar that showed on a slow machine would fail nbval

collect_ignore = ["pachisi/lessons"]  # to look for doctests, pytest would run every source
