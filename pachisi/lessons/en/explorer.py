# ---
# jupyter:
#   jupytext:
#     notebook_metadata_filter: -jupytext.text_representation.jupytext_version
#     text_representation:
#       extension: .py
#       format_name: percent
#       format_version: '1.3'
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Thirty questions to explore
#
# Each question below is answered by a few lines of code and a picture. Guess first, then run the
# cell: click it and press **Shift** and **Enter**. After that, change a number, or copy the cell to
# ask a question of your own.
#
# Run this first cell before the others. It makes four **laws**, each a list of what can happen with
# the chance of each outcome. `die` is an ordinary die, and `wait` is the number of throws until it
# shows a six. `tokens` is a throw of Darion's six two-sided tokens, and `cowries` a throw of
# Pachisi's six shells. Their score depends on how many land face up: the table gives the tokens'
# scores.

# %% [markdown] tags=["teacher"]
# **For the teacher.** This notebook is not a lesson, and nothing in it is marked. Use one question
# to open a class: take guesses, then run its cell. A pupil who has finished early can pick a
# question, change it, and explain the new answer. Each cell needs only the first one, except for
# the two questions about the loaded die, which go together.

# %% tags=["opening"]
from IPython.display import display
from sympy import Symbol

import pachisi
from pachisi import Game, charts, exact, ruleset

pachisi.language("en")
die, tokens, cowries = exact.throw("die"), exact.throw("darion"), exact.throw("pachisi")
wait = exact.wait("petits-chevaux")
tokens

# %% [markdown]
# ## Throws
#
# ### 1. What do two dice add up to most often?
#
# Adding two laws adds two separate throws. Square brackets give the chance of one outcome.

# %%
ax = charts.bars(die + die)
(die + die)[7]

# %% [markdown]
# ### 2. Is doubling one die the same as throwing two?
#
# Both have a mean, or long-run average, of 7, but the doubled die is more spread out. `sd` is the
# standard deviation, which measures that spread. Compare this one with `(die + die).sd`.

# %%
ax = charts.bars({"2 * die": 2 * die, "die + die": die + die})
(2 * die).sd

# %% [markdown]
# ### 3. How often do Darion's tokens beat the die?
#
# The tokens win when the difference between the two scores is at least 1.

# %%
ax = charts.bars(tokens - die)
(tokens - die).at_least(1)

# %% [markdown]
# ### 4. With three dice, should I bet on 11 or on 12?
#
# `sum_of(3)` adds three throws. The difference between the two chances is positive, so 11 is the
# better bet.

# %%
ax = charts.bars(die.sum_of(3))
die.sum_of(3)[11] - die.sum_of(3)[12]

# %% [markdown]
# ### 5. If I multiply two dice, is the result usually even?
#
# `chance` takes a test. Here `lambda k: k % 2 == 0` asks of each outcome `k` whether dividing it by
# 2 leaves nothing over.

# %%
ax = charts.bars(die * die)
(die * die).chance(lambda k: k % 2 == 0)

# %% [markdown]
# ### 6. What if I throw twice and keep the better score?
#
# `joint` makes the pairs of scores, and `map` does something to each pair. `.mean` is the average
# score in the long run. Try `min` in place of `max`.

# %%
best = exact.joint(die, die).map(max)
ax = charts.bars(best)
best.mean

# %% [markdown]
# ### 7. Will sixty throws give me exactly ten sixes?
#
# Count 1 for a six and 0 for anything else, then add up the throws. Ten is the likeliest count, yet
# it seldom happens.

# %%
sixes = die.map(lambda k: k == 6).sum_of(60)
ax = charts.bars(sixes)
sixes[10]

# %% [markdown]
# ### 8. Do throws really follow the law?
#
# `sample` lets the computer throw. The thin line on each bar is its margin of error, which usually
# reaches the exact chance. Remove the seed to get new throws each time, then try a hundred times as
# many.

# %%
ax = charts.bars(tokens.sample(100, seed=1), tokens)

# %% [markdown]
# ### 9. What if my cowries are lopsided?
#
# Call `p` the chance that one shell falls mouth up. Give it a number to get a picture, or leave it
# as a letter to get a formula. This formula is the mean score.

