"""Which hand-ins are one student's. A name alone does not say: two students may share it."""

from collections.abc import Hashable, Sequence

from desktop_app.classroom.hand_in_file import HandInDetails


def by_student(hand_ins: Sequence[HandInDetails], *, by_seat: bool = True) -> list[list[int]]:
    """The places in `hand_ins`, which are oldest first, of each student's hand-ins.

    Hand-ins go together if they have one token, or if a student has said so. With `by_seat`, so do
    those of one seat and nickname, unless a student has said otherwise.
    """
    groups: dict[Hashable, list[int]] = {}
    for place, details in enumerate(hand_ins):
        tokens = (details.token or details.who.key, *details.also_tokens)
        group = groups.setdefault(tokens[0], [])
        group.append(place)
        for token in tokens[1:]:
            if (other := groups.setdefault(token, group)) is not group:
                group += other
                groups.update({key: group for key, each in groups.items() if each is other})
    students = sorted(map(sorted, {id(group): group for group in groups.values()}.values()))
    return _joined_by_seat(students, hand_ins) if by_seat else students


def _joined_by_seat(
    students: list[list[int]], hand_ins: Sequence[HandInDetails]
) -> list[list[int]]:
    def denies(one: list[int], other: list[int]) -> bool:
        denied = {token for place in one for token in hand_ins[place].not_tokens}
        return any(hand_ins[place].token in denied for place in other)

    by_name: dict[Hashable, list[list[int]]] = {}
    for student in students:
        who = hand_ins[student[-1]].who
        namesakes = by_name.setdefault(who.key, [])
        for other in namesakes if who.seat and who.nickname else ():
            if not denies(student, other) and not denies(other, student):
                other += student
                break
        else:
            namesakes.append(student)
    return sorted(sorted(student) for namesakes in by_name.values() for student in namesakes)
