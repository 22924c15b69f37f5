"""Let in only the studio's own page: other web pages can reach this computer's ports too."""

from dataclasses import dataclass
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# For every answer but the page itself, which has a policy of its own.
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
REFUSED = "This is not the studio's address. Open the whole address that puzzlebook printed."


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    host: str  # with its port
    key: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self.app if self._admits(HTTPConnection(scope)) else PlainTextResponse(REFUSED, 403)
        await app(scope, receive, send_with_headers)

    def _admits(self, request: HTTPConnection) -> bool:
        headers, origin = request.headers, f"http://{self.host}"
        path, key = request.scope["path"], request.query_params.get("key", "")
        if path.startswith("/site/"):  # a book's site has its key in its path
            key = path.split("/")[2]
        return (
            compare_digest(key.encode(), self.key.encode())
            and headers.get("host") == self.host
            and headers.get("origin", origin) == origin
            and headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        )
