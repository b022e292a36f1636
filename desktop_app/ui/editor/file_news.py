"""What the student must know about a file itself, which no message about code may replace."""

from desktop_app.core.translation import tr
from desktop_app.ui.controls import Notice, Offer
from desktop_app.ui.editor.open_file import OpenFile


class FileNews(Notice):
    def __init__(self) -> None:
        super().__init__()
        self._trouble: tuple[str, str, bool] | None = None

    def drop_refusal(self) -> None:
        if self.property("kind") == "bad":
            self.hide()

    def follow(self, file: OpenFile, way_out: Offer) -> None:
        """Warn for as long as this one file cannot be saved."""
        trouble = (file.path.name, file.trouble, file.at_risk) if file.trouble else None
        if trouble and (trouble != self._trouble or self.isHidden()):
            headline = tr("{name} cannot be saved. {cause}")
            lost = tr("What you typed will be lost if you close Outwit.")
            detail = lost if file.at_risk else tr("Nothing you typed is lost.")
            self.say("bad", headline.format(name=trouble[0], cause=trouble[1]), detail, [way_out])
        elif self._trouble and not trouble:
            self.drop_refusal()
        self._trouble = trouble
