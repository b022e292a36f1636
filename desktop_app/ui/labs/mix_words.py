"""The situations and moves of Kuhn poker and Nil, in plain words."""

from typing import Any

from desktop_app.analysis.exploits import Mixes, Situation, Tip
from desktop_app.games import kuhn, nil
from desktop_app.words import later, tr

RARE = 0.005  # A share that shows as 0%.


class Words:
    """How one game's situations are laid out in a grid, and spoken of."""

    move: Any  # The move whose share the bars show.
    cards: tuple[str, ...] = ()  # Over the columns.
    grid: list[list[Situation]]
    lesson: str  # What CFR has learnt, once it has.
    moral: str  # What the game's value means.
    bad_habit: str  # Nearly always making `move`, as a start for CFR.
    coin_is_perfect = False
    in_code = ""  # What a bot calls the moves, if the board calls them something else.

    def moment(self, key: Situation) -> str:
        """The title of its row."""
        raise NotImplementedError

    def name(self, key: Situation) -> str:
        return self.moment(key)

    def verb(self, key: Situation, move: Any) -> str:
        return tr(move)

    def bluff(self, key: Situation) -> bool:
        """Whether `move` is a bluff here."""
        return False

    def card_name(self, card: str) -> str:
        return card

    def habit(self, key: Situation, move: Any, often: str) -> str:
        raise NotImplementedError

    def advice(self, key: Situation, move: Any) -> str:
        raise NotImplementedError

    def flaw(self, mixes: Mixes, fair: Mixes) -> str:
        """What playing as if there were no secrets does to the determinizer's `mixes`."""
        raise NotImplementedError

    def share(self, key: Situation, mixes: Mixes) -> str:
        return f"{self.verb(key, self.move)} {mixes[key][self.move]:.0%}"

    def sentence(self, key: Situation, mixes: Mixes) -> str:
        said = f"{self.name(key)}: {self.share(key, mixes)}"
        bluffing = self.bluff(key) and mixes[key][self.move] >= RARE
        return tr("{said} (a bluff)").format(said=said) if bluffing else said

    def tip(self, tip: Tip, mixes: Mixes) -> str:
        share = mixes[tip.cause][self.move]
        if share in (0, 1):
            often = tr("always") if share else tr("never")
        else:
            often = tr("too often") if tip.habit == self.move else tr("too seldom")
        return tr("{habit}. So {advice}.").format(
            habit=self.habit(tip.cause, self.move, often), advice=self.advice(tip.where, tip.move)
        )


