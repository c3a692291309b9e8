#!/usr/bin/env python3
"""Usage: scripts/pack_languages.py GLYPH-FOLDER PO-FILE...

The build runs this. It checks each translation, and writes these into the current folder:

    CODE.catalogue   what client/language/catalogue.h describes, and the same gzipped
    language_list.c  the table of client/language/languages.h
    cover.json       the few messages that the page needs before it has the game

A language with wide letters also gets GLYPH-FOLDER/CODE.bin, which has just those.
"""

import gettext
import gzip
import io
import json
import re
import struct
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pack_glyphs

BOOT_SCRIPT = Path(__file__).parent.parent / "client/web/page/boot.js"
COUNTS = 200
FIRST_WIDE_LETTER = "\u2e80"
PLACEHOLDER = re.compile(r"%(?:%|(?:(\d+)\$)?[-+#.\d]*([hlz]*[a-zA-Z]))")
REORDERED = re.compile(r"%[1-9]\$[-+.\d]{0,5}[sdcux]")


@dataclass
class Message:
    context: str
    english: list[str]  # with its plural, if it has one
    translated: list[str]  # each plural form


@dataclass
class Language:
    code: str
    name: str
    forms: list[int]  # the plural form that each count takes
    messages: list[Message]

    def text(self) -> str:
        return self.name + "".join("".join(message.translated) for message in self.messages)

    def is_wide(self) -> bool:
        return max(self.text()) >= FIRST_WIDE_LETTER


def read_messages(mo: bytes) -> Iterator[Message]:
    count, *tables = struct.unpack_from("=3I", mo, 8)
    for i in range(count):
        places = [struct.unpack_from("=2I", mo, table + 8 * i) for table in tables]
        key, translated = (mo[start:start + size].decode() for size, start in places)
        context, _, english = key.rpartition("\x04")
        if english:
            yield Message(context, english.split("\0"), translated.split("\0"))


def placeholders(text: str) -> dict[int, str] | None:
    """The type of each value that `text` takes, by its position. None if it is no sound format."""
    found = [match for match in PLACEHOLDER.finditer(text) if match[2]]
    types = {int(match[1] or place): match[2] for place, match in enumerate(found, 1)}
    # text_format reorders only if all are numbered, and only strings and ints.
    is_mixed = any(match[1] for match in found) and not all(
        REORDERED.fullmatch(match[0]) for match in found)
    is_stray = "%" in PLACEHOLDER.sub("", text)
    return None if is_mixed or is_stray or len(types) < len(found) else types


def check_placeholders(po: Path, message: Message, forms: list[int]) -> None:
    """msgfmt checks only messages that are flagged c-format, and a wrong one could crash a game."""
    wanted = placeholders(message.english[-1])
    if wanted is None:  # such as "50% more", which is therefore never filled in
        return
    for form, text in enumerate(message.translated):
        given = placeholders(text)
        # A form for no count above 1 may spell it out, as in "One life is left."
        may_omit = len(message.english) > 1 and form not in forms[2:]
        if given != wanted and not (may_omit and given == dict(sorted(wanted.items())[:-1])):
            sys.exit(f"{po}: {text!r} must have the placeholders of {message.english[-1]!r}")


def read_language(po: Path) -> Language:
    compiled = subprocess.run(["msgfmt", "--check-format", "--check-header", "-o", "-", po],
                              capture_output=True, check=False)
    if compiled.returncode:
        sys.exit(compiled.stderr.decode(errors="replace"))
    header = gettext.GNUTranslations(io.BytesIO(compiled.stdout)) if compiled.stdout else None
    if not header or not {"x-language-name", "plural-forms"} <= header.info().keys():
        sys.exit(f"{po}: its header needs Plural-Forms, and X-Language-Name in its own script")
    forms = [header.plural(count) for count in range(COUNTS)]
    if any(header.plural(count) != forms[100 + count % 100] for count in range(COUNTS, 2000)):
        sys.exit(f"{po}: above 100, Plural-Forms may depend only on the last two digits")
    messages = list(read_messages(compiled.stdout))
    for message in messages:
        check_placeholders(po, message, forms)
    return Language(po.stem.replace("_", "-"), header.info()["x-language-name"], forms, messages)


def key_of(message: Message, form: int) -> int:
    digest = 0xcbf29ce484222325
    for byte in f"{message.context}\0{message.english[0]}\0".encode() + struct.pack("<i", form):
        digest = (digest ^ byte) * 0x100000001b3 % 2**64
    return (digest ^ digest >> 32) % 2**32


def catalogue_of(language: Language) -> bytes:
    texts: dict[int, str] = {}
    for message in language.messages:
        first_form = 0 if len(message.english) > 1 else language.forms[1]
        for form, text in enumerate(message.translated, first_form):
            if texts.setdefault(key_of(message, form), text) != text:
                sys.exit(f"{message.english[0]!r} has another message's hash: give it a context")
    keys = struct.pack(f"<{1 + len(texts)}I", len(texts), *texts)
    return bytes(language.forms) + keys + "".join(f"{text}\0" for text in texts.values()).encode()


def list_of(languages: list[Language]) -> str:
    rows = "".join(f"    {{{json.dumps(language.code)}, "
                   f"{json.dumps(language.name, ensure_ascii=False)}, {language.is_wide():d}}},\n"
                   for language in languages)
    return ('#include "client/language/languages.h"\n'
            f'const Language languages[] = {{\n    {{"en", "English", 0}},\n{rows}}};\n'
            f"const int language_count = {1 + len(languages)};\n")


def cover_of(languages: list[Language]) -> str:
    script = BOOT_SCRIPT.read_text(encoding="utf-8")
    cover = {language.code: {message.english[0]: message.translated[0]
                             for message in language.messages
                             if f"tr('{message.english[0]}'" in script} for language in languages}
    text = json.dumps({"en": {}} | cover, ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", "\\u003c")  # it goes into HTML


def main() -> None:
    glyphs, *files = map(Path, sys.argv[1:])
    languages = [read_language(po) for po in files]
    for language in languages:
        catalogue = catalogue_of(language)
        Path(f"{language.code}.catalogue").write_bytes(catalogue)
        Path(f"{language.code}.catalogue.gz").write_bytes(gzip.compress(catalogue, mtime=0))
        if language.is_wide():
            letters = pack_glyphs.select(glyphs, language.text(), language.code == "ja")
            (glyphs / f"{language.code}.bin").write_bytes(letters)
    Path("language_list.c").write_text(list_of(languages), encoding="utf-8")
    Path("cover.json").write_text(cover_of(languages), encoding="utf-8")


if __name__ == "__main__":
    main()
