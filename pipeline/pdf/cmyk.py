"""From RGB to process inks, by a plain formula and with no colour profile."""

from typing import Any

from PIL import Image, ImageChops, ImageMath

SPARE_INK = 0.2  # JPEG can add about this much to a pixel's total
PATCH = 4  # pixels on a side. Resampling leaves single pixels darker than the picture was.
SHADOW = 64  # in anything darker the hue fades out, or a photo's noise would print as full inks


def in_cmyk(image: Image.Image, most_ink: float) -> Image.Image:
    """Convert RGB to CMYK. Greys are black ink alone, and no pixel's total is over `most_ink`."""
    red, green, blue = image.split()
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    gaps = [ImageChops.subtract(lightest, channel) for channel in (red, green, blue)]

    def ink_for_each_level(math: dict[str, Any]) -> Any:
        light = math["float"](math["lightest"])
        room = (most_ink - SPARE_INK) * 255 - (255 - light)
        wanted = math["max"](math["float"](math["cyan"]) + math["magenta"] + math["yellow"], 1)
        return math["min"](255 / math["max"](light, SHADOW), room / wanted)

    cyan, magenta, yellow = gaps
    strength = ImageMath.lambda_eval(
        ink_for_each_level, lightest=lightest, cyan=cyan, magenta=magenta, yellow=yellow
    )
    colours = [_product(gap, strength).convert("L") for gap in gaps]
    return Image.merge("CMYK", [*colours, ImageChops.invert(lightest)])


def cmyk_of(colour: str, most_ink: float) -> list[float]:
    """A colour's CMYK levels, converted as a pixel so that a logo's ground matches the cover."""
    return [level / 255 for level in in_cmyk(Image.new("RGB", (1, 1), colour), most_ink).tobytes()]


def total_ink(image: Image.Image) -> float:
    """The most that a CMYK picture's inks add up to over any patch. 1 is one full ink."""
    cyan, magenta, yellow, black = image.reduce(PATCH).split()
    total = ImageMath.lambda_eval(
        lambda math: math["c"] + math["m"] + math["y"] + math["k"],
        c=cyan,
        m=magenta,
        y=yellow,
        k=black,
    )
    return float(total.getextrema()[1] / 255)


def _product(one: Image.Image, other: Image.Image) -> Image.Image:
    product: Image.Image = ImageMath.lambda_eval(
        lambda math: math["one"] * math["other"], one=one, other=other
    )
    return product
