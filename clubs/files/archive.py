"""The XML inside a workbook, streamed within limits."""

import io
from collections.abc import Iterator
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _

from clubs.files.decoding import locked, not_a_list
from clubs.files.errors import DamagedFileError, TooMuchInsideError, UnreadableFileError

Element = tuple[str, dict[str, str], str]  # the tag without its prefix, the attributes, and the text

_LARGEST_UNPACKED = 300_000_000  # a million formatted but empty rows fit
_MOST_PARSED = 50_000_000
_MOST_TAGS = 4_000_000
_DEEPEST = 100
_CHUNK = 128 * 1024
_OTHER_FORMATS = ("META-INF/manifest.xml", ".iwa", "Index.zip", "xl/workbook.bin")  # .ods, .numbers and .xlsb
_ROW = b'<row r="'


class Archive:
    def __init__(self, content: bytes) -> None:
        self._zip = ZipFile(io.BytesIO(content))
        self._unpacked = self._parsed = self._tags = 0
        self.names = set(self._zip.namelist())
        self._refuse_other_kinds()

    def elements(self, name: str) -> Iterator[Element]:
        """Each element as it ends, so children come before their parent."""
        ended: list[Element] = []
        opened: list[dict[str, str]] = []
        text: list[str] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            opened.append(attributes)
            text.clear()

        def end(tag: str) -> None:
            ended.append((tag.rpartition(":")[2], opened.pop(), "".join(text)))
            text.clear()

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text.append
        parser.StartDoctypeDeclHandler = _refuse_doctype
        for chunk in self._chunks(name):
            parser.Parse(chunk)
            if len(opened) > _DEEPEST:
                raise TooMuchInsideError
            yield from ended
            ended.clear()
        parser.Parse(b"", True)
        yield from ended

    def _chunks(self, name: str) -> Iterator[bytes]:
        with self._zip.open(name) as file:
            while whole := file.read(_CHUNK):
                chunk = _without_empty_rows(whole)
                self._unpacked += len(whole)
                self._parsed += len(chunk)
                self._tags += chunk.count(b"<")
                is_one_endless_value = len(whole) == _CHUNK and b"<" not in whole
                if is_one_endless_value or self._is_over_a_limit():
                    raise TooMuchInsideError
                yield chunk

    def _is_over_a_limit(self) -> bool:
        return self._unpacked > _LARGEST_UNPACKED or self._parsed > _MOST_PARSED or self._tags > _MOST_TAGS

    def _refuse_other_kinds(self) -> None:
        parts = self._zip.infolist()
        if any(part.flag_bits & 1 for part in parts):
            raise locked()
        if any(name.endswith(_OTHER_FORMATS) for name in self.names):
            raise UnreadableFileError(
                _("This file is in another program’s own format. Open it, and save or export it for Excel (.xlsx).")
            )
        if "_rels/.rels" not in self.names or not any(name.startswith("xl/") for name in self.names):
            raise not_a_list()
        if sum(part.file_size for part in parts) > _LARGEST_UNPACKED:
            raise TooMuchInsideError
        # Only these two are unpacked a chunk at a time, and Excel writes no other.
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise DamagedFileError


def _refuse_doctype(*declaration: object) -> None:
    """No workbook has one, and every XML bomb needs one."""
    raise TooMuchInsideError


def _without_empty_rows(chunk: bytes) -> bytes:
    """Formatting whole columns can save a million rows with no values, which take long to parse."""
    first, last = chunk.find(_ROW), chunk.rfind(_ROW)
    if first == last or any(chunk.find(tag, first, last) >= 0 for tag in (b"v>", b"is>", b"f>")):
        return chunk
    return chunk[:first] + chunk[last:]
