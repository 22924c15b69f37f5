"""Make a book's site as a zip, and serve it from there so that it can be tried."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from shutil import make_archive, rmtree
from typing import Any
from zipfile import ZipFile

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from pipeline.core.problems import Refusal
from pipeline.jobs.proof import Checking, Made, usual_place
from pipeline.jobs.site.request import Site
from pipeline.studio.fields import RequestFields
from pipeline.studio.folder import check_unchanged
from pipeline.studio.state import Studio

TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; font-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
GONE = "This site is no longer here. Make it again in the studio."


@dataclass(frozen=True)
class _ZippedSite:
    site: Site

    def run(self, checking: Checking) -> Made:
        made, folder = self.site.run(checking), self.site.out
        archive = Path(make_archive(str(folder), "zip", folder))
        rmtree(folder)
        return Made({archive: "a site"}, made.warnings)


def make(studio: Studio, request: RequestFields) -> dict[str, Any]:
    with studio.writing:
        book, scratch = studio.folder.book(request.text("path")), studio.new_scratch()
        check_unchanged(book.path, request.text("version"))
    studio.keep_the_latest((book.path, "site"), scratch)
    site = Site(books=[book], out=scratch / usual_place(book, "site").stem)
    return studio.start(scratch, _ZippedSite(site).run)


def pages_route(studio: Studio) -> Route:
    """The key is in the path, since the site's own links are relative and have no query."""

    def page(request: Request) -> Response:
        name = request.path_params["name"]
        try:
            with ZipFile(studio.task(request.path_params["task"]).files[0]) as archive:
                data, sort = archive.read(name), TYPES[PurePosixPath(name).suffix]
        except (Refusal, LookupError, OSError):
            return PlainTextResponse(GONE, 404)
        return Response(data, media_type=sort, headers={"Content-Security-Policy": POLICY})

    return Route(f"/site/{studio.key}/{{task:int}}/{{name:path}}", page)