# %%
ax = charts.bars({f"p = {p}": exact.throw(ruleset("pachisi", p=p)) for p in ("1/2", "1/3")})
exact.throw(ruleset("pachisi", p=Symbol("p"))).mean

# %% [markdown]
# ### 10. How would I work that out by hand?
#
# Put `.working` after a law to see its calculation. This one is the number of heads when two coins
# are tossed.

# %%
coin = exact.Distribution({0: "1/2", 1: "1/2"})
ax = charts.tree(coin, trials=2)
(coin + coin).working

# %% [markdown]
# ## Waiting
#
# ### 11. Can my horse still be in the stable after twelve throws?
#
# `wait` counts the throws up to and including the first six. Being stuck after twelve means needing
# at least one more.

# %%
ax = charts.bars(wait)
wait.at_least(13)

# %% [markdown]
# ### 12. I have missed five times. Is a six due?
#
# Among the waits that last six throws or more, this is the share that end on the sixth. It is the
# same as on the first throw. For Darion's pawns, ask `exact.wait("darion")` in place of `wait`.

# %%
ax = charts.tree(die.map(lambda k: k == 6), trials=2)
wait[6] / wait.at_least(6)

# %% [markdown]
# ### 13. How long does it take to get two sixes?
#
# It is one wait, and then another. `quantile` gives the number of throws that is enough nine times
# in ten.

# %%
ax = charts.bars(wait + wait)
(wait + wait).quantile("9/10")

# %% [markdown]
# ### 14. How far do I get in ten turns?
#
# In Darion a 1, a 5 or a 6 earns another throw, so a turn's total has no upper limit. Here is the
# chance of covering fifty squares or more.

# %%
ten_turns = exact.turn_total("darion").sum_of(10)
ax = charts.bars(ten_turns)
ten_turns.at_least(50)

# %% [markdown]
# ### 15. Does the first player get out first?
#
# Red throws first, and so is more likely than each of the others to get out first.

# %%
first_out = exact.first_out("petits-chevaux", first="red")
ax = charts.bars(first_out)
first_out["red"]

# %% [markdown]
# ## Two things at once
#
# ### 16. Can I see every pair of scores?
#
# A law of pairs shows as a table. Here each row is the lower of two dice, and each column is the
# higher.

# %%
exact.joint(die, die).map(lambda a, b: (min(a, b), max(a, b)))

# %% [markdown]
# ### 17. At least one of my two dice shows a six. Do they both?
#
# `given` keeps only the pairs that agree with what you know. It is not one in six, because you were
# not told which die it was. The chart shows the total of the two dice, where 12 is the double six.

# %%
known = exact.joint(die, die).given(lambda a, b: a == 6 or b == 6)
ax = charts.bars(known.map(sum))
known[6, 6]

# %% [markdown]
# ### 18. I take two pawns from a bag. Will they match?
#
# The bag holds three pawns marked A and two marked B. The second draw depends on the first, which
# is what `then` is for.

# %%
second = {"A": {"A": "2/4", "B": "2/4"}, "B": {"A": "3/4", "B": "1/4"}}
draws = exact.Distribution({"A": "3/5", "B": "2/5"}).then(second.get)
ax = charts.tree(draws, event=lambda first, other: first == other)

# %% [markdown]
# ### 19. One die in ten is loaded. How often will I throw a six?
#
# A loaded die shows six half the time. Pick a die without looking, throw it, and add up the thick
# paths.

# %%
six = {"loaded": {6: "1/2", "1–5": "1/2"}, "fair": {6: "1/6", "1–5": "5/6"}}
trial = exact.Distribution({"loaded": "1/10", "fair": "9/10"}).then(six.get)
ax = charts.tree(trial, event=lambda kind, score: score == 6)

# %% [markdown]
# ### 20. I threw a six with it. Was it the loaded die?
#
# Turn the last tree round, so that what you saw comes first. The die is still more likely to be
# fair, because most dice are.

# %%
ax = charts.tree(trial, reverse=True)
trial.given(lambda kind, score: score == 6).chance(lambda kind, score: kind == "loaded")

