"""Puts the application together from the routes, the page's files and the guard."""

from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse

from process import VERSION
from twoplayer.web.addresses import Site
from twoplayer.web.api import cookie_route, game_routes, presence_route, seat_routes
from twoplayer.web.api.services import Services
from twoplayer.web.limits import Refusal
from twoplayer.web.live.registry import Registry
from twoplayer.web.serving.guards import Guard, answer_to

PAGE_FOLDER = Path(__file__).resolve().parent.with_name("page")

# Only files of these types are served. Python's own table of types is not used. On
# Windows it comes from the system's registry, where .js is often plain text, and a
# browser would then refuse to run the page's scripts.
_FILE_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def make_app(registry: Registry, site: Site) -> Guard:
    """Return the whole application."""
    app = FastAPI(
        title="Battleship",
        version=VERSION,
        docs_url=None,  # these two pages would load scripts from another site
        redoc_url=None,
        redirect_slashes=False,
        # We collect no telemetry. This stops FastAPI from checking in every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.services = Services(registry, site)
    app.exception_handler(Refusal)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)
    # include_router would do too, but then each request takes longer to find its route.
    for module in (presence_route, game_routes, seat_routes, cookie_route):
        app.routes.extend(module.router.routes)
    _add_page(app)
    return Guard(app, site)


def _add_page(app: FastAPI) -> None:
    """Give each of the page's files a route, so that no request can name another file.

    The folder is not mounted on "/" in the usual way. A mount would also take the
    requests under /api that use the wrong method, and answer 404 in place of 405.
    """
    files = {"/": PAGE_FOLDER / "index.html"}
    for file in PAGE_FOLDER.rglob("*"):
        if file.suffix in _FILE_TYPES:
            files[f"/{file.relative_to(PAGE_FOLDER).as_posix()}"] = file
    for path, file in files.items():
        app.add_route(path, partial(_send_file, file), include_in_schema=False)


async def _send_file(file: Path, request: Request) -> Response:
    """Answer a request for one of the page's files."""
    return FileResponse(file, media_type=_FILE_TYPES[file.suffix])


async def _refused(request: Request, refusal: Refusal) -> Response:
    """Answer a request that a route has refused."""
    return answer_to(refusal)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    """Answer a request of the wrong shape with its first fault, as "body.name: ...".

    FastAPI's own answer repeats the input, and crashes if that is not valid Unicode.
    """
    fault = error.errors()[0]
    place = ".".join(ascii(part).strip("'") for part in fault["loc"])
    return answer_to(Refusal(422, f"{place}: {fault['msg']}"))
