"""What a row's or column's name suggests: a summary of the payoffs, or a strategy."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

# Without accents. A language that is missing costs its users a question, not a wrong table.
_SUMMARIES = {
    "extreme": r"maximin|minimax|maxmin|minmax|maximax|row(min|max)\w*"
    r"|col(min|max)\w*|(zeilen|spalten|rij|kolom)(min|max)\w*",
    "sum": r"totals?|totale|totaal|totalt|totaux|subtotal|sums?|summ[ae]|somm[ae]|som|soma|suma"
    r"|\w+summe|gesamt\w*|razem|toplam|osszesen|yhteensa|σ|∑|συνολο|сумма|итого|всего|合計|合计"
    r"|总计|합계|المجموع",
    "mean": r"avg|mittelwert|durchschnitt|promedio|gemiddelde|laplace|среднее|平均值|平均値",
    "expected": r"expect(ed|ation)|ev|emv|eu|erwartungswert|erwartete?r?|esperance|esperanza"
    r"|esperad[oa]|attes[oa]|verwachte?|ожидание|期望值?|期待値",
    "probability": r"probab\w+|probs?|proba|likelihood|wahrscheinlichkeit\w*|prawdopodobienstwo"
    r"|olasılık|sannolikhet|kans|вероятность|概率|確率|확률",
    "regret": r"regrets?|savage|eol|bedauern|arrepentimiento|rimpianto",
    "other": r"median|stdev|std|sd|deviation|variance|hurwicz|oddments?",
    "remarks": r"notes?|remarks?|comments?|bemerkung(en)?|kommentar|remarques?|notas?",
}
# These also name strategies, such as a level of effort or a person.
_SUMMARIES_OR_NAMES = {
    "extreme": r"min|max|m(in|ax|ass)im(um|a|o)|worst|best|lowest|highest|smallest|largest|pire"
    r"|meilleur|peor|mejor|pior|peggiore|schlechteste[rs]?|schlimmste[rs]?|beste[rs]?|slechtste"
    r"|security|guaranteed?|najgorszy|мин|макс|минимум|максимум|худшии|最小[值値]?|最大[值値]?",
    "mean": r"mean|average|moyenne|media|mittel|srednia|ortalama|平均|평균",
    "probability": r"p|q|pr|chances?|odds|weights?|mix|frequency",
    "other": r"range|spread|value",
}
# With one of these, as in "worst case", it can only be a summary.
_QUALIFIERS = r"rows?|col(umn)?s?|payoffs?|outcome|level|case|fall|cas|caso|geval|przypadek|случаи"
_LEVELS = re.compile(r"low|high|medium|mid|some|none|half|good|bad|poor|fair|normal|typical|likely")
_FILLERS = (
    r"grand|player|utility|monetary|standard|of|the|for"
    r"|in|per|de|des|du|la|le|del|ligne|colonne|fila|columna|valor|valore|valeur|wert|s|[ab12]"
)
_STRATEGIES = re.compile(
    r"left|right|middle|cent(er|re)|up|down|top|bottom|high|low|medium|small|large|north|south"
    r"|east|west|rock|paper|scissors|lizard|spock|cooperate|defect|hawk|dove|stag|hare|heads|tails"
    r"|swerve|straight|attack|defend|retreat|wait|enter|exit|stay out|do nothing|fold|call|raise"
    r"|buy|sell|hold|red|green|blue|zero|one|two|three|four|five"
)
_INITIALS = {"lmr", "lcr", "tmb", "umd", "ucd", "lmh", "hml", "rps", "sml"}


class HeadingKind(NamedTuple):
    kinds: frozenset[str]  # The summaries that its words name.
    only: bool  # It has no other words.
    certain: bool  # Nor would it do for a strategy.


def _words(name: str) -> list[str]:
    name = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", name.casefold()))
    return re.findall(r"[^\W\d_]+|\d+|∑", unicodedata.normalize("NFC", name))


@lru_cache(maxsize=512)
def heading(name: str, players: tuple[str, str]) -> HeadingKind:
    def named(word: str, summaries: dict[str, str]) -> set[str]:
        return {kind for kind, pattern in summaries.items() if re.fullmatch(pattern, word)}

    words, known = _words(name[:100]), _words(" ".join(players))
    sure = [named(word, _SUMMARIES) for word in words]
    kinds = [
        each | named(word, _SUMMARIES_OR_NAMES) for word, each in zip(words, sure, strict=True)
    ]
    only = any(kinds) and all(
        each or word in known or re.fullmatch(f"{_QUALIFIERS}|{_FILLERS}", word)
        for word, each in zip(words, kinds, strict=True)
    )
    qualified = any(re.fullmatch(_QUALIFIERS, word) for word in words)
    return HeadingKind(frozenset().union(*kinds), only, only and (any(sure) or qualified))


def is_level(name: str) -> bool:
    """Beside Low and High, Max is one more level."""
    return bool(_LEVELS.fullmatch(name.casefold()))


def named_as_strategy(name: str, others: Sequence[str]) -> bool:
    """Whether it is a usual name for one, or belongs with the others: a, b, c or plan 1, plan 2."""
    if _STRATEGIES.fullmatch(name.casefold()):
        return True
    names = [each.casefold() for each in (name, *others)]
    if len({re.sub(r"[-\d.,/]+", "#", each) for each in names}) == 1 and name:
        return True
    if "".join(names) in _INITIALS or "".join(names[1:] + names[:1]) in _INITIALS:
        return True
    if len({each[:-1] for each in names}) == 1 and all(names):
        return all(b - a == 1 for a, b in pairwise(sorted(ord(each[-1]) for each in names)))
    return all(re.fullmatch("[ivx]+", each) for each in names)


def is_unknown_probability(text: str) -> bool:
    """Such as p, q1 or 1 - p."""
    return bool(re.fullmatch(r"\(?(1( ?[-−–] ?[pqrxy]_?\d?)+|[pqr]_?\d?)\)?", text))
