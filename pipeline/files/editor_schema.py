"""Writes the schema for editors: python -m pipeline.files.editor_schema FILE."""

import json
import sys
from pathlib import Path

from pipeline.files.saving import replace_files
from pipeline.files.schema import for_every_kind
from pipeline.kinds import KINDS

if __name__ == "__main__":
    text = json.dumps(for_every_kind(KINDS), indent=2, ensure_ascii=False)
    replace_files({Path(sys.argv[1]): f"{text}\n".encode()})
