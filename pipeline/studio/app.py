"""The studio's routes: the page, its static files, and the API."""

import asyncio
import json
from base64 import b64encode
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route

from pipeline.core.problems import Refusal, misuse, refusal, unforeseen
from pipeline.files.disk import MEGABYTE
from pipeline.pdf.fonts import file_of
from pipeline.studio import (
    books,
    changes,
    classes,
    drafts,
    editor,
    making,
    periodicals,
    site,
    start,
    word_lists,
    worksheets,
)
from pipeline.studio.fields import RequestFields
from pipeline.studio.folder import Conflict
from pipeline.studio.state import Studio
from pipeline.studio.wording import for_the_page

STATIC = Path(__file__).with_name("static")
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
FONTS = ("SourceSansPro-Regular", "SourceSansPro-Semibold", "BIZUDGothic-Regular")
REQUEST_MEGABYTES, UPLOAD_MEGABYTES = 2, 50

POLICY = (
    "default-src 'none'; script-src 'self' 'sha256-{imports}'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

# A handler returns a dict for JSON, the bytes of a PNG, or a file to download.
Handler = Callable[[Studio, RequestFields], dict[str, Any] | bytes | Path]


def studio_app(studio: Studio) -> Starlette:
    page_thread, editor_thread, judges = studio.page_thread, studio.editor_thread, studio.judges

    def get(name: str, handler: Handler, thread: Executor | None = None) -> Route:
        return Route(f"/api/{name}", _endpoint(studio, handler, thread, _query))

    def post(
        name: str, handler: Handler, thread: Executor | None = None, read: Any = _json
    ) -> Route:
        return Route(f"/api/{name}", _endpoint(studio, handler, thread, read), methods=["POST"])

    return Starlette(
        routes=[
            *_page_and_its_files(studio.key),
            site.pages_route(studio),
            get("about", start.about),
            get("folder", start.contents),
            get("pdf", start.pdf),
            get("sample.png", start.sample, page_thread),
            get("progress", books.progress),
            get("book", books.opened, page_thread),
            get("book/stamp", books.stamp),
            get("book/page.png", books.page, page_thread),
            get("book/cover.png", books.cover, page_thread),
            get("book/thumbnail.png", books.thumbnail, page_thread),
            get("book/cover", books.cover_problems, page_thread),
            post("book/offers", books.offers, page_thread),
            post("book/change", changes.change, page_thread),
            post("book/restore", changes.restore),
            post("book/upload", changes.upload, read=_upload),
            post("book/admit", changes.admit, page_thread),
            post("class/read", worksheets.class_list, page_thread),
            post("class/upload", worksheets.class_list, page_thread, read=_upload),
            post("class/offers", worksheets.offers, page_thread),
            post("words/read", word_lists.read),
            get("class/running", worksheets.running),
            get("class/saved", classes.listed),
            get("class/open", classes.opened, page_thread),
            post("class/save", classes.save, page_thread),
            get("lesson/pupils", classes.pupils),
            post("make/sheet-again", classes.sheet_again),
            post("make/next-lesson", classes.next_lesson),
            get("periodical", periodicals.opened, page_thread),
            get("periodical/issue", periodicals.issue_file),
            post("make/issue", periodicals.make),
            post("make/book", making.new_book),
            post("make/pdfs", making.pdfs),
            post("make/puzzles", making.puzzles),
            post("make/replacement", making.replacement),
            post("make/worksheets", worksheets.make),
            post("make/sheet", making.sheet),
            post("make/site", site.make),
            get("task", making.news),
            get("task/file", making.file),
            get("task/page.png", making.page, page_thread),
            post("task/cancel", making.cancel),
            get("puzzle.png", editor.thumbnail, page_thread),
            post("puzzle/new", editor.new, editor_thread),
            post("puzzle/example", editor.example),
            post("puzzle/open", editor.opened, judges),
            post("puzzle/edit", editor.edit, editor_thread),
            post("puzzle/trace", editor.trace, judges, read=_upload),
            post("puzzle/verdict", editor.verdict, judges),
            post("puzzle/mend", editor.mend, judges),
            post("puzzle/save", editor.save),
            get("puzzle/version", editor.version),
            get("drafts", drafts.listed),
            post("draft/keep", drafts.keep),
            post("draft/drop", drafts.drop),
            post("puzzle/caption", editor.caption, editor_thread),
            post("puzzle/steps", editor.steps, judges),
            post("puzzle/step", editor.step, editor_thread),
        ]
    )


def _page_and_its_files(key: str) -> list[Route]:
    """Routes for the page and its files. An import map adds the key to each module's address."""
    files = {path.name: path for path in STATIC.iterdir() if path.suffix in TYPES}
    files |= {f"{name}.ttf": file_of(name) for name in FONTS}
    modules = {f"/{name}": f"/{name}?key={key}" for name in files if name.endswith(".js")}
    imports = json.dumps({"imports": modules})
    template = Template((STATIC / "index.html").read_text(encoding="utf-8"))
    policy = POLICY.format(imports=b64encode(sha256(imports.encode()).digest()).decode())

    def page(request: Request) -> Response:
        html = template.substitute(key=key, imports=imports)
        return HTMLResponse(html, headers={"Content-Security-Policy": policy})

    def file(request: Request) -> Response:
        path = files[request.url.path.removeprefix("/")]
        return FileResponse(path, media_type=TYPES[path.suffix])

    return [Route("/", page), *(Route(f"/{name}", file) for name in files)]


def _endpoint(
    studio: Studio,
    handler: Handler,
    thread: Executor | None,
    read: Callable[[Request], Awaitable[RequestFields]],
) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            fields = await read(request)
            answer = await asyncio.get_running_loop().run_in_executor(
                thread, handler, studio, fields
            )
        except Refusal as error:
            problems = [for_the_page(problem, studio.folder) for problem in error.problems]
            return _as_json({"problems": problems}, 409 if isinstance(error, Conflict) else 400)
        except Exception as error:
            problem = for_the_page(unforeseen(error), studio.folder)
            return _as_json({"problems": [problem]}, 400 if isinstance(error, OSError) else 500)
        if isinstance(answer, Path):
            return FileResponse(answer, filename=answer.name)
        if isinstance(answer, dict):
            return _as_json(answer)
        # A stamp in a picture's address changes whenever the picture does.
        keeping = "private, max-age=3600" if fields.has("stamp") else "no-store"
        return Response(answer, media_type="image/png", headers={"Cache-Control": keeping})

    return endpoint


def _as_json(data: dict[str, Any], status: int = 200) -> Response:
    return Response(json.dumps(data, default=str), status, media_type="application/json")


async def _query(request: Request) -> RequestFields:
    return RequestFields(request.query_params)


async def _json(request: Request) -> RequestFields:
    body = await _body(request, REQUEST_MEGABYTES)
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(body), dict):
            return RequestFields(fields)
    raise misuse("bad-request", "this request is not a JSON object.")


async def _upload(request: Request) -> RequestFields:
    return RequestFields({**request.query_params, "data": await _body(request, UPLOAD_MEGABYTES)})


async def _body(request: Request, megabytes: int) -> bytes:
    too_large = refusal("too-large", f"this is over the studio's limit of {megabytes} MB.")
    if int(request.headers.get("content-length", 0)) > megabytes * MEGABYTE:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > megabytes * MEGABYTE:
            raise too_large
    return bytes(body)
