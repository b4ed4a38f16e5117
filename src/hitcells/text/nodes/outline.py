"""A tree that is too deep to read, as a flat list of what can come of it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.played import branches, walk, with_parts
from hitcells.text import terms
from hitcells.text.language import Bilingual, Joined, Phrase
from hitcells.text.measures import dice_text
from hitcells.text.nodes.tree import Teller, own_rules
from hitcells.text.nodes.words import Words


class Outliner(Teller):
    """Tells `depth` levels of brackets in full, and only outlines what lies below."""

    depth = 0

    def one(self, node: f.Do | f.Rule) -> Phrase:
        return self.outline((node,)) if self.depth == 0 and isinstance(node, f.If | f.Chance) else super().one(node)

    def within(self, nodes: tuple[f.Do, ...]) -> Phrase:
        if self.depth == 0:
            return self.outline(nodes)
        self.depth -= 1
        told = self.tell(nodes)
        self.depth += 1
        return told

    def held(self, effect: f.Effect) -> list[Phrase]:
        if self.depth == 0:
            titled = effect.condition or effect.name
            named = [title for part in effect.parts for title in _titles(part)]
            return named if titled else [*named, *self._standing(effect)]
        self.depth -= 1
        told = super().held(effect)
        self.depth += 1
        return told

    def _standing(self, effect: f.Effect) -> list[Phrase]:
        """What it does all the while, or else at its moments."""
        rules = own_rules(effect)
        lasting = [rule for rule in rules if not isinstance(rule, f.On)]
        return [*_distinct(self.tell((rule,)) for rule in lasting or (replace(each, when=None) for each in rules))]

    def outline(self, nodes: Iterable[f.Do]) -> Phrase:
        """Each save and each outcome once, without the terms on which it comes."""
        found = list(walk(nodes))
        saves = (self.against(node) for node in found if isinstance(node, f.Save))
        removals = [node for node in found if isinstance(node, f.Remove) and (node.named or node.tags)]
        named, tags = (dict.fromkeys(it for node in removals for it in getattr(node, by)) for by in ("named", "tags"))
        ended = [self.remove(f.Remove(named=tuple(named), tags=tuple(tags)))] if removals else []
        outcomes = (it for node in found if node not in removals for it in self._outcomes(node))
        told = Joined(_distinct((*saves, *_harms(found), *outcomes, *ended)))
        is_sure = not any(node.when or isinstance(node, f.If | f.Chance) for node in found)
        return told if is_sure else Words("some of: {it}", "что-то из: {it}", it=told)

    def _outcomes(self, node: f.Do) -> Iterable[Phrase]:
        if isinstance(node, f.Apply):
            return list(_titles(node.effect)) or self._standing(node.effect) or [terms.REASONS["effect"]]
        is_fork = branches(node) or isinstance(node, f.Save | f.If | f.Chance)
        if is_fork or (isinstance(node, f.Hurt) and node.dice and node.type):
            return ()
        return [self.tell((replace(node, when=None, to="target"),))]


def _titles(effect: f.Effect) -> Iterator[Phrase]:
    for each in with_parts(effect):
        if each.condition or each.name:
            yield terms.CONDITIONS[each.condition] if each.condition else Bilingual(each.name, each.name_ru)


def _harms(nodes: Iterable[f.Do]) -> Iterator[Phrase]:
    """Such as "10d6 fire / cold"."""
    harms = [(node.dice, node.type) for node in nodes if isinstance(node, f.Hurt) and node.dice and node.type]
    for dice in dict.fromkeys(dice for dice, _ in harms):
        kinds = dict.fromkeys(kind for each, kind in harms if each == dice)
        yield Joined((dice_text(dice), Joined((terms.DAMAGE_TYPES[kind] for kind in kinds), " / ")), " ")


def _distinct(phrases: Iterable[Phrase]) -> Iterable[Phrase]:
    return {str(phrase): phrase for phrase in phrases}.values()
