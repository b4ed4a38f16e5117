"""A prepared day, laid out for the party as it stands in the campaign."""

from collections.abc import Mapping, Sequence

from hitcells.analysis.days.planning import Itinerary, lay_out, party_alone
from hitcells.analysis.days.playing import Leg
from hitcells.engine.model.sheet import PARTY
from hitcells.engine.model.state import State
from hitcells.scenario.staging import Tactic
from hitcells.table.forecasts.fights import as_prepared
from hitcells.table.storage.records import DayStage, Encounter
from hitcells.text.language import Bilingual, Phrase, Problem


def itinerary(
    state: State, stages: Sequence[DayStage], encounters: Sequence[Encounter], tactics: Mapping[str, Sequence[Tactic]]
) -> Itinerary:
    party = party_alone(state, PARTY)
    prepared = {each.id: each for each in encounters}
    legs: list[Leg] = []
    titles: list[Phrase | None] = []
    for number, stage in enumerate(stages, 1):
        if stage.encounter is None:
            legs.append(Leg(stage.rest or "wait", seconds=stage.wait or 0))
            titles.append(None)
        elif encounter := prepared.get(stage.encounter):
            legs.append(Leg("fight", as_prepared(party, encounter, tactics)))
            titles.append(Bilingual(encounter.name))
        else:
            raise Problem(Phrase("The encounter of stage {n} has been deleted. Choose another.", n=number))
    return lay_out(party, legs, titles)
