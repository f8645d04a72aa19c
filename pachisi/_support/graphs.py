"""Searching a graph given by its neighbours."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def reachable(origins: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]]) -> set[Node]:
    """All that can be reached from the origins, themselves included."""
    seen = set(origins)
    frontier = list(seen)
    while frontier:
        fresh = set(neighbours(frontier.pop())) - seen
        seen |= fresh
        frontier += fresh
    return seen


def leading_to(goals: Iterable[Node], links: Iterable[tuple[Node, Node]]) -> set[Node]:
    """All that can reach a goal along links from a source to a target, the goals included."""
    sources = defaultdict(list)
    for source, target in links:
        sources[target].append(source)
    return reachable(goals, sources.__getitem__)
