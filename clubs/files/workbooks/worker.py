"""A program: a workbook on standard input, and as JSON on standard output its sheets, or a word for why not."""

import io
import json
import sys
from collections.abc import Iterator
from datetime import datetime, time
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from clubs.files.workbooks import ods, xlsx

_MOST_MEMORY = 512 * 1024 * 1024
_LONGEST_ANSWER = 50_000_000


def answer(content: bytes) -> str:
    try:
        sheets = json.dumps(_refusal(content) or list(_sheets(content)))
    except (MemoryError, OverflowError):
        return '"too much"'
    except PasswordError:
        return '"locked"'
    except BaseException as error:  # also a panic in calamine, which is no Exception
        return '"too much"' if "limit exceeded" in str(error) else '"damaged"'
    return sheets if len(sheets) <= _LONGEST_ANSWER else '"too much"'


def _refusal(content: bytes) -> str:
    if not content.startswith(b"PK"):
        if "EncryptedPackage".encode("utf-16-le") in content:
            return "locked"
        return "no workbook" if "WordDocument".encode("utf-16-le") in content else ""
    parts = ZipFile(io.BytesIO(content)).infolist()
    if any(part.flag_bits & 1 for part in parts):
        return "locked"
    if any(part.filename.endswith((".iwa", "Index.zip")) for part in parts):  # Apple's Numbers
        return "foreign"
    if sum(part.file_size for part in parts) > xlsx.LARGEST_UNPACKED:
        return "too much"
    return "" if any(part.filename.startswith(("xl", "content.xml")) for part in parts) else "no workbook"


def _sheets(content: bytes) -> Iterator[object]:
    merged = {}
    if content.startswith(b"PK"):
        content = xlsx.prepared(content)
        merged = ods.merged_ranges(content)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            yield about.name, None, []
        elif about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            top, left = sheet.start or (0, 0)
            rows = (each for each in enumerate(sheet.to_python(), top + 1) if each[1].count("") < len(each[1]))
            ranges = sheet.merged_cell_ranges or merged.get(about.name, [])
            yield (
                about.name,
                [(number, [""] * left + [*map(_text, values)]) for number, values in rows],
                [(first[0] + 1, first[1], last[0] + 1, last[1]) for first, last in ranges],
            )


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"  # all the digits that Excel keeps
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case time():
            return value.isoformat("minutes")
    return str(value)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    print(answer(sys.stdin.buffer.read()))
