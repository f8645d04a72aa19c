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
# # Trente questions à explorer
#
# Chaque question trouve sa réponse en quelques lignes de code et une figure. Fais d’abord un
# pronostic, puis exécute la cellule : clique dessus et appuie sur **Maj** et **Entrée**. Ensuite,
# change un nombre, ou copie la cellule pour poser ta propre question.
#
# Exécute cette première cellule avant les autres. Elle crée quatre **lois**, qui donnent chacune
# les issues possibles et leurs probabilités. `die` est un dé ordinaire, et `wait` le nombre de
# lancers jusqu’au premier 6. `tokens` est un lancer des six jetons à deux faces du Darion, et
# `cowries` un lancer des six cauris, les coquillages du Pachisi. Leur score dépend du nombre de
# ceux qui tombent du bon côté : le tableau donne les scores des jetons.

# %% [markdown] tags=["teacher"]
# **Pour l’enseignant.** Ce notebook n’est pas une leçon et ne contient aucun exercice. Une question
# peut servir d’entrée en matière : on recueille les pronostics, puis on exécute la cellule. Un élève
# en avance peut en choisir une, la modifier et expliquer le nouveau résultat. Chaque cellule ne
# dépend que de la première, sauf les deux questions sur le dé truqué, qui vont ensemble.

# %% tags=["opening"]
from IPython.display import display
from sympy import Symbol

import pachisi
from pachisi import Game, charts, exact, ruleset

pachisi.language("fr")
die, tokens, cowries = exact.throw("die"), exact.throw("darion"), exact.throw("pachisi")
wait = exact.wait("petits-chevaux")
tokens

# %% [markdown]
# ## Des lancers
#
# ### 1. Quelle somme sort le plus souvent avec deux dés ?
#
# Additionner deux lois, c’est additionner deux lancers indépendants. Les crochets donnent la
# probabilité d’une issue.

# %%
ax = charts.bars(die + die)
(die + die)[7]

# %% [markdown]
# ### 2. Doubler un dé, est-ce pareil qu’en lancer deux ?
#
# Dans les deux cas l’espérance, c’est-à-dire la moyenne à long terme, vaut 7. Mais le dé doublé
# donne des résultats plus dispersés, ce que mesure l’écart type, `sd`. Compare celui-ci à `(die +
# die).sd`.

# %%
ax = charts.bars({"2 * die": 2 * die, "die + die": die + die})
(2 * die).sd

# %% [markdown]
# ### 3. Les jetons du Darion battent-ils souvent le dé ?
#
# Les jetons gagnent quand la différence entre les deux scores vaut au moins 1.

# %%
ax = charts.bars(tokens - die)
(tokens - die).at_least(1)

# %% [markdown]
# ### 4. Avec trois dés, faut-il parier sur 11 ou sur 12 ?
#
# `sum_of(3)` additionne trois lancers. La différence entre les deux probabilités est positive :
# mieux vaut parier sur 11.

# %%
ax = charts.bars(die.sum_of(3))
die.sum_of(3)[11] - die.sum_of(3)[12]

# %% [markdown]
# ### 5. Le produit de deux dés est-il souvent pair ?
#
# `chance` reçoit un test. Ici, `lambda k: k % 2 == 0` demande, pour chaque issue `k`, si le reste
# de sa division par 2 est nul.

# %%
ax = charts.bars(die * die)
(die * die).chance(lambda k: k % 2 == 0)

# %% [markdown]
# ### 6. Et si je lance deux fois pour garder le meilleur score ?
#
# `joint` forme les couples de scores, et `map` applique une fonction à chaque couple. `.mean` donne
# l’espérance, le score moyen à long terme. Essaie `min` à la place de `max`.

# %%
best = exact.joint(die, die).map(max)
ax = charts.bars(best)
best.mean

# %% [markdown]
# ### 7. En soixante lancers, aurai-je exactement dix 6 ?
#
# On compte 1 pour un 6 et 0 sinon, puis on additionne les lancers. Dix est le nombre le plus
# probable, et pourtant il sort rarement.

# %%
sixes = die.map(lambda k: k == 6).sum_of(60)
ax = charts.bars(sixes)
sixes[10]

# %% [markdown]
# ### 8. Les lancers suivent-ils vraiment la loi ?
#
# `sample` fait lancer l’ordinateur. Le trait fin sur chaque barre est sa marge d’erreur, qui
# contient le plus souvent la probabilité exacte. Enlève la graine (`seed`) pour obtenir d’autres
# lancers à chaque fois, puis essaie avec cent fois plus de lancers.

# %%
ax = charts.bars(tokens.sample(100, seed=1), tokens)

# %% [markdown]
# ### 9. Et si mes cauris ne sont pas équilibrés ?
#
# Notons `p` la probabilité qu’un cauri tombe fente en haut. Donne-lui une valeur pour obtenir un
# graphique, ou garde la lettre pour obtenir une formule. Celle-ci est l’espérance du score.

