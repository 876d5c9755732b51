"""CSAFE frames, as a PM5 takes and answers them."""

from collections.abc import Iterator
from functools import reduce

START, STOP, ESCAPE = 0xF1, 0xF2, 0xF3
FIRST_STUFFED = 0xF0
LONGEST_FRAME = 120
FIRST_COMMAND_WITHOUT_DATA = 0x80


class BadFrameError(ValueError):
    """Too long, badly stuffed, or with the wrong checksum."""


def _checksum(contents: bytes) -> int:
    return reduce(lambda total, byte: total ^ byte, contents, 0)


def pack(contents: bytes) -> bytes:
    frame = [START]
    for byte in [*contents, _checksum(contents)]:
        frame += [ESCAPE, byte - FIRST_STUFFED] if FIRST_STUFFED <= byte <= ESCAPE else [byte]
    return bytes([*frame, STOP])


def unpack(frame: bytes) -> bytes:
    """The contents of one frame, from its start flag to its stop flag."""
    if len(frame) > LONGEST_FRAME or frame[0] != START:
        raise BadFrameError
    plain = bytearray()
    stuffed = iter(frame[1:-1])
    for byte in stuffed:
        if byte == ESCAPE:
            offset = next(stuffed, None)
            if offset is None or offset > ESCAPE - FIRST_STUFFED:
                raise BadFrameError
            plain.append(FIRST_STUFFED + offset)
        else:
            plain.append(byte)
    if not plain or _checksum(bytes(plain[:-1])) != plain[-1]:
        raise BadFrameError
    return bytes(plain[:-1])


def commands(contents: bytes) -> Iterator[tuple[int, bytes]]:
    """Each command's id and data."""
    while contents:
        command, contents = contents[0], contents[1:]
        if command >= FIRST_COMMAND_WITHOUT_DATA:
            yield command, b""
            continue
        if not contents or len(contents) <= contents[0]:
            raise BadFrameError
        length = contents[0]
        yield command, contents[1 : 1 + length]
        contents = contents[1 + length :]
