from pachisi import lesson

from ..helpers import press


def test_hints_come_one_at_a_time_then_the_solution():
    exercise, seen = lesson(4).exercise(4), []
    while not exercise.hint.disabled:
        exercise.hint.click()
        seen.append((exercise.help.value.count("Hint"), "13/64" in exercise.help.value))
    assert seen == [(1, False), (2, False), (2, True)]


def test_a_choice_answers_back():
    exercise = lesson(5).exercise(6)
    exercise.options["A"].click()
    assert "nothing is ever due" in exercise.reply.value
    exercise.options["B"].click()
    assert "✓" in exercise.reply.value


def test_a_move_on_the_board_is_judged_and_can_be_tried_again():
    exercise = lesson(7).exercise(4)
    press(exercise.board, "move", 0)
    assert "✗" in exercise.reply.value
    exercise.again.click()
    press(exercise.board, "move", 1)
    assert "✓" in exercise.reply.value


def test_the_answer_waits_for_a_prediction_and_stands_beside_it():
    five = lesson(5)
    prediction, reveal = five.predict(), five.reveal()
    reveal.ask.click()
    assert "66.5" not in reveal.answer.value + str(reveal._repr_mimebundle_())
    prediction.options["A"].click()
    reveal.ask.click()
    assert "Your prediction: A. It is certain" in reveal.answer.value
    assert "66.5%" in reveal.answer.value
    prediction.options["C"].click()
    assert "Your prediction: A" in prediction.said.value


def test_the_prediction_can_be_skipped_on_purpose():
    reveal = lesson(5).reveal()
    reveal.ask.click()
    reveal.skip.click()
    assert "You skipped" in reveal.answer.value
    assert "66.5%" in reveal.answer.value


def test_a_show_of_hands():
    five = lesson(5)
    prediction, reveal = five.predict(), five.reveal()
    prediction.hands[0].value = 12
    prediction.options["B"].click()
    reveal.ask.click()
    assert "It is certain (12)" in reveal.answer.value
    assert "Your prediction: B" in reveal.answer.value


def test_starting_again_asks_first():
    five = lesson(5)
    prediction, reveal = five.predict("A"), five.reveal()
    reveal.ask.click()
    prediction.again.click()
    prediction.again.click()
    assert "Your prediction: A" in prediction.said.value
    prediction.asking.yes.click()
    assert "Your prediction" not in prediction.said.value
    assert "66.5%" not in reveal.answer.value


def test_tokens_keep_their_colours_in_a_dark_theme():
    exercise = lesson(4).exercise(5)
    assert all("pachisi-tokens" in option._dom_classes for option in exercise.options.values())
    assert 'color:#000;padding:0 2px">●○○○○○<' in exercise.snapshot()
