"""A creature as a bot sees it."""

from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.stand_ins import ME, OTHER, THIRD
from hitcells.analysis.bots.traits import HELPLESS, Imprint
from hitcells.engine.model.names import CreatureId
from hitcells.engine.queries import EXPOSING

_EXPOSING = frozenset({"exposed", *EXPOSING})


class Guise:
    """A sheet and the effects on its bearer, as a bot sees them."""

    def __init__(self, kind: Repertoire, imprints: tuple[Imprint, ...], is_sapped: bool) -> None:
        self.kind, self.imprints = kind, imprints
        traits = [imprint.trait for imprint in imprints]
        self.names: set[str | None] = {imprint.action for imprint in imprints}  # All that its effects answer to.
        for imprint in imprints:
            self.names.update(imprint.trait.names, imprint.tags)
        self.sources = {imprint.source for imprint in imprints}
        self.aim = sum([trait.aim for trait in traits], 0.0)
        self.near = sum([trait.near for trait in traits], 0.0)
        self.far = sum([trait.far for trait in traits], 0.0)
        self.is_resized = is_sapped or any(trait.resizes for trait in traits)
        self.is_held = any(trait.holds for trait in traits)
        self.is_helpless, self.is_prone = HELPLESS in self.names, "prone" in self.names
        self.burns, self.concentrates = "burning" in self.names, "concentrating" in self.names
        self.is_exposed = kind.rules.exposure and not _EXPOSING.isdisjoint(self.names) and "dodging" not in self.names
        self.is_troubled = self.is_held or self.is_exposed or self.is_prone
        self.strikes_freely = kind.strikes_freely or not kind.sustaining.isdisjoint(self.names)
        self.changes_hand = not kind.asks_of_itself.isdisjoint(self.names)

    def imprints_for(self, asked: frozenset[str], me: CreatureId, other: CreatureId) -> tuple[Imprint, ...]:
        """Those that answer to any of these names, as they would be on stand-ins for the two."""
        found: tuple[Imprint, ...] = ()
        for trait, source, action, slot, tags in self.imprints:
            if action in asked or not asked.isdisjoint(trait.names) or not asked.isdisjoint(tags):
                part = ME if source == me else OTHER if source == other else source and THIRD
                found += (Imprint(trait, part, action, slot, tags),)
        return found
