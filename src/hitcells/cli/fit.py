"""`hitcells fit`. The scenario goes to standard output, and all that is said of it to standard error."""

from typing import TYPE_CHECKING, Annotated

from hitcells.cli import fights as shared
from hitcells.cli.fights import option
from hitcells.cli.terminal import console, print_data, print_json
from hitcells.text.language import Phrase, Plural, Problem

if TYPE_CHECKING:
    from hitcells.analysis.fitting.files import FittedFight

_ROUNDS = option("--rounds", "N", Phrase("How many rounds the fight should last."))
_RISK = option("--risk", "PERCENT", Phrase("The wanted risk. Without it the foes stay as many as they are."))
_RULES = option("--rules", "RULES", Phrase("Put these rules in the file first: a preset, keys, or both."))
_FIGHTS = option("--fights", "N", Phrase("The most fights for any one trial, up to 300."))
_JSON = option("--json", None, Phrase("Print the scenario as one line of JSON."))


def fit(
    file: shared.File,
    rounds: Annotated[str, _ROUNDS] = "4",
    risk: Annotated[str | None, _RISK] = None,
    of: shared.RiskOf = "death",
    rules: Annotated[str | None, _RULES] = None,
    fights: Annotated[int, _FIGHTS] = 300,
    seed: shared.Seed = 1,
    workers: shared.WorkerCount = None,
    as_json: Annotated[bool, _JSON] = False,
) -> None:
    from contextlib import closing

    from hitcells.analysis.fitting.documents import write
    from hitcells.analysis.fitting.files import FittedFile, fit_file
    from hitcells.analysis.fitting.search import Wish
    from hitcells.analysis.workers import open_workers
    from hitcells.rulesets import nearest_preset
    from hitcells.scenario.rewriting import load_source, typed

    wish = Wish(_length(rounds), None if risk is None else shared.read_risk(risk), of)
    source = load_source(file)
    documents = source.documents
    if rules is not None:
        presets = [nearest_preset(shared.read_rules([rules], each.rules)[0]) for each in source.scenarios]
        spelled = [{"preset": preset, **keys} if keys else preset for preset, keys in presets]
        documents = [write(each, ("rules",), new) for each, new in zip(documents, spelled, strict=True)]

    def show(found: FittedFile) -> None:
        for fight in found.fights:
            _tell(fight)
        if as_json:
            print_json(typed(found.documents[0] if len(found.documents) == 1 else found.documents))
        else:
            print_data(source.holding(found.documents))

    found = FittedFile(documents, [])
    try:
        with (
            open_workers(workers) as pool,
            shared.progress(Phrase("Searching"), None) as advance,
            closing(fit_file(documents, wish, seed, fights, pool)) as stream,
        ):
            for found in stream:
                advance(0, str(sum(fight.fit.fights for fight in found.fights)))
    except KeyboardInterrupt:
        show(found)
        raise
    show(found)


def _length(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise Problem(Phrase("--rounds takes a number, such as 4.")) from None


def _tell(fight: "FittedFight") -> None:
    from rich.text import Text

    from hitcells.analysis.fitting.foes import Band
    from hitcells.analysis.verdict import party_in
    from hitcells.analysis.words import RISKS
    from hitcells.cli import figures
    from hitcells.cli.figures import words
    from hitcells.cli.verdict import range_lines, verdict_word

    def health(band: Band) -> Text:
        if band.cells is None:
            return words(Plural("{count} × {n} hit point", "{count} × {n} hit points", band.max_hp, count=band.count))
        return words(Plural("{count} × {n} cell", "{count} × {n} cells", band.cells, count=band.count))

    found, reports = fight.fit, (fight.fit.before, fight.fit.after)
    parties = [party_in(report) for report in reports]
    table = figures.table([words(fight.title)], [words(Phrase("Before")), words(Phrase("After"))])
    for name, was, band in zip(fight.names, found.was, found.bands, strict=True):
        table.add_row(words(name, "bold"), health(was), health(band))
    table.add_row(words(Phrase("Rounds in a fight")), *(figures.average(report.rounds, 1) for report in reports))
    table.add_row(words(Phrase("The party wins")), *(figures.share(party.wins) for party in parties))
    table.add_row(words(RISKS["down"]), *(figures.risk(party.down) for party in parties))
    table.add_row(words(RISKS["death"]), *(figures.risk(party.death) for party in parties))
    table.add_row(words(Phrase("Verdict")), *(verdict_word(report.verdict) for report in reports))
    console(stderr=True).print(table, *range_lines(found.after), *map(words, fight.notes), "", sep="\n")
