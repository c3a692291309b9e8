"""Writes PNGs, sound and hostile, and levels that have them."""

import base64
import json
import random
import struct
import zlib

MAP = {"kind": "village", "village": [9, 6], "paths": [[[0, 6], [9, 6]]],
       "waves": [{"spawns": [{"enemyType": "goblin", "count": 3}]}]}


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(width: int, height: int, packed: bytes, depth: int = 8, extra: bytes = b"") -> bytes:
    """An RGBA picture of the compressed rows, with the chunks in `extra` before them."""
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, depth, 6))
            + extra + chunk(b"IDAT", packed) + chunk(b"IEND", b""))


def plain(width: int, height: int, rgb: bytes, extra: bytes = b"") -> bytes:
    rows = (b"\0" + (rgb + b"\xff") * width) * height
    return png(width, height, zlib.compress(rows), extra=extra)


def noise(kilobytes: int) -> bytes:
    chance = random.Random(1)
    rows = b"".join(b"\0" + chance.randbytes(1024) for _ in range(kilobytes))
    return png(256, kilobytes, zlib.compress(rows))


def bomb(megabytes: int) -> bytes:
    """The start of a stream of that many megabytes of zeros."""
    packer = zlib.compressobj(9)
    first, later = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "ab")
    return first + later * (megabytes - 1)


def inside(picture: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(picture).decode()


def arena(**pictures: bytes) -> str:
    packed = {key: inside(picture) for key, picture in pictures.items()}
    return json.dumps({"name": "Moon", "pictures": packed})


def refused_levels() -> dict[str, tuple[str, str]]:
    """By name, a level that is beyond a limit and words from its error."""
    full = png(2048, 2048, bomb(17))
    crowd = {f"t{number}": "a.png" for number in range(40000)}
    return {
        "huge sides": (arena(backdrop=png(30000, 30000, bomb(600))), "2048x2048 at most"),
        "too many pixels": (arena(backdrop=full, ground=full), "more than 2048x2048 pixels"),
        "too many bytes": (arena(backdrop=noise(700)), "640 at most"),
        "too many pictures": (json.dumps({**MAP, "pictures": {"towers": crowd}}), "26 pictures"),
        "too large a file": (arena(backdrop=noise(800)), "too large"),
    }


def bombs_beside_the_pixels() -> bytes:
    """Chunks that a careless reader would unpack to 690 MB."""
    return b"".join(chunk(kind, head + bomb(230)) for kind, head in (
        (b"iCCP", b"a\0\0"), (b"zTXt", b"a\0\0"), (b"iTXt", b"a\0\1\0\0\0")))
