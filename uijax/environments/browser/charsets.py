"""The encoding of a local page: UTF-8, or else the one that it declares. Nothing is guessed."""

import codecs
import html.parser
import re
from pathlib import Path

from uijax.errors import UserError

UTF8 = "utf-8"
_DECLARED_WITHIN = 2**20  # Bytes from the start.
_LABEL = re.compile(r"[\w.:-]{1,40}", re.ASCII)
# A declaration that can be read as ASCII is not in UTF-16, so the HTML standard takes it for UTF-8.
_UNICODE_LABEL = re.compile("utf|unicode|ucs", re.IGNORECASE)


def is_utf8(content: bytes) -> bool:
    """Whether all of it is valid UTF-8."""
    return content.decode(errors="ignore").encode() == content


def is_utf16(content: bytes) -> bool:
    """Whether its byte order mark says so."""
    marked = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return marked and not content.startswith(codecs.BOM_UTF32_LE)


def refusal(file: Path) -> UserError:
    """What is said of a file that would be garbled."""
    return UserError(f"{file} is not UTF-8, and names no other encoding. Save it as UTF-8.")


def of_page(file: Path, content: bytes) -> str:
    """The label of the encoding to read a page in. Refuses a page that would be garbled."""
    if is_utf16(content):
        return "utf-16"
    label = "" if content.startswith(codecs.BOM_UTF8) else _legacy_label(content)
    valid = is_utf8(content)
    # UTF-16 without a byte order mark can pass for UTF-8, but for its zeros.
    if b"\0" in content[:1024] or not (valid or label):
        raise refusal(file)
    # An editor that saves a page as UTF-8 leaves its old declaration in it.
    return label if label and (content.isascii() or not valid) else UTF8


def _legacy_label(content: bytes) -> str:
    """What the page's first declaration names, unless that is Unicode."""
    declarations = _Declarations()
    declarations.feed(content[:_DECLARED_WITHIN].decode("ascii", errors="replace"))
    label = next((each for each in declarations.labels if _LABEL.fullmatch(each)), "")
    return "" if _UNICODE_LABEL.search(label) else label


class _Declarations(html.parser.HTMLParser):
    """Collects the labels in both forms of `<meta>`, and in an XML declaration."""

    def __init__(self) -> None:
        super().__init__()
        self.labels: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag != "meta":
            return
        given = {name: (value or "").strip() for name, value in attrs}
        if "charset" in given:
            self.labels.append(given["charset"])
        elif given.get("http-equiv", "").lower() == "content-type":
            self.labels += re.findall(
                r"(?i)charset\s*=\s*[\"']?([^\s;\"']+)", given.get("content", "")
            )

    def handle_pi(self, data: str) -> None:
        self.labels += re.findall(r"^xml\s[^?]*\bencoding\s*=\s*[\"']([^\"']+)", data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """In HTML, `<![` opens a comment. The base class raises on most of them."""
        return self.parse_bogus_comment(i)
