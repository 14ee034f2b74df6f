"""XML as a stream of elements, within bounds on memory, and with its faults named."""

import re
from collections.abc import Callable, Iterator, Mapping
from xml.parsers.expat import errors
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, quote
from tablee.files.parsing import too_deep
from tablee.files.text import Text
from tablee.games.formula.tracks.readers.circuit import Circuit

# The parser keeps every name that it has met, and all of a tag or a comment until its end.
DEEPEST = 64
MOST_NAMES = 1000
LONGEST_TAG = 1_000_000
CONTEXT = 200

CUT = N_("the file is not valid XML at line {line}, and may have been cut")
AMPERSAND = N_("line {line} has a bare “&”, which XML does not allow: write “&amp;”")
LESS_THAN = N_("line {line} has a bare “<”, which XML does not allow: write “&lt;”")
UNEXPECTED = N_("the file is not valid XML at line {line}: {value} cannot stand there")
CAUSES = {
    errors.XML_ERROR_NO_ELEMENTS: CUT,
    errors.XML_ERROR_UNCLOSED_TOKEN: CUT,
    errors.XML_ERROR_UNCLOSED_CDATA_SECTION: CUT,
    errors.XML_ERROR_TAG_MISMATCH: N_("line {line} closes another tag than {tag}, which is still open"),
    errors.XML_ERROR_UNDEFINED_ENTITY: N_("line {line} has an entity that XML does not know, at {value}"),
    errors.XML_ERROR_DUPLICATE_ATTRIBUTE: N_("line {line} gives an attribute twice, at {value}"),
    errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: N_("the XML has ended, yet line {line} goes on: two files may be in one"),
}

# The tags that are open, below the root and without their prefixes.
Path = tuple[str, ...]


class Format:
    """The reader of one kind of XML. Text comes in pieces of any length."""

    def start(self, path: Path, attributes: AttributesImpl) -> None: ...

    def text(self, path: Path, content: str) -> None: ...

    def end(self, path: Path) -> None: ...

    def circuit(self) -> Circuit:
        raise InvalidOption(N_("the file holds no line of points"))


def read_xml(text: Text, formats: Mapping[str, Callable[[], Format]]) -> Circuit:
    """`formats` has a reader for each root tag."""
    handler = _Handler(formats)
    parser = create_parser(forbid_external=False)  # nothing outside is ever fetched, so a DOCTYPE may name a file
    parser.setContentHandler(handler)
    try:
        for piece in _pieces(text):
            handler.unfinished += len(piece)
            if handler.unfinished > LONGEST_TAG:
                raise too_deep()
            parser.feed(piece)
        parser.close()
    except DefusedXmlException:
        raise InvalidOption(N_("the file is XML that declares entities, which are not allowed")) from None
    except SAXParseException as error:
        raise _fault(text, error, handler.open_tag) from None
    return handler.format.circuit()


class _Handler(ContentHandler):
    """`unfinished` is how much was read since anything ended."""

    def __init__(self, formats: Mapping[str, Callable[[], Format]]) -> None:
        super().__init__()
        self.format = Format()
        self.unfinished = 0
        self._formats = formats
        self._root = ""
        self._paths: list[Path] = []
        self._met: set[str] = set()

    @property
    def open_tag(self) -> str:
        return self._paths[-1][-1] if self._paths[1:] else self._root

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self.unfinished = 0
        self._met.update([name], attrs.keys())
        if len(self._paths) >= DEEPEST or len(self._met) > MOST_NAMES:
            raise too_deep()
        tag = name.rpartition(":")[2]
        if self._paths:
            self._paths.append(path := (*self._paths[-1], tag))
            self.format.start(path, attrs)
        elif tag in self._formats:
            self._root, self._paths, self.format = tag, [()], self._formats[tag]()
        elif tag.lower() == "html":
            raise InvalidOption(N_("the file is a web page: download the circuit’s file itself"))
        else:
            wording = N_("the file is XML, but {tag} and not GPX, KML or OSM: save it as one of those, GeoJSON or CSV")
            raise InvalidOption(wording, tag=quote(tag))

    def endElement(self, name: str) -> None:  # noqa: N802
        self.unfinished = 0
        if path := self._paths.pop():
            self.format.end(path)

    def characters(self, content: str) -> None:
        self.unfinished = 0
        if path := self._paths[-1]:
            self.format.text(path, content)


def _pieces(text: Text) -> Iterator[str]:
    """XML may not begin with a space, and files do."""
    pieces = text.pieces()
    yield next(filter(None, map(str.lstrip, pieces)))
    yield from pieces


def _fault(text: Text, error: SAXParseException, open_tag: str) -> InvalidOption:
    line = error.getLineNumber() or 1
    before, after = _around(text, line, error.getColumnNumber() or 0)
    wording = CAUSES.get(error.getMessage(), UNEXPECTED)
    if wording == UNEXPECTED and re.search(r"&[#\w.:-]*\Z", before):
        wording = AMPERSAND
    elif wording == UNEXPECTED and (before.endswith("<") or after.startswith("<")):
        wording = LESS_THAN if before.endswith("<") else N_("line {line} has a tag or a quotation mark left open")
    for piece in text.pieces():
        line += piece.count("\n", 0, len(piece) - len(piece.lstrip()))
        if piece.strip():
            break
    return InvalidOption(wording, line=line, tag=quote(open_tag), value=quote(after[:20].partition("\n")[0]))


def _around(text: Text, line: int, column: int) -> tuple[str, str]:
    """What comes just before this place, and just after."""
    before = after = ""
    for piece in _pieces(text):
        *passed, rest = piece.split("\n", line - 1)
        line -= len(passed)
        if line == 1:
            before, after = (before + rest[:column])[-CONTEXT:], after + rest[column:]
            column = max(0, column - len(rest))
            if len(after) > CONTEXT:
                break
    return before, after
