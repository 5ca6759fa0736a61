from django.utils.translation import gettext as _

from clubs.files.errors import UnreadableFileError


class NotABackupError(UnreadableFileError):
    def __init__(self) -> None:
        super().__init__(_("This is not a file saved by Korttikerho, or it is cut short. Choose another copy."))


class DamagedBackupError(UnreadableFileError):
    def __init__(self, part: str) -> None:
        super().__init__(_("The file is damaged (%(part)s). Choose another copy.") % {"part": part})


class TooNewError(UnreadableFileError):
    def __init__(self) -> None:
        super().__init__(_("The file is from a newer Korttikerho. Update this one first, then try again."))
