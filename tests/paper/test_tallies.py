import pdfplumber
import pytest

from pachisi import parse_tally
from pachisi._publish.paper.tallies import tallied


def tables(printed):
    """Each sheet's dice, with its group's table and its class's, as they are on the page."""
    for name, dice in tallied().items():
        with pdfplumber.open(printed.file(name)) as document:
            (page,) = document.pages
            yield dice, *page.extract_tables()[-2:]


def typed(rows):
    return "\n".join("\t".join(map(str, row)) for row in rows)


@pytest.mark.parametrize("mark", ["", "|", "I", "/"])
def test_a_groups_table_reads_as_it_is_laid_out(printed, mark):
    for dice, (heading, *rows, total), _pooled in tables(printed):
        counts = dict(zip(dice.scores, [3, 0, 7, 12, 5, 1, 2], strict=False))
        filled = [[score, mark * counts[int(score)], counts[int(score)]] for score, *_ in rows]
        text = typed([heading, *filled, [*total[:2], sum(counts.values())]])
        assert parse_tally(text, dice).counts == counts


@pytest.mark.parametrize("name", ["Team {}", "{}"])
@pytest.mark.parametrize("used", [1, 5, 12])
def test_the_classs_table_reads_as_it_is_laid_out(printed, used, name):
    for dice, _own, (heading, *rows, total) in tables(printed):
        scores = [int(score) for score in heading[1:-1]]
        groups = {name.format(n): {s: (n * s) % 7 + 1 for s in scores} for n in range(1, used + 1)}
        filled = [[group, *own.values(), sum(own.values())] for group, own in groups.items()]
        sums = [sum(column) for column in list(zip(*filled, strict=True))[1:]]
        assert len(rows) >= used
        tally = parse_tally(typed([heading, *filled, *rows[used:], [total[0], *sums]]), dice)
        assert list(tally.groups.values()) == list(groups.values())
