"""`outwit prove`."""

from argparse import Namespace
from contextlib import closing

from desktop_app.analysis.bot_proof import Proof, prove
from desktop_app.analysis.rule_lists import tallies
from desktop_app.catalogue.tic_tac_toe import TIC_TAC_TOE
from desktop_app.cli import inputs, report
from desktop_app.cli.report import WrongCall
from desktop_app.players.rules import read_order
from desktop_app.runner.terms import ProblemError
from desktop_app.words import tr

_SIDES = TIC_TAC_TOE.sides


def run(options: Namespace) -> int:
    proof = _of_file(options.file) if options.rules is None else _of_rules(options.rules)
    found = [proof.load_problem, *(failure.problem for failure in proof.failures)]
    problems = [ProblemError(problem, options.file) for problem in found if problem]
    if options.json:
        report.print_json(_as_data(proof) | {"problems": report.as_data(problems)})
    else:
        if not proof.load_problem:
            _print(proof)
        report.print_problems(problems)
    return report.CODE_AT_FAULT if problems else report.FINE


def _of_rules(text: str) -> Proof:
    try:
        order = read_order(text)
    except ValueError as error:
        raise WrongCall(f"--rules {text}: {error}") from None
    return Proof(tuple(tallies(order)), exhaustive=True)


def _of_file(name: str) -> Proof:
    try:
        source = inputs.source(name)
    except ProblemError as error:
        return Proof.unloaded(error.problem)
    entry = TIC_TAC_TOE
    steps = prove(entry.game, entry.signature, entry.arguments, source, inputs.limits(), wait=0.1)
    with closing(steps):
        try:
            while True:
                next(steps)
        except StopIteration as end:
            proof: Proof = end.value
    return proof


def _as_data(proof: Proof) -> dict[str, object]:
    sides: dict[str, object] = {
        side: {"won": t.won, "drawn": t.drawn, "lost": t.lost, "shortest_loss": t.shortest_loss}
        for side, t in zip(_SIDES, proof.tallies, strict=True)
    }
    return sides | {
        "never_loses": proof.never_loses,
        "exhaustive": proof.exhaustive,
        "doubt": proof.doubt or None,
    }


def _print(proof: Proof) -> None:
    rows = [
        (side, f"{tally.won:,}", f"{tally.drawn:,}", f"{tally.lost:,}")
        for side, tally in zip(_SIDES, proof.tallies, strict=True)
    ]
    report.print_table([(tr("as"), tr("won"), tr("drawn"), tr("lost")), *rows])
    print(*_verdict(proof), sep="\n", flush=True)


def _verdict(proof: Proof) -> list[str]:
    games = sum(tally.games for tally in proof.tallies)
    lines = []
    if proof.never_loses and proof.exhaustive:
        lines.append(tr("It never loses, in all {games:,} games.").format(games=games))
    elif proof.never_loses:
        lines.append(tr("It lost none of the {games:,} games tried.").format(games=games))
    for side, tally in zip(_SIDES, proof.tallies, strict=True):
        if tally.shortest_loss is not None:
            lines.append(_loss(side, tally.shortest_loss, proof.exhaustive))
    if not proof.exhaustive:
        lines.append(tr("This is tested, not proved. {why}").format(why=proof.doubt))
    return lines


def _loss(side: str, moves: tuple[int, ...], exhaustive: bool) -> str:
    game, state = TIC_TAC_TOE.game, TIC_TAC_TOE.game.start()
    for move in moves:
        state = game.play(state, game.waiting(state)[0], move)
    squares = " ".join(map(str, moves))
    if not moves:
        squares = tr("it fails on the empty board")
    elif game.waiting(state):
        squares = tr("{squares}, and then it fails").format(squares=squares)
    if exhaustive:
        return tr("Shortest loss as {side}: {squares}").format(side=side, squares=squares)
    return tr("Shortest loss found as {side}: {squares}").format(side=side, squares=squares)
