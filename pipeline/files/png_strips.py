"""Decode a PNG a few rows at a time. Pillow decodes only whole images."""

import struct
import zlib
from collections.abc import Iterator
from typing import IO, Any

from PIL import Image

HEADER = 16  # where the width starts, after the signature and the first chunk's length and name
CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}  # by colour type
MODE_OF_BYTES = {1: "L", 2: "LA", 3: "RGB", 4: "RGBA"}
BLOCK = 8192  # packed bytes, which unpack to a thousand times as many at most


def png_strips(image: Any, rows: int) -> Iterator[Image.Image]:
    """Strips of `rows` rows from a PNG that is open, not yet decoded, and not interlaced."""
    image.fp.seek(HEADER)
    width, height, bits, colour_type = struct.unpack(">IIBB", image.fp.read(10))
    channels, packing = CHANNELS[colour_type], image.tile[0][3]
    row_bytes, pixel_bytes = (width * channels * bits + 7) // 8, max(1, channels * bits // 8)
    blocks, waiting, above = _unpacked(image.fp), bytearray(), bytes(row_bytes)
    for top in range(0, height, rows):
        size = width, min(rows, height - top)
        length = size[1] * (1 + row_bytes)
        while len(waiting) < length:
            waiting += next(blocks)
        data = _unfiltered(waiting[:length], above, pixel_bytes)
        del waiting[:length]
        above = data[-row_bytes:]
        strip = Image.frombytes(image.mode, size, data, "raw", packing)
        if image.mode == "P":
            strip.putpalette(image.palette)
        strip.info = dict(image.info)
        yield strip


def _unpacked(file: IO[bytes]) -> Iterator[bytes]:
    """The contents of the IDAT chunks, in blocks."""
    unpacker = zlib.decompressobj()
    file.seek(HEADER - 8)
    while not unpacker.eof:
        length, name = struct.unpack(">I4s", file.read(8))
        end = file.tell() + length + 4  # after its checksum
        if name == b"IDAT":
            for start in range(0, length, BLOCK):
                yield unpacker.decompress(file.read(min(BLOCK, length - start)))
        file.seek(end)


def _unfiltered(rows: bytearray, above: bytes, pixel_bytes: int) -> bytes:
    """Each row is stored as differences from the one above. Pillow undoes that, given the row
    above as a first, unfiltered one. It has no mode for over four bytes to a pixel, but no byte
    depends on its neighbour, so then the odd and the even bytes are done apart."""
    stride = 1 + len(above)
    if pixel_bytes > 4:
        lines = [rows[start : start + stride] for start in range(0, len(rows), stride)]
        whole = bytearray(len(lines) * len(above))
        for odd in (0, 1):
            half = bytearray().join(line[:1] + line[1 + odd :: 2] for line in lines)
            whole[odd::2] = _unfiltered(half, above[odd::2], pixel_bytes // 2)
        return bytes(whole)
    mode, size = MODE_OF_BYTES[pixel_bytes], (len(above) // pixel_bytes, 1 + len(rows) // stride)
    stored = zlib.compress(b"\0" + above + rows, level=0)
    return Image.frombytes(mode, size, stored, "zip", mode).tobytes()[len(above) :]