# %%
ax = charts.bars({f"p = {p}": exact.throw(ruleset("pachisi", p=p)) for p in ("1/2", "1/3")})
exact.throw(ruleset("pachisi", p=Symbol("p"))).mean

# %% [markdown]
# ### 10. Comment faire le calcul à la main ?
#
# Ajoute `.working` après une loi pour voir le détail du calcul. Voici celle du nombre de « pile »
# avec deux pièces.

# %%
coin = exact.Distribution({0: "1/2", 1: "1/2"})
ax = charts.tree(coin, trials=2)
(coin + coin).working

# %% [markdown]
# ## L’attente
#
# ### 11. Mon cheval peut-il être encore à l’écurie après douze lancers ?
#
# `wait` compte les lancers jusqu’au premier 6 inclus. Si le cheval est encore bloqué après douze
# lancers, c’est qu’il lui en faut au moins treize.

# %%
ax = charts.bars(wait)
wait.at_least(13)

# %% [markdown]
# ### 12. J’ai échoué cinq fois. Le 6 va-t-il enfin sortir ?
#
# Parmi les attentes qui durent au moins six lancers, voici la part de celles qui s’arrêtent au
# sixième. Elle est la même qu’au premier lancer. Pour un pion du Darion, remplace `wait` par
# `exact.wait("darion")`.

# %%
ax = charts.tree(die.map(lambda k: k == 6), trials=2)
wait[6] / wait.at_least(6)

# %% [markdown]
# ### 13. Combien de temps faut-il pour obtenir deux 6 ?
#
# C’est une attente, suivie d’une autre. `quantile` donne le nombre de lancers qui suffit neuf fois
# sur dix.

# %%
ax = charts.bars(wait + wait)
(wait + wait).quantile("9/10")

# %% [markdown]
# ### 14. Jusqu’où vais-je en dix tours ?
#
# Au Darion, un 1, un 5 ou un 6 fait rejouer, donc le total d’un tour n’a pas de limite. Voici la
# probabilité de parcourir au moins cinquante cases.

# %%
ten_turns = exact.turn_total("darion").sum_of(10)
ax = charts.bars(ten_turns)
ten_turns.at_least(50)

# %% [markdown]
# ### 15. Le premier joueur sort-il le premier ?
#
# Rouge lance en premier : il a donc plus de chances que chacun des autres de sortir le premier.
# Dans le code, les couleurs s’écrivent en anglais : `red`, `green`, `blue` et `yellow`.

# %%
first_out = exact.first_out("petits-chevaux", first="red")
ax = charts.bars(first_out)
first_out["red"]

# %% [markdown]
# ## Deux choses à la fois
#
# ### 16. Peut-on voir tous les couples de scores ?
#
# La loi d’un couple s’affiche dans un tableau à double entrée. Ici, chaque ligne correspond au plus
# petit des deux dés, et chaque colonne au plus grand.

# %%
exact.joint(die, die).map(lambda a, b: (min(a, b), max(a, b)))

# %% [markdown]
# ### 17. Au moins un de mes deux dés montre un 6. Est-ce un double ?
#
# `given` ne garde que les couples compatibles avec ce que l’on sait. Ce n’est pas une chance sur
# six, car on ne sait pas de quel dé il s’agit. Le graphique montre la somme des deux dés : le
# double six correspond à 12.

# %%
known = exact.joint(die, die).given(lambda a, b: a == 6 or b == 6)
ax = charts.bars(known.map(sum))
known[6, 6]

# %% [markdown]
# ### 18. Je tire deux pions d’un sac. Seront-ils de la même couleur ?
#
# Le sac contient trois pions de la couleur A et deux de la couleur B. Le second tirage dépend du
# premier : c’est à cela que sert `then`.

# %%
second = {"A": {"A": "2/4", "B": "2/4"}, "B": {"A": "3/4", "B": "1/4"}}
draws = exact.Distribution({"A": "3/5", "B": "2/5"}).then(second.get)
ax = charts.tree(draws, event=lambda first, other: first == other)

# %% [markdown]
# ### 19. Un dé sur dix est truqué. Quelle est ma probabilité de faire 6 ?
#
# Un dé truqué donne 6 une fois sur deux. On prend un dé au hasard, on le lance, et on additionne
# les chemins en gras.

# %%
six = {"truqué": {6: "1/2", "1–5": "1/2"}, "normal": {6: "1/6", "1–5": "5/6"}}
trial = exact.Distribution({"truqué": "1/10", "normal": "9/10"}).then(six.get)
ax = charts.tree(trial, event=lambda kind, score: score == 6)

# %% [markdown]
# ### 20. J’ai fait 6 avec ce dé. Était-il truqué ?
#
# On inverse l’arbre précédent, pour commencer par ce que l’on a vu. Il reste plus probable que le
# dé soit normal, car la plupart le sont.

