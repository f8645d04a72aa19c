from typing import NamedTuple

import pytest

from pachisi._publish.paper.printing import print_course
from pachisi._support.i18n import speaking

from .pages import text_of


class Printed(NamedTuple):
    language: str
    paper: str
    folder: object

    def file(self, pattern):
        (path,) = self.folder.glob(f"{pattern}.pdf")
        return path

    def text(self, pattern):
        return text_of(self.file(pattern))


# French runs longer and Letter is shorter, so that pair is the tightest.
@pytest.fixture(scope="package", params=[("en", "a4"), ("fr", "letter")], ids="-".join)
def _whole_course(request, tmp_path_factory):
    language, paper = request.param
    folder = tmp_path_factory.mktemp(language)
    with speaking(language):
        print_course(folder, paper=paper)
    return Printed(language, paper, folder)


@pytest.fixture
def printed(_whole_course):
    """The whole course, for a test that runs in its language."""
    with speaking(_whole_course.language):
        yield _whole_course
