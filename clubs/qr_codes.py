"""An address as a picture for a phone's camera."""

import segno
from django.utils.safestring import SafeString


def qr_code(address: str) -> SafeString:
    return SafeString(segno.make_qr(address, error="m").svg_inline(omitsize=True))
