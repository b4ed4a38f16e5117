"""Features of one's own: the grammar of their form, the GM's shelf of them, and the dummy."""

from fastapi import APIRouter, Response

from hitcells.server.access import GM_ONLY, Lang
from hitcells.server.wire import documented, reply
from hitcells.table.making.grammar import Grammar, grammar

router = APIRouter(prefix="/api", dependencies=[GM_ONLY])


@router.get("/grammar", **documented(Grammar))
def node_grammar(language: Lang) -> Response:
    """Every node, field and value that a feature or an action can hold, with its words, to draw a form from."""
    return reply(grammar(language))
