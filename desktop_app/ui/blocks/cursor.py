"""How the cursor moves over the canvas, and where a block that is added at it lands."""

from desktop_app.blocks.editing import SCRIPT, Place, fits, stacks
from desktop_app.blocks.model import Block, Program
from desktop_app.ui.blocks.layout import Layout


def nearest(layout: Layout, place: Place) -> Place:
    """`place`, or if it has gone, somewhere close to where it was."""
    while place.address:
        nearby = [place]
        if not place.is_slot:
            nearby += [place._replace(gap=not place.gap), place.sibling(place.number - 1)]
        for each in nearby:
            if each in layout.pieces or each in layout.gaps:
                return each
        place = place.owner if place.is_slot else Place(place.pile, place.address[:-3])
    return script_end(layout)


def script_end(layout: Layout) -> Place:
    return next(
        place for place in reversed(layout.stops) if place.pile == SCRIPT and not place.depth
    )


def along(layout: Layout, place: Place, steps: int) -> Place:
    """Left and right visit everything, in the order it is read."""
    return _stepped(layout.stops, place, steps)


def down(layout: Layout, place: Place, steps: int) -> Place:
    """Up and down visit only rows and the gaps between them."""
    rows = [each for each in layout.stops if not each.is_slot]
    return _stepped(rows, place if place.gap else place.statement, steps)


def _stepped(stops: list[Place], place: Place, steps: int) -> Place:
    return stops[min(max(stops.index(place) + steps, 0), len(stops) - 1)]


def next_typed(layout: Layout, place: Place, step: int) -> Place | None:
    """The next slot that can be typed in, forwards (1) or backwards (-1)."""
    stops = layout.stops[::step]
    later = (each for each in stops[stops.index(place) + 1 :] if not each.gap)
    return next((each for each in later if layout.pieces[each].form == "text"), None)


def _open_slots(layout: Layout, place: Place) -> list[Place]:
    """The slots of this row with room for a block, from `place` on. Empty ones come first."""
    row = [each for each in layout.stops if each.is_slot and each.statement == place.statement]
    onward = row[row.index(place) :] if place.is_slot else row
    slots = [each for each in onward if layout.pieces[each].form in ("text", "hole")]
    return sorted(slots, key=lambda each: layout.pieces[each].content != "")


def after_adding(layout: Layout, place: Place) -> Place:
    """Where the next thing is likely to go, so that a program can be built by clicks alone."""
    for slot in _open_slots(layout, place):
        inside = slot.address[: len(place.address)] == place.address
        if inside or layout.pieces[slot].content == "":
            return slot
    return place


def landing(program: Program, layout: Layout, cursor: Place, block: Block) -> Place | None:
    """The gap or slot for a block added at the cursor. None when nothing near fits it."""
    if cursor.gap:
        choices = [cursor]
    elif stacks(block):
        row = cursor.statement
        inside = [row.body(0)] if cursor.is_slot else []
        around = [row.sibling(row.number + 1, gap=True), row._replace(gap=True)]
        choices = [gap for gap in inside + around if gap in layout.gaps]
    else:
        choices = [cursor] if cursor.is_slot else []
        choices += _open_slots(layout, cursor) + _open_slots(layout, cursor.statement)
    return next((place for place in choices if fits(program, place, block)), None)
