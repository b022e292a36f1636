"""The values of a sound tree, in the order in which they flow up, and the sum behind each."""

from fractions import Fraction

from desktop_app.core.translation import tr
from desktop_app.games.trees.players import branch_name
from desktop_app.games.trees.rules import Node, Path, TreeGame, walk
from desktop_app.games.trees.ui.canvas import number_text, odds_text
from desktop_app.solve.expectiminimax import Expectiminimax

MOST_TERMS = 6


def _listed(terms: list[str], between: str) -> str:
    few = terms if len(terms) <= MOST_TERMS else [*terms[: MOST_TERMS - 2], "…", terms[-1]]
    return between.join(few)


class ValueFlow:
    def __init__(self, root: Node) -> None:
        self.nodes = dict(walk(root))
        self._game = TreeGame(root)
        search = Expectiminimax(self._game)
        self.values: dict[Path, Fraction] = {path: search.value(path) for path in self.nodes}
        inner = [path for path, node in self.nodes.items() if node.children]
        self.order = sorted(inner, key=lambda path: (-len(path), path))

    def below(self, path: Path) -> list[Path]:
        return [(*path, branch) for branch in range(len(self.nodes[path].children))]

    def taken(self, path: Path) -> list[Path]:
        """The best branches of a choice, or all that luck can take."""
        if self.nodes[path].kind == "chance":
            return [each for each in self.below(path) if self.nodes[each].odds]
        return [each for each in self.below(path) if self.values[each] == self.values[path]]

    def best_play(self, path: Path = ()) -> list[Path]:
        """Everywhere that the game can go if both players do their best."""
        return [far for near in self.taken(path) for far in (near, *self.best_play(near))]

    def texts(self, steps: int) -> dict[Path, str]:
        known = {path: number_text(self.values[path]) for path in self.order[:steps]}
        return dict.fromkeys(self.order, "?") | known

    def lit(self, steps: int) -> list[Path]:
        if steps >= len(self.order):
            return self.best_play()
        return self.taken(self.order[steps - 1]) if steps else []

    def name(self, path: Path) -> str:
        return branch_name(self._game, path[:-1], path[-1])

    def sum_at(self, path: Path) -> str:
        node, value = self.nodes[path], number_text(self.values[path])
        values = [number_text(self.values[each]) for each in self.below(path)]
        if node.kind == "leaf":
            return tr("The game ends here, and Max scores {value}.").format(value=value)
        if node.kind == "chance":
            terms = [
                f"{odds_text(child.odds)} × " + (f"({each})" if each[0] == "−" else each)
                for child, each in zip(node.children, values, strict=True)
            ]
            exact = Fraction(value.replace("−", "-")) == self.values[path]
            total = f"{_listed(terms, ' + ')} {'=' if exact else '≈'} {value}"
            return tr("Chance takes the average: {sum}").format(sum=total)
        if node.kind == "max":
            words = tr("Max takes the biggest: max({values}) = {value}")
        else:
            words = tr("Min takes the smallest: min({values}) = {value}")
        return words.format(values=_listed(values, ", "), value=value)

    def verdict(self) -> str:
        if self.nodes[()].kind not in ("max", "min"):
            return tr("The tree is worth {value}.").format(value=number_text(self.values[()]))
        names = [self.name(path) for path in self.taken(())]
        words = tr("It is a tie: {names}") if names[1:] else tr("Best choice: {names}")
        return words.format(names=_listed(names, " = "))
