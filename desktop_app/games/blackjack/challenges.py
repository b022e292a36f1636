"""The challenges for blackjack."""

from desktop_app.core.translation import later
from desktop_app.lessons.challenges.challenge import Challenge

CHALLENGES = (
    Challenge(
        "hand-total",
        later("Add up a hand"),
        stars=1,
        task=later(
            "Write `hand_total(cards)`. An ace is written as 1, but it counts as **11** if that "
            "does not take the hand over 21.\n\n"
            "`[1, 7]` gives `18`, and `[1, 7, 9]` gives `17`."
        ),
        hint=later("Add them up with each ace as 1. Could two aces ever both count as 11?"),
    ),
    Challenge(
        "bust-chance",
        later("Will I bust?"),
        stars=2,
        task=later(
            "Write `bust_chance(cards, deck)`. `deck` lists the cards that can still come. "
            "It returns the chance that **one more card** takes your hand over 21.\n\n"
            "`[10, 6]` with `[1, 5, 6, 10]` gives `0.5`. An answer within 0.01 is right."
        ),
        hint=later(
            "Count the cards in the deck that bust you, and divide. An ace can always count as 1."
        ),
    ),
    Challenge(
        "dealer-busts",
        later("Will the dealer bust?"),
        stars=3,
        task=later(
            "The dealer takes cards until the hand is 17 or more, counting an ace as 11 if it "
            "fits. The deck is infinite: 1 to 9 each come 1 time in 13, and 10 comes 4 times.\n\n"
            "Write `dealer_busts(cards)`. It returns the chance that the dealer ends **over 21**."
            "\n\n`[6]` gives about `0.42`. An answer within 0.01 is right."
        ),
        hint=later(
            "Over 21, return 1. From 17 to 21, return 0. Otherwise let dealer_busts call itself "
            "with each of the 13 cards added, and take the average."
        ),
    ),
)
