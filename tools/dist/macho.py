"""Mach-O, the format of macOS programs and libraries, as far as a build for Apple silicon needs it."""

from __future__ import annotations

import struct
from collections.abc import Iterator

THIN, UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
INTEL, ARM = 0x01000007, 0x0100000C
SYMBOLS, LOAD_LIBRARY, SEGMENT, SIGNATURE = 0x02, 0x0C, 0x19, 0x1D
_PAGE = 16384


def part_for(processor: int, binary: bytes) -> bytes | None:
    """The code for one processor, out of a thin or a universal binary."""
    if binary.startswith(UNIVERSAL):
        (count,) = struct.unpack_from(">I", binary, 4)
        for kind, _, start, size, _ in struct.iter_unpack(">5I", binary[8 : 8 + 20 * count]):
            if kind == processor:
                return binary[start : start + size]
    return binary if binary.startswith(THIN + struct.pack("<I", processor)) else None


def commands(binary: bytes, wanted: int) -> Iterator[int]:
    """The offset of each load command of one kind."""
    place = 32
    for _ in range(struct.unpack_from("<I", binary, 16)[0]):
        kind, size = struct.unpack_from("<II", binary, place)
        if kind == wanted:
            yield place
        place += size


def linked_libraries(binary: bytes) -> Iterator[str]:
    """The libraries that a binary links to."""
    for place in commands(binary, LOAD_LIBRARY):
        size, name = struct.unpack_from("<II", binary, place + 4)
        yield binary[place + name : place + size].partition(b"\0")[0].decode()


def signature_span(binary: bytes) -> slice | None:
    """Where a binary's signature lies in it."""
    for place in commands(binary, SIGNATURE):
        start, size = struct.unpack_from("<II", binary, place + 8)
        return slice(start, start + size)
    return None


def enclose_appended_data(program: bytes) -> bytes:
    """Make the modules that Panda3D appends to its launcher part of the program, since a signature must come last.

    They stay at the offset where the launcher looks for them, and count as the end of its table of strings.
    """
    old = signature_span(program)
    if old is None:
        raise ValueError("the launcher has no signature to replace")
    padded = program + bytes(-len(program) % 16)
    whole = bytearray(padded + program[old])
    (signature,), (symbols,) = commands(program, SIGNATURE), commands(program, SYMBOLS)
    *_, last_segment = commands(program, SEGMENT)
    struct.pack_into("<I", whole, signature + 8, len(padded))
    (strings,) = struct.unpack_from("<I", program, symbols + 16)
    struct.pack_into("<I", whole, symbols + 20, len(padded) - strings)
    (start,) = struct.unpack_from("<Q", program, last_segment + 40)
    size = len(whole) - start
    struct.pack_into("<3Q", whole, last_segment + 32, size + -size % _PAGE, start, size)
    return bytes(whole)
