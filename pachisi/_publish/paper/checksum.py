"""Each PDF has a checksum among its keywords, which shows whether the file was changed."""

import hashlib
import re

BLANK = "pachisi-copy-" + "0" * 64
_CHECKSUM = re.compile(rb"pachisi-copy-[0-9a-f]{64}")


def with_checksum(data: bytes) -> bytes:
    """The checksum is as long as the blank, so the file's table of offsets stays right."""
    checksum = hashlib.sha256(_CHECKSUM.sub(BLANK.encode(), data)).hexdigest()
    return _CHECKSUM.sub(f"pachisi-copy-{checksum}".encode(), data)


def is_untouched(data: bytes) -> bool:
    return bool(_CHECKSUM.search(data)) and with_checksum(data) == data
