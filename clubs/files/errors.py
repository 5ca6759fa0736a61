from django.utils.translation import gettext as _


class UnreadableFileError(Exception):
    """Its text is for the user: the cause and the mend, in their language."""


class TooManyRowsError(UnreadableFileError):
    def __init__(self, most: int) -> None:
        super().__init__(_("The file has more than %(most)s rows. Split it into smaller files.") % {"most": most})


class TooMuchInsideError(UnreadableFileError):
    def __init__(self) -> None:
        super().__init__(
            _("The file holds far more than a list needs. Copy only the list into a new workbook, and save that.")
        )


class DamagedFileError(UnreadableFileError):
    def __init__(self) -> None:
        super().__init__(_("The file is damaged or cut short. Save it again, and choose the new file."))
