"""From bytes to text."""

import re

from hayloft.words.reading.misreads import with_doubts_marked
from hayloft.words.reading.problems import FILE_BYTES, BadList

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = {
    "pl": ("cp1250", "mac-latin2", "cp852"),
    "de": ("cp1252", "mac-roman", "cp850"),
    **dict.fromkeys(("cs", "sk", "hu", "sl", "hr", "bs", "ro", "sq"), ("cp1250",)),
    **dict.fromkeys(("ru", "uk", "be", "bg", "mk", "sr"), ("cp1251",)),
    **dict.fromkeys(("lt", "lv", "et"), ("cp1257",)),
    **dict.fromkeys(("ar", "fa"), ("cp1256",)),
    "el": ("cp1253",),
    "tr": ("cp1254",),
    "he": ("cp1255",),
}
_ISO_POLISH = str.maketrans("±¶Ľˇ¦¬", "ąśźĄŚŹ")
"""ISO-8859-2 read as Windows-1250. The two are too alike to detect, and no Polish word holds these signs."""
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_OTHER_FORMAT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<table)", re.IGNORECASE)


def decode(data: bytes, language: str, *, names: bool = False) -> str:
    """A letter that may have been misread becomes U+FFFD. `names` may hold any language's letters."""
    import chardet

    pages = _CODE_PAGES.get(language, ("cp1252",))
    found = chardet.detect(
        data,
        max_bytes=FILE_BYTES,
        include_encodings=_UNICODE + pages,
        no_match_encoding=None,
        compat_names=False,
    )
    encoding = found["encoding"] or "utf-8"
    text = data.decode(encoding, "replace").rstrip("\0\x1a")
    if _BINARY.search(text) or _OTHER_FORMAT.match(text):
        raise BadList("unreadable", "this is damaged, or is not a CSV, TSV, text, XLSX or ODS file")
    if (language, encoding) == ("pl", "cp1250"):
        text = text.translate(_ISO_POLISH)
    if encoding not in pages:
        return text
    others = [data.decode(page, "replace") for page in pages if page != encoding]
    return with_doubts_marked(text, others, language, any_letter=names and encoding == pages[0])
