"""Cut the emoji font that ships in the package from Noto Color Emoji: `make fonts`."""

import sys
from pathlib import Path

from fontTools import subset

from pipeline.kit.pictures import table
from pipeline.kit.pictures.sources import EMOJI_FONT

if __name__ == "__main__":
    options = subset.Options(layout_features=[], name_IDs=["*"])
    font = subset.load_font(Path(sys.argv[1], EMOJI_FONT), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(key for theme in table("emoji.toml").values() for key in theme))
    subsetter.subset(font)
    subset.save_font(font, Path(__file__).with_name(EMOJI_FONT), options)
