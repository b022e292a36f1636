"""What the Sample lab says of its samples."""

from desktop_app.core.translation import tr
from desktop_app.games.trees.ui.canvas import number_text, odds_text
from desktop_app.games.trees.ui.estimate_trials import NodeSamples, TreeSamples


def policy_words(trials: TreeSamples, trial: NodeSamples, name: str) -> str:
    """How the samples are played, and so which exact value they close in on."""
    if not trials.has_later_choices:
        return tr("Only luck decides where a sample ends. The nodes show their exact values.")
    if trials.best_play:
        return tr(
            "Later on, Max and Min make the best choices, copied from the exact values in the "
            "nodes. Only the luck is sampled."
        )
    words = tr(
        "Later on, Max and Min choose at random. So “{name}” closes in on {random}. "
        "With best play it is worth {best}."
    )
    random, best = number_text(trial.exact), number_text(trials.true_value(trial))
    return words.format(name=name, random=random, best=best)


def verdict(trials: TreeSamples, trial: NodeSamples) -> str:
    """How far the estimate and its band can be trusted."""
    if trial.last is None:
        return tr(
            "A sample is one trip down the tree, from the top to a leaf. "
            "The average of many trips is an estimate of the exact value."
        )
    if len(trials.leaves(trial.start)) == 1:
        return tr("Every trip this way ends at the same leaf, so one sample is enough.")
    if trials.count == 1:
        words = tr("This trip ended at {value}. One sample cannot tell how far off it is.")
        return words.format(value=number_text(trials.game.node(trial.last).value))
    inside = tr("The exact value is inside the band.")
    opening = inside if trial.caught else tr("The band misses the exact value!")
    if missed := trials.missed(trial):
        words = tr(
            "No sample has reached the leaf {value} yet (chance {odds}). The band leaves room "
            "for it, because a rare big prize or loss can move the average a long way."
        )
        value, odds = number_text(trials.game.node(missed[0]).value), odds_text(missed[1])
        return f"{opening} {words.format(value=value, odds=odds)}"
    if trial.caught:
        rest = tr("To make the band 10 times narrower takes 100 times as many samples.")
    else:
        rest = tr("That is bad luck: it happens up to 1 time in 20.")
    return f"{opening} {rest}"
