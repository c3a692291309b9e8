#!/usr/bin/env python3
"""Usage: scripts/pack_glyphs.py narrow FILE FONT
       scripts/pack_glyphs.py wide FOLDER [--chinese FONT] [--japanese FONT]

The build runs this to turn X11's bitmap fonts (PCF) into the glyph files that
client/draw/glyph_file.h describes. The wide letters get a file for each 256 code points, so that a
page can fetch a few.
"""

import argparse
import gzip
import struct
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

SIDE = 12
BASELINE = 9
WIDE_BASELINE = 10  # wide letters are 11 pixels tall, and fit only if they hang a little
WIDE = {*range(0x2000, 0xa000), *range(0xf900, 0x10000)}
JAPANESE = 0x80
RECORD_SIZE = 21

METRICS, BITMAPS, ENCODINGS = 1 << 2, 1 << 3, 1 << 5
HIGH_BYTE_FIRST, HIGH_BIT_FIRST, SMALL_METRICS = 1 << 2, 1 << 3, 1 << 8
NO_GLYPH = 0xffff
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Table:
    """One table of a PCF file, read from its start onwards."""

    def __init__(self, font: bytes, kind: int) -> None:
        count, = struct.unpack_from("<i", font, 4)
        entries = struct.iter_unpack("<4i", font[8:8 + 16 * count])
        self.format, start = next((entry[1], entry[3]) for entry in entries if entry[0] == kind)
        self.rest = memoryview(font)[start + 4:]

    def take(self, layout: str) -> tuple[int, ...]:
        layout = (">" if self.format & HIGH_BYTE_FIRST else "<") + layout
        numbers = struct.unpack_from(layout, self.rest)
        self.rest = self.rest[struct.calcsize(layout):]
        return numbers


def read_metrics(font: bytes) -> list[tuple[int, ...]]:
    """Each glyph's left and right edges, advance, ascent and descent."""
    table = Table(font, METRICS)
    if table.format & SMALL_METRICS:
        count, = table.take("H")
        return list(zip(*[(byte - 128 for byte in table.take(f"{5 * count}B"))] * 5))
    return [table.take("5h2x") for _ in range(*table.take("i"))]


def read_codes(font: bytes) -> Iterator[tuple[int, int]]:
    """Each code in the font's own encoding, and the index of its glyph."""
    table = Table(font, ENCODINGS)
    first_low, last_low, first_high, last_high = table.take("4H2x")
    for high in range(first_high, last_high + 1):
        for low, index in enumerate(table.take(f"{last_low - first_low + 1}H"), first_low):
            if index != NO_GLYPH:
                yield high << 8 | low, index


def read_glyphs(path: Path, baseline: int) -> Iterator[tuple[int, int, int]]:
    """Each glyph's code, its advance, and its pixels as the bits of one number."""
    font = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    metrics = read_metrics(font)
    table = Table(font, BITMAPS)
    starts = table.take(f"{table.take('i')[0]}i16x")
    bitmaps = bytes(table.rest).translate(MIRRORED if table.format & HIGH_BIT_FIRST else None)
    padding = 1 << (table.format & 3)
    for code, index in read_codes(font):
        left, right, advance, ascent, descent = metrics[index]
        advance = min(max(advance, 1), SIDE)
        pitch = -(-(right - left) // (8 * padding)) * padding
        pixels = 0
        for y in range(max(baseline - ascent, 0), min(baseline + descent, SIDE)):
            start = starts[index] + (y - baseline + ascent) * pitch
            row = int.from_bytes(bitmaps[start:start + pitch], "little")
            row = row << left if left >= 0 else row >> -left
            pixels |= (row & (1 << advance) - 1) << y * SIDE
        yield code, advance, pixels


def record(code_point: int, advance: int, pixels: int) -> bytes:
    return struct.pack("<HB", code_point, advance) + pixels.to_bytes(SIDE * SIDE // 8, "little")


def pack_narrow(file: Path, font: Path) -> None:
    file.write_bytes(b"".join(record(*glyph) for glyph in read_glyphs(font, BASELINE)))


def pack_wide(folder: Path, chinese: Path, japanese: Path) -> None:
    blocks: dict[int, bytearray] = defaultdict(bytearray)
    for code, advance, pixels in read_glyphs(chinese, WIDE_BASELINE) if chinese else ():
        if code in WIDE:
            blocks[code >> 8] += record(code, advance, pixels)
    for code, advance, pixels in read_glyphs(japanese, WIDE_BASELINE) if japanese else ():
        jis = (code | 0x8080).to_bytes(2, "big")
        # Unix and Windows give a few of the signs in JIS X 0208 different code points.
        letters = {jis.decode("euc_jp", "ignore")}
        letters |= {letter.encode("shift_jis").decode("cp932") for letter in letters}
        for letter in sorted(letters):
            if len(letter) == 1 and ord(letter) in WIDE:
                blocks[ord(letter) >> 8] += record(ord(letter), advance | JAPANESE, pixels)
    folder.mkdir(parents=True, exist_ok=True)
    for number, block in blocks.items():
        (folder / f"{number:02x}.bin").write_bytes(block)


def select(folder: Path, text: str, japanese: bool) -> bytes:
    """The glyph file for just the wide letters of `text`, from the files that pack_wide made."""
    wanted = {ord(letter) for letter in text}
    chosen: dict[int, bytes] = {}
    for number in sorted({code_point >> 8 for code_point in wanted}):
        path = folder / f"{number:02x}.bin"
        block = path.read_bytes() if path.exists() else b""
        for start in range(0, len(block), RECORD_SIZE):
            code_point, advance = struct.unpack_from("<HB", block, start)
            is_best = code_point not in chosen or bool(advance & JAPANESE) == japanese
            if code_point in wanted and is_best:
                chosen[code_point] = block[start:start + RECORD_SIZE]
    return b"".join(chosen.values())


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("kind", choices=["narrow", "wide"])
    parser.add_argument("output", type=Path)
    parser.add_argument("font", type=Path, nargs="?")
    parser.add_argument("--chinese", type=Path)
    parser.add_argument("--japanese", type=Path)
    options = parser.parse_args()
    if options.kind == "narrow":
        pack_narrow(options.output, options.font)
    else:
        pack_wide(options.output, options.chinese, options.japanese)


if __name__ == "__main__":
    main()
