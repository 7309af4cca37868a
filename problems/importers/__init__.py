"""Problem files in and out: a module a format, all read into the same records."""

from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

from problems.importers import csv_file, json_file, oatutor, xlsx_file, yaml_file
from problems.importers.drafts import drafts_of
from problems.importers.entries import Entry, Notices, Reading, UnreadableFile
from problems.importers.limits import MAX_BYTES, TOO_LARGE
from problems.records import ProblemRecord

_Reader = Callable[[bytes, Notices], Iterable[Entry]]

READERS: dict[str, _Reader] = {
    ".xlsx": xlsx_file.read,
    ".csv": csv_file.read,
    ".tsv": csv_file.read,
    ".json": json_file.read,
    ".yaml": yaml_file.read,
    ".yml": yaml_file.read,
}
WRITERS: dict[str, Callable[[list[ProblemRecord]], bytes]] = {
    "json": json_file.write,
    "yaml": yaml_file.write,
    "csv": csv_file.write,
    "xlsx": xlsx_file.write,
}


def read_file(name: str, data: bytes) -> Reading:
    """The problems in a file, whose name gives its format. Raises UnreadableFile if it cannot be read at all."""
    reader = _reader_for(name, len(data))
    notices = Notices()
    return Reading(drafts_of(reader(data, notices), notices), notices)


def read_path(path: Path) -> Reading:
    """As `read_file`, for a file on disk or an OATutor content folder."""
    try:
        if path.is_dir():
            notices = Notices(errors_skip=True)
            return Reading(drafts_of(oatutor.read(path, notices), notices), notices)
        _reader_for(path.name, path.stat().st_size)
        return read_file(path.name, path.read_bytes())
    except OSError as error:
        raise UnreadableFile(f"{error.filename} cannot be opened: {error.strerror}.") from error


def _reader_for(name: str, size: int) -> _Reader:
    reader = READERS.get(PurePath(name).suffix.lower())
    if reader is None:
        raise UnreadableFile(f"“{name}” is not a kind of file that can be imported. Save it as {', '.join(READERS)}.")
    if size > MAX_BYTES:
        raise UnreadableFile(TOO_LARGE)
    if not size:
        raise UnreadableFile(f"“{name}” is empty.")
    return reader
