"""Page sizes."""

import re
from dataclasses import dataclass

from pipeline.core.problems import quoted, refusal
from pipeline.core.shapes import INCH, MM
from pipeline.core.typed import plain

NAMED = {
    "a0": "841x1189mm",
    "a1": "594x841mm",
    "a2": "420x594mm",
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "half-letter": "5.5x8.5",
    "letter": "8.5x11",
    "tabloid": "11x17",
}
UNITS = {"": INCH, "in": INCH, '"': INCH, "mm": MM, "cm": 10 * MM}
NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?)"
SHORTEST, LONGEST = 3, 48  # inches


@dataclass(frozen=True)
class Trim:
    name: str
    width: float
    height: float

    def __str__(self) -> str:
        return self.name

    def turned(self) -> "Trim":
        return Trim(self.name, self.height, self.width)

    def matches(self, width: float, height: float) -> bool:
        """True if this is the same size, allowing for rounding of millimetres to inches."""
        return abs(self.width - width) < 1 and abs(self.height - height) < 1


def parse_trim(text: str, shortest: float = SHORTEST * INCH) -> Trim:
    name = "".join(plain(text).lower().replace("×", "x").split())
    found = re.fullmatch(rf'{NUMBER}(in|"|mm|cm|)x{NUMBER}(in|"|mm|cm|)', NAMED.get(name, name))
    if not found or found[2] not in ("", found[4]):
        fault = 'is not a page size. Write "6x9" (inches), "148x210mm", "a4", "a5" or "letter".'
        raise refusal("bad-trim", f"{quoted(text)} {fault}", "trim")
    width, height = (float(found[n].replace(",", ".")) * UNITS[found[4]] for n in (1, 3))
    if min(width, height) < shortest or max(width, height) > LONGEST * INCH:
        least = SHORTEST if shortest == SHORTEST * INCH else f"{shortest / MM:.0f} mm"
        fault = f'has a side outside the limits of {least} and {LONGEST} inches. Add "mm" if meant.'
        raise refusal("bad-trim", f"{quoted(text)} {fault}", "trim")
    return Trim(name, width, height)
