"""The visible sheets of an XLSX workbook as text.

openpyxl knows the dates and number formats. Its own reader is several times too slow for a long list.
"""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, time

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from clubs.files.archive import Archive

_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_DATE = "date"


class Workbook:
    def __init__(self, content: bytes) -> None:
        self._archive = Archive(content)
        main = next(path for kind, path in self._links("").values() if kind == "officeDocument")
        links = self._links(main)
        paths = dict(links.values())
        self._strings = self._shared_strings(paths.get("sharedStrings"))
        self._formats = self._number_formats(paths.get("styles"))
        self._epoch = WINDOWS_EPOCH
        self.sheets: dict[str, str] = {}  # names by path
        for tag, attributes, _text in self._archive.elements(main):
            if tag == "workbookPr" and attributes.get("date1904") in ("1", "true"):
                self._epoch = MAC_EPOCH
            elif tag == "sheet" and attributes.get("state", "visible") == "visible":
                kind, path = links[next(value for key, value in attributes.items() if key.endswith(":id"))]
                if kind == "worksheet":
                    self.sheets[path] = attributes["name"]

    def numbered_rows(self, path: str) -> Iterator[tuple[int, list[str]]]:
        number = column = 0
        cells: dict[int, str] = {}
        value = formula = ""
        for tag, attributes, text in self._archive.elements(path):
            if tag in ("v", "t"):
                value += text
            elif tag == "c":
                place = attributes.get("r")
                column = column_index_from_string(place.rstrip("0123456789")) if place else column + 1
                if value:
                    cells[column] = self._shown(value, attributes)
                elif formula and attributes.get("t") != "str":
                    cells[column] = "=" + formula  # never calculated, which must not pass for blank
                value = formula = ""
            elif tag == "f":
                formula = text
            elif tag == "row":
                number = int(attributes.get("r", number + 1))
                if filled := [place for place, cell in cells.items() if cell.strip()]:
                    yield number, [cells.get(place, "") for place in range(1, max(filled) + 1)]
                cells, column = {}, 0

    def _shown(self, value: str, attributes: dict[str, str]) -> str:
        match attributes.get("t", "n"):
            case "s":
                return self._strings[int(value)]
            case "b":
                return "FALSE" if value == "0" else "TRUE"
            case "d":
                return value.removesuffix("Z").removesuffix("T00:00:00")
            case "n":
                return self._number(value, self._formats.get(attributes.get("s", "0"), ""))
        return _unescaped(value)

    def _number(self, value: str, number_format: str) -> str:
        try:
            number = float(value)
            if number_format == _DATE and number >= 0:
                return _moment(from_excel(number, self._epoch))
        except (ValueError, OverflowError):
            return value
        if number.is_integer() and abs(number) < 1e15:
            return str(int(number)).zfill(number_format.count("0"))
        return f"{number:.15g}"  # all the digits that Excel keeps

    def _links(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to."""
        folder, name = posixpath.split(path)
        return {
            link["Id"]: (
                posixpath.basename(link["Type"]),
                posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
            )
            for tag, link, _text in self._archive.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
            if tag == "Relationship"
        }

    def _shared_strings(self, path: str | None) -> list[str]:
        strings: list[str] = []
        runs: list[str] = []
        for tag, _attributes, text in self._archive.elements(path) if path in self._archive.names else ():
            if tag == "t":
                runs.append(text)
            elif tag == "rPh":  # the last run was only a pronunciation
                runs.pop()
            elif tag == "si":
                strings.append(_unescaped("".join(runs)).strip())
                runs.clear()
        return strings

    def _number_formats(self, path: str | None) -> dict[str, str]:
        """By style, the formats that change what a number says: dates, and zeros as in a postcode's 00000."""
        codes = {str(key): _kind_of(code) for key, code in BUILTIN_FORMATS.items()}
        styles: list[str] = []
        for tag, attributes, _text in self._archive.elements(path) if path in self._archive.names else ():
            if tag == "numFmt":
                codes[attributes["numFmtId"]] = _kind_of(attributes.get("formatCode", ""))
            elif tag == "xf":
                styles.append(codes.get(attributes.get("numFmtId", "0"), ""))
            elif tag == "cellStyleXfs":
                styles.clear()
            elif tag == "cellXfs":
                break
        return {str(index): style for index, style in enumerate(styles)}


def _kind_of(code: str) -> str:
    if is_date_format(code[:255]):
        return _DATE
    return code if re.fullmatch("0{2,15}", code) else ""


def _moment(moment: object) -> str:
    if isinstance(moment, datetime):
        return moment.isoformat(" ", "minutes").removesuffix(" 00:00")
    return moment.isoformat("minutes") if isinstance(moment, time) else str(moment)


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