class KuhnWords(Words):
    move, cards = kuhn.BET, kuhn.CARDS
    lesson = later(
        "Nobody told it to bluff. It bets the jack now and then, so that a bet need not mean "
        "the king."
    )
    moral = later(
        "Going first costs 1/18 of a point a game. Many mixes are perfect: bluff up to 1 jack "
        "in 3, bet the king three times as often, and call more with the queen to match."
    )
    bad_habit = later("Nearly always bet")
    in_code = later("In code, 'pass' checks or folds, and 'bet' bets or calls.")
    _CARDS = later("jack"), later("queen"), later("king")
    _MOMENTS = (
        later("first to act"),
        later("after a check"),
        later("facing a bet"),
        later("facing a bet after checking"),
    )
    _YOURS = (
        later("when you go first"),
        later("when it checks"),
        later("when it bets first"),
        later("when you check and it bets"),
    )
    _ITS = (
        later("when it goes first"),
        later("after you check"),
        later("when you bet first"),
        later("when it checks and you bet"),
    )

    def __init__(self) -> None:
        turns = [[kuhn.turn_from(card, done) for card in kuhn.CARDS] for done in kuhn.IN_PLAY]
        self.grid = [[(turn.seat, turn.view) for turn in row] for row in turns]

    def card_name(self, card: str) -> str:
        return tr(self._CARDS[kuhn.CARDS.index(card)])

    def moment(self, key: Situation) -> str:
        return self._when(key, self._MOMENTS).capitalize()

    def name(self, key: Situation) -> str:
        return f"{self.card_name(key[1].card).capitalize()}, {self._when(key, self._MOMENTS)}"

    def verb(self, key: Situation, move: Any) -> str:
        if kuhn.BET in key[1].actions:
            return tr("call") if move == kuhn.BET else tr("fold")
        return tr("bet") if move == kuhn.BET else tr("check")

    def bluff(self, key: Situation) -> bool:
        return key[1].card == kuhn.CARDS[0] and kuhn.BET not in key[1].actions

    def habit(self, key: Situation, move: Any, often: str) -> str:
        does = tr("calls") if kuhn.BET in key[1].actions else tr("bets")
        return tr("It {often} {does} with the {card} {when}").format(
            often=often,
            does=tr("bluffs") if self.bluff(key) else does,
            card=self.card_name(key[1].card),
            when=self._when(key, self._ITS),
        )

    def advice(self, key: Situation, move: Any) -> str:
        bluff = tr("bluff") if move == self.move else tr("do not bluff")
        return tr("{do} with the {card} {when}").format(
            do=bluff if self.bluff(key) else self.verb(key, move),
            card=self.card_name(key[1].card),
            when=self._when(key, self._YOURS),
        )

    def flaw(self, mixes: Mixes, fair: Mixes) -> str:
        jacks = [key for key in mixes if self.bluff(key)]
        queens = [k for k in mixes if k[1].card == kuhn.CARDS[1] and kuhn.BET in k[1].actions]
        shares = [
            sum(each[key][self.move] for key in keys) / len(keys)
            for keys in (jacks, queens)
            for each in (mixes, fair)
        ]
        return tr(
            "It guesses your card, then plays as if both were face up, where no bluff can work. "
            "So it bluffs with {:.0%} of its jacks (CFR: {:.0%}). Nor does it take your bet as a "
            "clue, so it calls with {:.0%} of its queens (CFR: {:.0%})."
        ).format(*shares)

    @staticmethod
    def _when(key: Situation, phrases: tuple[str, ...]) -> str:
        return tr(phrases[kuhn.IN_PLAY.index(key[1].actions)])


class NilWords(Words):
    move = nil.MOVES[0]
    lesson = later("50:50 is the only mix that gives the other player nothing to aim at.")
    moral = later("Going first is no better and no worse: each player wins half of the games.")
    bad_habit = later("Nearly always the top")
    coin_is_perfect = True

    def __init__(self) -> None:
        self.grid = [[(seat, nil.turn_from(seat).view)] for seat in (0, 1)]

    def moment(self, key: Situation) -> str:
        return tr("Going second") if key[0] else tr("Going first")

    def share(self, key: Situation, mixes: Mixes) -> str:
        return ", ".join(f"{tr(move)} {share:.0%}" for move, share in mixes[key].items())

    def habit(self, key: Situation, move: Any, often: str) -> str:
        words = tr("{moment}, it {often} takes the {move}")
        return words.format(moment=self.moment(key), often=often, move=tr(move))

    def advice(self, key: Situation, move: Any) -> str:
        words = tr("take the {move} when you are {moment}")
        return words.format(move=tr(move), moment=self.moment(key).lower())

    def flaw(self, mixes: Mixes, fair: Mixes) -> str:
        return tr(
            "It plays as if nothing were covered. Going first, it expects to be seen and to lose "
            "either way, so it takes the top {share:.0%} of the time without knowing that mixing "
            "is what keeps it safe. Kuhn poker shows what this way of thinking can cost."
        ).format(share=mixes[self.grid[0][0]][self.move])


def signed(number: float, digits: int) -> str:
    return f"{number:z.{digits}f}".replace("-", "\N{MINUS SIGN}")


def words_for(game: str) -> Words:
    return {"kuhn": KuhnWords, "nil": NilWords}[game]()
