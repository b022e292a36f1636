"""A child's life: shut itself in, then carry out requests until the parent has no more."""

import faulthandler
import sys
from collections.abc import Callable

from .bot import BotHandler
from .cases import ConversationHandler, FunctionHandler
from .channel import Channel, Message
from .confinement import confine
from .identity import prepare_for
from .program import ProgramHandler
from .watch import Watch


def serve(library: str, parent: int, memory_mb: int) -> None:
    """Each request names its handler under "do"; the handler sends the replies."""
    channel = Channel()
    faulthandler.enable(channel.descriptor)
    sys.dont_write_bytecode = True
    sys.path.insert(0, library)
    confine(parent, memory_mb)
    watch = Watch(channel.descriptor)
    bot = BotHandler(channel, watch)

    def examine(request: Message) -> None:
        from .proving.examined import Examined

        examined = Examined(channel, watch)
        handlers["try"] = examined.try_positions
        examined.load(request)

    def sit(request: Message) -> None:
        candidate = (FunctionHandler if "legal" in request else ConversationHandler)(channel, watch)
        handlers["cases"] = candidate.try_cases
        candidate.load(request)

    def enter(request: Message) -> None:
        from .contest.contestant import ContestantHandler

        contestant = ContestantHandler(channel, watch)
        handlers.update(begin=contestant.sit, round=contestant.round)
        handlers.update(turns=contestant.turns, rise=contestant.rise)
        contestant.enter(request)

    handlers: dict[str, Callable[[Message], None]] = {
        "load": bot.load,
        "move": bot.move,
        "examine": examine,
        "sit": sit,
        "enter": enter,
        "run": ProgramHandler(channel, watch).run,
    }
    while True:
        request = channel.receive()
        if request["do"] != "run" and "text" in request:
            prepare_for(request["text"])
        handlers[request["do"]](request)
