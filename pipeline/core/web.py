"""Where a book's site is on the web."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from pipeline.core.problems import quoted, refusal
from pipeline.core.typed import cleaned

LONGEST_ADDRESS = 200  # characters, once it is encoded
ADDRESS = re.compile(r"(https?://)?((?:[\w-]+\.)+[\w-]+(?::[0-9]+)?)(/[^\s?#]*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Web:
    address: str = ""  # with no slash at its end
    codes: bool = True

    @property
    def printed_address(self) -> str:
        """The address that the puzzles' codes lead to, or "" if there are to be none."""
        return self.address if self.codes else ""


def parse_address(typed: str) -> str:
    """An address as it may be typed or copied from a browser, in the form that a code holds."""
    found = ADDRESS.fullmatch(cleaned(typed).strip())
    try:
        host = found[2].encode("idna").decode().lower() if found else ""
    except UnicodeError:
        host = ""
    if not (found and host):
        message = (
            f"{quoted(typed)} is not the address of a folder on the web. Write one such as "
            "https://example.org/puzzles, with no spaces, ? or #."
        )
        raise refusal("bad-address", message)
    path = quote((found[3] or "").removesuffix("/index.html").rstrip("/"), safe="/%~@:+,=")
    address = f"{(found[1] or 'https://').lower()}{host}{path}"
    if len(address) > LONGEST_ADDRESS:
        message = f"this is over the limit of {LONGEST_ADDRESS} characters. Use a shorter address."
        raise refusal("bad-address", message)
    return address
