"""The memory that a book takes to build with a very large photo in it, against an ordinary one."""

from PIL import Image

from tests.bench.measures import row, run
from tests.support import GENTLE

ORDINARY, LARGE, LARGEST = (4032, 3024), (8160, 6144), (16320, 12240)
PHOTOS = (
    ("JPEG", LARGE, "jpg", {}),
    ("JPEG", LARGEST, "jpg", {}),
    ("PNG", LARGEST, "png", {"compress_level": 1}),
    ("progressive JPEG", LARGEST, "jpg", {"progressive": True}),
    ("TIFF", LARGEST, "tif", {"compression": "tiff_adobe_deflate"}),
)


def large_photos(work):
    def peak(size, ending, options):
        shading = Image.radial_gradient("L").resize(size)
        shading.convert("RGB").save(work / f"photo.{ending}", **options)
        book = work / "photo.toml"
        book.write_text(
            f'title = "A Book"\ncolour = true\n[[back]]\nfile = "photo.{ending}"\n'
            f"[[section]]\npuzzles = ['{GENTLE}']\n"
        )
        return run("build", book, "-o", work / "photo.pdf", "--jobs", 1)[2]

    ordinary = peak(ORDINARY, "jpg", {})
    for name, size, ending, options in PHOTOS:
        ours = peak(size, ending, options)
        what = f"Peak memory with a {size[0] * size[1] / 1e6:.0f}-megapixel {name}"
        figures = f"{ours:.0f} MB", f"{ordinary:.0f} MB", f"{ours / ordinary:.2f}"
        row(what, *figures, "≤ 1", ours <= ordinary)
