"""Every failure as a status and a sentence in the caller's language."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from hitcells.scenario import Faults
from hitcells.server import misfits
from hitcells.server.access import Unauthorised, language_of
from hitcells.server.flood import Flooding, Guessing
from hitcells.server.wire import TooLarge, reply
from hitcells.table.problems import CannotSave, Conflict, Corrupt, NotFound, NotYours, Unreadable
from hitcells.text.language import Phrase, Problem

_ANSWERS: dict[type[Problem], tuple[int, str]] = {
    Unauthorised: (401, "unauthorised"),
    NotYours: (403, "forbidden"),
    NotFound: (404, "not_found"),
    Unreadable: (409, "unreadable"),
    Corrupt: (409, "unreadable"),
    TooLarge: (413, "too_large"),
    Flooding: (429, "too_many_requests"),
    Guessing: (429, "wrong_tokens"),
    CannotSave: (507, "cannot_save"),
}


class ApiError(Struct, omit_defaults=True):
    message: str
    code: str
    plain: str = ""  # Where `message` names the request's keys: the same for a person, by the fields' labels.


def answer_problem(request: Request, problem: Problem) -> Response:
    status, code = (409, problem.code) if isinstance(problem, Conflict) else _ANSWERS.get(type(problem), (422, "wrong"))
    language = language_of(request)
    plain = problem.plainly().say(language) if isinstance(problem, Faults) else ""
    response = reply(ApiError(problem.say(language), code, plain), status)
    if isinstance(problem, Unauthorised):
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(problem, Flooding | Guessing):
        response.headers["Retry-After"] = "1"
    return response


def install(app: FastAPI) -> None:
    for kind in (Problem, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _answer)
    app.add_exception_handler(Exception, _own_fault)


async def _answer(request: Request, error: Exception) -> Response:
    if isinstance(error, Problem):
        return answer_problem(request, error)
    if isinstance(error, RequestValidationError):
        return answer_problem(request, misfits.in_address(error.errors()))
    message = Phrase("There is no such route. They are listed at /openapi.json.").say(language_of(request))
    return reply(ApiError(message, "not_found"), error.status_code if isinstance(error, HTTPException) else 400)


async def _own_fault(request: Request, _: Exception) -> Response:
    """The exception goes on to the terminal."""
    message = Phrase("This is a fault of hitcells itself. The campaign is safe; the server's terminal has the details.")
    return reply(ApiError(message.say(language_of(request)), "fault"), 500)
