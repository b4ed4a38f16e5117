"""`hitcells serve`: the live table."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hitcells.cli.campaigns import DataFolder, open_store
from hitcells.cli.terminal import helps, language, say, warn
from hitcells.text.language import Phrase

if TYPE_CHECKING:
    from hitcells.scenario import Scenario
    from hitcells.server.network import PublicUrl
    from hitcells.table.store import Store

# The first that is free, so that it is the same one each evening. Windows reserves ports by the hundred.
USUAL_PORTS = range(8612, 9000)


def serve(
    scenario: Annotated[
        Path | None,
        typer.Argument(help=helps(Phrase("A scenario file to play. The same file opens the same campaign again."))),
    ] = None,
    data: DataFolder = None,
    port: Annotated[
        int | None,
        typer.Option(
            "--port", min=0, max=65535, help=helps(Phrase("The port; 0 picks any. By default, 8612 or the next free."))
        ),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help=helps(Phrase("Let phones on the home network in.")))] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            "--public-url", metavar="URL", help=helps(Phrase("The table's address at a tunnel or a reverse proxy."))
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=helps(Phrase("Only print the GM's link.")))] = False,
) -> None:
    import signal
    import threading
    import webbrowser
    from contextlib import ExitStack, closing

    from hitcells.server import network, second_start, serving
    from hitcells.server.app import create_app
    from hitcells.server.door import LOOPBACK, Door
    from hitcells.server.links import join_url
    from hitcells.table.storage import folder

    public = None if public_url is None else network.public_url(public_url)
    opening = _first_scenario(scenario) if scenario else None
    store = open_store(data)

    def invite(port: int, token: str, campaign: str | None, public: "PublicUrl | None") -> str:
        link = join_url(f"http://{LOOPBACK}:{port}", token, campaign, public)
        say(Phrase("The GM's link, which is the key to every campaign: {link}", link=link))
        if public:
            say(Phrase("The same from anywhere else: {link}", link=join_url(public.origin, token, campaign, public)))
        return link

    with ExitStack() as held:
        running = second_start.claim_or_find(store, held, port=port, lan=lan, public=public)
        if running:
            say(Phrase("The table is already running."))
            campaign = _campaign_of(store, scenario, opening) if scenario and opening else None
            link = invite(running.port, running.token, campaign, running.public)
            if not no_browser:
                webbrowser.open(link)
            return

        lan = lan or folder.keeps_phones_in(store.folder)
        # A proxy sends players and their tokens to one port, whoever is there, so that one is never passed over.
        ports = [port] if port is not None else USUAL_PORTS[:1] if public else USUAL_PORTS
        door = held.enter_context(closing(Door.at_first_free(ports, lan=lan)))
        token = _gm_token(store, exposed=lan or public is not None)
        held.enter_context(folder.serving_at(store.folder, door.port))
        campaign = _campaign_of(store, scenario, opening) if scenario and opening else None

        def announce() -> None:
            link = invite(door.port, token, campaign, public)
            _tell_the_ways_in(door.port, lan, public)
            say(Phrase("Campaigns are kept in {folder}. Ctrl-C stops the server.", folder=store.folder))
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            serving.run(create_app(store, token, lan=lan, public=public), door, announce)
        except KeyboardInterrupt:
            say(Phrase("The server has stopped. Everything is saved."))


def _tell_the_ways_in(port: int, lan: bool, public: "PublicUrl | None") -> None:
    from hitcells.server.door import LOOPBACK
    from hitcells.server.network import networks

    if public:
        say(Phrase("Point the tunnel or the proxy at {address}", address=f"http://{LOOPBACK}:{port}"))
    if public and not public.secure:
        warn(Phrase("The public address is not https, so anyone on the way can read the tokens."))
    if lan and (found := networks()):
        say(Phrase("Phones reach the table at {address}, by their seats' links.", address=f"{found[0].address}:{port}"))
    elif lan:
        warn(Phrase("This machine is on no network, so phones cannot reach it yet."))


def _gm_token(store: "Store", *, exposed: bool) -> str:
    from hitcells.table.storage.folder import weakness_of

    token, renewed = store.gm_token()
    if renewed:
        warn(Phrase("The file gm-token was damaged, so the GM has a new link."))
    if exposed and (weakness := weakness_of(token)):
        warn(weakness)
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
    title = opening.heading.say(language()) or file.stem
    return store.create(title, opening.rules, opening.creatures, opening.steps, name, opening.board, opening.homebrew)