# %% [markdown]
# ## Step by step
#
# ### 21. Where will my horse be after ten throws?
#
# A journey follows one piece that is alone on the board. The number on each square is the chance of
# standing there, as a percentage.

# %%
ax = charts.heat("petits-chevaux", exact.journey("petits-chevaux").after(10))

# %% [markdown]
# ### 22. How many throws does a pawn need to get home?
#
# The exact mean is a very long fraction, so a decimal stands beside it.

# %%
ax = charts.bars(exact.journey("darion").throws)
exact.journey("darion").throws.mean

# %% [markdown]
# ### 23. How long until I have seen all six faces?
#
# A chain needs a start and a rule for one step. Here the state `n` is the number of faces seen so
# far, and `None` means that it is over. The faces are equally likely, so we may pretend that those
# seen are 1 to `n`: a score above `n` is new. That trick is wrong for the tokens.

# %%
faces = exact.chain(0, lambda n: die.map(lambda k: n + 1 if k > n else n) if n < 6 else None)
ax = charts.graph(faces)
faces.throws.mean

# %% [markdown]
# ### 24. How long until I throw three sixes in a row?
#
# The state is the number of sixes in a row so far. Any other score sends it back to 0.

# %%
streak = exact.chain(0, lambda n: {n + 1: "1/6", 0: "5/6"} if n < 3 else None)
ax = charts.graph(streak)
streak.throws.mean

# %% [markdown]
# ### 25. We bet a pawn on each throw. Who loses them all?
#
# I have two pawns and you have three, and each bet is fair. `ends` is the law of how many I have
# when one of us runs out.

# %%
bets = exact.chain(2, lambda n: {n - 1: "1/2", n + 1: "1/2"} if 0 < n < 5 else None)
ax = charts.graph(bets)
bets.ends

# %% [markdown]
# ### 26. How long does a little game of snakes and ladders last?
#
# There is a ladder from 3 to 8 and a snake from 9 to 2. Reaching or passing square 10 wins. Move
# them, and see how the mean number of throws changes.

# %%
jumps = {3: 8, 9: 2}
snakes = exact.chain(0, lambda n: (n + die).map(lambda k: jumps.get(k, k)) if n < 10 else None)
ax = charts.bars(snakes.throws)
snakes.throws.mean.evalf(3)

# %% [markdown]
# ### 27. If I go round for ever, which square do I visit most?
#
# This ring has ten squares, numbered from 0, and square 7 sends you back to 0. `stationary` is the
# share of time spent on each.

# %%
ring = exact.chain(0, lambda n: (n + die).map(lambda k: 0 if k % 10 == 7 else k % 10))
ax = charts.bars(ring.stationary)

# %% [markdown]
# ## On the board
#
# ### 28. We are both on the stairs. Who wins?
#
# Each colour counts the squares from its own start, so 59 and 60 are the third and fourth steps.
# Red throws next. Nobody has a choice left to make, so the answer is exact.

# %%
duel = ruleset("petits-chevaux", players=2, stables=1, pieces=1)
stairs = Game(duel, position="red: 60; blue: 59")
display(stairs, exact.winner(stairs))

# %% [markdown]
# ### 29. Is the horse behind me going to catch me?
#
# Each colour counts from its own start, so Green is seven squares behind. If Red's horse does not
# move, this is the chance that Green captures it in one turn, extra throws included. To move Red,
# change both 24s.

# %%
chase = Game("petits-chevaux", position="red: 24; green: 3")
display(chase, exact.risk(chase, "red", 24, by="green"))

# %% [markdown]
# ### 30. Was I really unlucky?
#
# Four bots play a whole game. A line rises when its player throws above the mean, and the grey band
# is ordinary luck. Each percentage is the chance of throwing that well, or that badly. For a game
# of your own, run `board = pachisi.play("darion")`, show `board`, play, and draw
# `charts.luck(board.game)`.

# %%
game = Game("darion", seed=1)
while not game.winners:
    game.throw()
    game.play(pachisi.choose(game))
ax = charts.luck(game)