# %%
ax = charts.tree(trial, reverse=True)
trial.given(lambda kind, score: score == 6).chance(lambda kind, score: kind == "truqué")

# %% [markdown]
# ## Pas à pas
#
# ### 21. Où sera mon cheval après dix lancers ?
#
# `journey` suit un pion seul sur le plateau. Le nombre inscrit sur chaque case est la probabilité
# de s’y trouver, en pourcentage.

# %%
ax = charts.heat("petits-chevaux", exact.journey("petits-chevaux").after(10))

# %% [markdown]
# ### 22. Combien de lancers faut-il à un pion pour arriver ?
#
# L’espérance exacte est une très longue fraction : une valeur approchée l’accompagne.

# %%
ax = charts.bars(exact.journey("darion").throws)
exact.journey("darion").throws.mean

# %% [markdown]
# ### 23. Combien de lancers pour voir les six faces ?
#
# Une chaîne demande un départ et une règle pour faire un pas. Ici, l’état `n` est le nombre de
# faces déjà vues, et `None` signifie que c’est fini. Les faces étant équiprobables, on peut faire
# comme si l’on avait vu celles de 1 à `n` : un score supérieur à `n` est alors nouveau. Cette
# astuce ne vaut pas pour les jetons.

# %%
faces = exact.chain(0, lambda n: die.map(lambda k: n + 1 if k > n else n) if n < 6 else None)
ax = charts.graph(faces)
faces.throws.mean

# %% [markdown]
# ### 24. Combien de lancers pour faire trois 6 de suite ?
#
# L’état est le nombre de 6 consécutifs. Tout autre score le ramène à 0.

# %%
streak = exact.chain(0, lambda n: {n + 1: "1/6", 0: "5/6"} if n < 3 else None)
ax = charts.graph(streak)
streak.throws.mean

# %% [markdown]
# ### 25. On parie un pion à chaque lancer. Qui va tout perdre ?
#
# J’ai deux pions, tu en as trois, et chaque pari est équitable. `ends` est la loi du nombre de mes
# pions quand l’un de nous n’en a plus.

# %%
bets = exact.chain(2, lambda n: {n - 1: "1/2", n + 1: "1/2"} if 0 < n < 5 else None)
ax = charts.graph(bets)
bets.ends

# %% [markdown]
# ### 26. Combien de temps dure un petit jeu de serpents et d’échelles ?
#
# Une échelle monte de 3 à 8, et un serpent descend de 9 à 2. On gagne en atteignant ou en dépassant
# la case 10. Déplace-les, et regarde comment change le nombre moyen de lancers.

# %%
jumps = {3: 8, 9: 2}
snakes = exact.chain(0, lambda n: (n + die).map(lambda k: jumps.get(k, k)) if n < 10 else None)
ax = charts.bars(snakes.throws)
snakes.throws.mean.evalf(3)

# %% [markdown]
# ### 27. Si je tourne sans fin, quelle case vais-je visiter le plus ?
#
# Ce circuit a dix cases, numérotées à partir de 0, et la case 7 renvoie en 0. `stationary` donne la
# part du temps passé sur chacune.

# %%
ring = exact.chain(0, lambda n: (n + die).map(lambda k: 0 if k % 10 == 7 else k % 10))
ax = charts.bars(ring.stationary)

# %% [markdown]
# ## Sur le plateau
#
# ### 28. Nous sommes tous les deux dans l’escalier. Qui va gagner ?
#
# Chaque couleur compte les cases depuis son propre départ : 59 et 60 sont la troisième et la
# quatrième marche. C’est à Rouge de lancer. Plus personne n’a de choix à faire, donc la réponse est
# exacte.

# %%
duel = ruleset("petits-chevaux", players=2, stables=1, pieces=1)
stairs = Game(duel, position="red: 60; blue: 59")
display(stairs, exact.winner(stairs))

# %% [markdown]
# ### 29. Le cheval qui me suit va-t-il me prendre ?
#
# Chaque couleur compte depuis son propre départ : Vert est donc sept cases derrière. Si le cheval
# de Rouge ne bouge pas, voici la probabilité que Vert le prenne en un tour, lancers supplémentaires
# compris. Pour déplacer Rouge, change les deux 24.

# %%
chase = Game("petits-chevaux", position="red: 24; green: 3")
display(chase, exact.risk(chase, "red", 24, by="green"))

# %% [markdown]
# ### 30. Ai-je vraiment manqué de chance ?
#
# Quatre robots jouent une partie entière. Une courbe monte quand le joueur fait mieux que
# l’espérance, et la bande grise montre les écarts habituels. Chaque pourcentage est la probabilité
# de lancer aussi bien, ou aussi mal. Pour une partie à toi, exécute `board =
# pachisi.play("darion")`, affiche `board`, joue, puis trace `charts.luck(board.game)`.

# %%
game = Game("darion", seed=1)
while not game.winners:
    game.throw()
    game.play(pachisi.choose(game))
ax = charts.luck(game)
