"""Who a student says they are: a seat, a nickname, or both."""

import re
import unicodedata
from dataclasses import dataclass

from desktop_app.core.translation import tr

MOST_SEATS = 999
LONGEST_NICKNAME = 30
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in some scripts.
# Letters that Unicode does not describe as a plain letter "with" something.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "ı": "i", "ŋ": "n", "ё": "е"})
# Spaces, dashes and apostrophes; Hebrew and Arabic vowel points; joiners; the styles of an emoji.
_OPTIONAL = re.compile(
    r"[\s\-_.'`\u2010-\u2015\u2018\u2019\u02bb\u02bc\u30fb"
    r"\u0591-\u05c7\u0640\u064b-\u0652\u200c\u200d\ufe0e\ufe0f]"
)


@dataclass(frozen=True)
class Identity:
    seat: int | None = None
    nickname: str = ""

    def __bool__(self) -> bool:
        return self.seat is not None or bool(self.nickname)

    @property
    def title(self) -> str:
        """Such as "Seat 12 · Brave Otter"."""
        seat = "" if self.seat is None else tr("Seat {seat}").format(seat=self.seat)
        return " · ".join(filter(None, (seat, self.nickname)))

    @property
    def key(self) -> tuple[int | None, str]:
        """The same for two ways of typing one name."""
        return self.seat, _plain_spelling(self.nickname)

    @property
    def slug(self) -> str:
        """Such as "seat12_Brave-Otter": safe in a file's name anywhere, but not unique."""
        plain = unicodedata.normalize("NFKD", self.nickname).encode("ascii", "ignore").decode()
        words = "-".join(re.findall(r"[A-Za-z0-9]+", plain))[:20].rstrip("-")
        return f"seat{self.seat or ''}_{words}".rstrip("_") if self.seat else f"by_{words or 'x'}"


def _plain_spelling(name: str) -> str:
    """Without case, spacing or accents. Marks stay in scripts where they make other letters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    letters, accentable = [], False
    for letter in unicodedata.normalize("NFD", folded.translate(_PLAIN)).translate(_PLAIN):
        if unicodedata.category(letter) != "Mn":
            title = unicodedata.name(letter, "")
            accentable = title.startswith(("LATIN", "GREEK", "SPACE"))
            base = re.fullmatch(r"LATIN SMALL LETTER (\w) WITH .*", title)
            letters.append(base[1].lower() if base else letter)
        elif not accentable:
            letters.append(letter)
    return _OPTIONAL.sub("", "".join(letters)) or folded


def identity_from(seat: object, nickname: object) -> Identity:
    """Whatever is sound in a stored seat and nickname."""
    return Identity(
        seat if type(seat) is int and 1 <= seat <= MOST_SEATS else None,
        one_line(nickname)[:LONGEST_NICKNAME].strip() if isinstance(nickname, str) else "",
    )


def typed_identity(seat: str, nickname: str) -> Identity:
    """Raises `ValueError` with words for the student."""
    number = re.fullmatch(r"\s*(\d{1,9})\s*", seat)
    identity = identity_from(int(number[1]) if number else None, nickname)
    if seat.strip() and identity.seat is None:
        raise ValueError(tr("A seat is a number from 1 to {most}.").format(most=MOST_SEATS))
    if not identity:
        raise ValueError(tr("Type your seat number, a nickname, or both."))
    return identity


def one_line(text: str) -> str:
    """`text` without line breaks, or characters that hide or reorder what is around them."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in hidden)
    return " ".join("".join(kept).split()).strip(_JOINERS)
