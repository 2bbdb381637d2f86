"""The routes, the page and the guard, put together."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles

from process import VERSION
from twoplayer.web.addresses import Site
from twoplayer.web.guards import Guard, answer_to
from twoplayer.web.limits import Refusal
from twoplayer.web.referee import Referee
from twoplayer.web.routes import Services, router

PAGE = Path(__file__).with_name("page")


def make_app(referee: Referee, site: Site) -> Guard:
    """Return the whole application."""
    app = FastAPI(
        title="Battleship",
        version=VERSION,
        docs_url=None,  # these two pages would load scripts from another site
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.services = Services(referee, site)
    app.exception_handler(Refusal)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)
    app.include_router(router)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain
    app.mount("/", StaticFiles(directory=PAGE, html=True))
    return Guard(app, site)


async def _refused(request: Request, refusal: Refusal) -> Response:
    """Answer a route's refusal."""
    return answer_to(refusal)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    """Name the first fault. FastAPI would echo the input, which may not be text."""
    fault = error.errors()[0]
    place = ".".join(ascii(part).strip("'") for part in fault["loc"])
    return answer_to(Refusal(422, f"{place}: {fault['msg']}"))
