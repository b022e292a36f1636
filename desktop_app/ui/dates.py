"""Times, as the student's computer writes them."""

from PySide6.QtCore import QDate, QDateTime, QLocale


def moment_words(seconds: float) -> str:
    """The time of day, with the date unless it is today's."""
    moment, short = QDateTime.fromSecsSinceEpoch(int(seconds)), QLocale.FormatType.ShortFormat
    if moment.date() == QDate.currentDate():
        return QLocale().toString(moment.time(), short)
    return QLocale().toString(moment, short)
