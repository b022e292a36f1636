import pytest

from desktop_app.core.explain import Values
from desktop_app.solve.intervals import Interval
from desktop_app.ui.panels.value_bars import ValueBars
from desktop_app.ui.theme import blend, theme


@pytest.fixture
def bars(qtbot):
    widget = ValueBars(str.title)
    qtbot.addWidget(widget)
    widget.resize(400, 68)
    return widget


def test_the_best_and_the_chosen_are_marked_apart(bars):
    bars.show_values(
        Values((("hit", -0.25, 0.04), ("stand", -0.5, None))),
        "stand",
        whiskers=[Interval(-0.3, -0.21)],
    )
    assert bars.accessibleName() == "Hit −0.25 (−0.3 to −0.21), best; Stand −0.5, chosen"
    bars.show_values(None)
    assert not bars.bars


def test_values_can_be_read_as_chances_of_winning(bars):
    bars.chances = True
    bars.show_values(
        Values((("roll", 0.2, 0.02), ("hold", -1.0, None))), whiskers=[Interval(0.18, 1)]
    )
    assert [bar.figure for bar in bars.bars] == ["60.0% (59.0% to 100.0%)", "0.0%"]


def test_a_loss_grows_left_from_zero_and_a_gain_right(bars):
    bars.show_values(Values((("a", 3.0, None), ("b", -1.0, None))), colour="blue")
    image = bars.grab().toImage()

    def painted(y, strength):
        fill = blend(theme.colours.card, theme.colours.blue, strength).name()
        return [x for x in range(image.width() - 30) if image.pixelColor(x, y).name() == fill]

    gain, loss = painted(16, 0.8), painted(50, 0.35)
    assert max(loss) < min(gain)
    assert len(gain) / len(loss) == pytest.approx(3, rel=0.1)


def test_ties_and_a_certain_value_are_drawn(bars):
    bars.show_values(Values((("a", 0.0, None), ("b", -0.0, 0.0))), whiskers=[Interval(0, 0)] * 2)
    assert bars.accessibleName() == "A 0, best; B 0, best"
    assert not bars.grab().isNull()
