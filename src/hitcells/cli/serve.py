"""`hitcells serve`: the live table."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hitcells.cli.campaigns import DataFolder, open_store
from hitcells.cli.terminal import helps, language, say, warn
from hitcells.text.language import Bilingual, Phrase

if TYPE_CHECKING:
    from hitcells.scenario import Scenario
    from hitcells.table.store import Store

DEFAULT_PORT = 8612


def serve(
    scenario: Annotated[
        Path | None,
        typer.Argument(help=helps(Phrase("A scenario file to play. The same file opens the same campaign again."))),
    ] = None,
    data: DataFolder = None,
    port: Annotated[
        int, typer.Option("--port", min=0, max=65535, help=helps(Phrase("The port; 0 picks a free one.")))
    ] = DEFAULT_PORT,
    lan: Annotated[bool, typer.Option("--lan", help=helps(Phrase("Let phones on the home network in.")))] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=helps(Phrase("Only print the GM's link.")))] = False,
) -> None:
    import signal
    import threading
    import webbrowser

    from hitcells.server import network, serving
    from hitcells.server.app import create_app
    from hitcells.server.routes.seats import join_url

    opening = _first_scenario(scenario) if scenario else None
    with network.listen(port, lan=lan) as listener, open_store(data).claimed() as store:
        token = _gm_token(store, lan)
        campaign = _campaign_of(store, scenario, opening) if scenario and opening else None
        port = listener.getsockname()[1]
        link = join_url(f"http://127.0.0.1:{port}", token, campaign)

        def announce() -> None:
            say(Phrase("The GM's link, which is the key to every campaign: {link}", link=link))
            if lan and (address := network.lan_address()):
                say(Phrase("Phones reach the table at {address}, by their seats' links.", address=f"{address}:{port}"))
            elif lan:
                warn(Phrase("This machine is on no network, so phones cannot reach it yet."))
            say(Phrase("Campaigns are kept in {folder}. Ctrl-C stops the server.", folder=store.folder))
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            serving.run(create_app(store, token, lan=lan), listener, announce)
        except KeyboardInterrupt:
            say(Phrase("The server has stopped. Everything is saved."))


def _gm_token(store: "Store", lan: bool) -> str:
    from hitcells.table.storage.folder import SAFE_TOKEN_LENGTH

    token, renewed = store.gm_token()
    if renewed:
        warn(Phrase("The file gm-token was damaged, so the GM has a new link."))
    if lan and len(token) < SAFE_TOKEN_LENGTH:
        warn(Phrase("HITCELLS_GM_TOKEN is easy to guess. Give it {n} characters or more.", n=SAFE_TOKEN_LENGTH))
    return token


def _first_scenario(path: Path) -> "Scenario":
    from hitcells.scenario import load_scenarios

    scenarios = load_scenarios(path)
    if len(scenarios) > 1:
        warn(Phrase("The file holds several scenarios, and the table starts with the first."))
    return scenarios[0]


def _campaign_of(store: "Store", file: Path, opening: "Scenario") -> str:
    """A GM who restarts the server with the same command must find the fight as it was left."""
    name = store.id_for(file.read_bytes()) if file.is_file() else ""  # A pipe cannot be read twice.
    if name in store:
        say(Phrase("This file's campaign goes on where it stopped. To start it afresh, delete the campaign."))
        return name
    title = Bilingual(opening.title, opening.title_ru).say(language()) or file.stem
    return store.create(title, opening.rules, opening.creatures, opening.steps, name, opening.board, opening.homebrew)
