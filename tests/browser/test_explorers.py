import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_pairs_and_their_working_are_typeset_with_text_kept_as_text(lab):
    first = r"law = pachisi.exact.Distribution({'$\\oops{ #%_': 0.1, '<b>é': 0.9})"
    pairs = "pairs = law.then(lambda _: pachisi.Die())\npairs"
    working = "pairs.given(lambda x, y: y > 4).map(lambda x, y: x).working"
    with lab.cells(first, pairs, working, "pachisi.exact.journey('darion').throws.mean") as page:
        expect(page.locator(".jp-RenderedLatex mjx-container")).to_have_count(5)
        expect(page.get_by_role("rowheader", name="$\\oops{ #%_")).to_be_visible()
        expect(page.locator("mjx-merror")).to_have_count(0)


def test_laws_are_typeset_and_explorers_answer(lab):
    cells = ["pachisi.exact.throw('darion')", "pachisi.exact.journey('darion').working"]
    with lab.cells(*cells, "pachisi.explore.throws('darion')", "pachisi.explore.lots()") as page:
        page.get_by_role("button", name="Throw 1,000 times").click()
        expect(page.locator("svg text", has_text="Simulated: 1,000 throws")).to_be_visible()
        table = page.get_by_label("Scores for")
        table.fill("1 2 3")
        table.press("Enter")
        expect(page.get_by_role("alert").filter(has_text="needs 7 scores")).to_be_visible()
        expect(page.locator("table mjx-container").first).to_be_attached()
        expect(page.locator(".jp-RenderedLatex mjx-container")).to_have_count(3)
        expect(page.locator("mjx-merror")).to_have_count(0)
