"""A tournament's standings as CSV that Excel opens correctly."""

import csv
import io
import locale
import re
import sys
from collections import Counter
from contextlib import suppress

from desktop_app.match.tournament.model import Tournament
from desktop_app.words import tr

# Text that starts with a letter, and that a spreadsheet would still take for a date or a truth.
_DISGUISED = (
    r"(jan|feb|fév|mar|mär|apr|avr|ma[iy]|ju[nli]|aug|aoû|sep|o[ck]t|nov|d[eé][cz])[^\W\d]*"
    r"[\s./,-]*\d[\d\s./,:-]*|(true|false|wahr|falsch|vrai|faux)\s*"
)


def to_csv(tournament: Tournament, separators: tuple[str, str] | None = None) -> bytes:
    """`separators` go between cells and before decimals; by default, as this PC's Excel expects.

    A `sep=` line would suit every PC, but it makes Excel ignore the mark that says UTF-8.
    """
    between, point = separators or local_separators()
    text = io.StringIO()
    sheet = csv.writer(text, delimiter=between, lineterminator="\r\n")
    places = [tr("Rank"), tr("Tied"), tr("Name"), tr("Score"), tr("Margin"), tr("File")]
    sheet.writerow([*places, tr("Stars"), tr("Challenges"), tr("Line"), tr("Fault")])
    sharing = Counter(standing.rank for standing in tournament.standings)
    faults = dict(tournament.faults)
    for standing in tournament.standings:
        entrant, fault = tournament.entrants[standing.entrant], faults.get(standing.entrant)
        name, file = as_text(entrant.name), as_text(entrant.file or "")
        row: list[object] = [tr("out"), "", name, "", "", file]
        if standing.rank is not None:
            row[:2] = standing.rank, tr("yes") if sharing[standing.rank] > 1 else tr("no")
            row[3:5] = (f"{n:z.4f}".replace(".", point) for n in (standing.score, standing.margin))
        row += ["" if entrant.house else len(entrant.stars), as_text(" ".join(entrant.stars))]
        sheet.writerow(row + ([fault.line or "", as_text(fault.message)] if fault else ["", ""]))
    return text.getvalue().encode("utf-8-sig", "replace")


def as_text(text: str) -> str:
    """With an apostrophe before whatever could be read as a formula, a number or a date."""
    text = re.sub(r"[\x00-\x1f]", " ", text)
    # Where a PC splits cells at another character than this file does, one could start here.
    text = re.sub(r'([,;][\s"]*)(?=[=+@-])', r"\1'", text)
    plain = text[:1].isalpha() and not re.fullmatch(_DISGUISED, text, re.IGNORECASE)
    return text if plain or not text else f"'{text}"


def local_separators() -> tuple[str, str]:
    point, between = ".", ","
    if sys.platform == "win32":
        import winreg

        place = r"Control Panel\International"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, place) as key:
            point = str(winreg.QueryValueEx(key, "sDecimal")[0])[:1] or point
            between = str(winreg.QueryValueEx(key, "sList")[0])[:1] or between
    else:
        point = str(locale.localeconv()["decimal_point"])
    return ";" if between == point else between, point
