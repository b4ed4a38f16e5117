"""The traits of a Russian stat block that give or change actions. `content.traits` binds the rest."""

import re

from hitcells.content.prose import Passage
from hitcells.content.spells import Caster
from hitcells.content.vocabulary import ability_in, folded
from hitcells.importers.magic import SpellUse, add_spell, spell_list
from hitcells.importers.result import Imported

_LIST = re.compile(
    r"(?<!\w)(?:(?P<free>заговоры|фокусы|неограниченно|по желанию|без ограничений)[^:.\n]{0,25}"
    r"|(?P<level>[1-9])(?:-?[а-я]{1,2})? (?:уровень|круг|ур\.)[^:\d\n]{0,5}(?P<slots>\d)?[^:\n]{0,30}"
    r"|(?P<daily>[1-9])(?: раза?)? ?(?:/|в) ?день[^:\n]{0,15}):",
    re.IGNORECASE,
)


def read_trait(creature: Imported, trait: Passage) -> None:
    if re.match(r"магическое оружие", folded(trait.name)):
        for action in creature.sheet.get("actions", {}).values():
            if "to_hit" in action:
                action["magical"] = True


def read_spellcasting(creature: Imported, passage: Passage) -> None:
    """Add the spells of «Использование заклинаний» or «Врождённое колдовство»."""
    lists = list(_LIST.finditer(passage.text))
    if not lists or not re.search("заклина|колдовство|магия", folded(passage.name)):
        return
    caster = _caster(creature, folded(passage.text[: lists[0].start()]))
    if not caster:
        creature.unread.append(passage.text)
        return
    for found, following in zip(lists, [*lists[1:], None], strict=True):
        level, daily = int(found["level"] or 0), int(found["daily"] or 0)
        if found["slots"]:
            creature.merge({"slots": {level: int(found["slots"])}})
        names = passage.text[found.end() : following.start() if following else None].strip().partition("\n")[0]
        for name in spell_list(names):
            add_spell(
                creature,
                name,
                caster,
                SpellUse(level=level, innate=not level, limits={"uses": daily} if daily else None),
            )


def _caster(creature: Imported, text: str) -> Caster | None:
    level = re.search(r"(\d{1,2})(?:-?[а-я]{1,2})? уровн", text)
    dc = re.search(r"(?<!\w)(?:сл|кс|сложность)\b\D{0,40}(\d{1,2})", text)
    ability = ability_in(text) or (creature.likeliest_spell_ability if dc else None)
    if not ability:
        return None
    to_hit = re.search(r"\+(\d{1,2})", text)
    worked_out = Caster.of(
        int(level[1]) if level else creature.sheet.get("level", 1), creature.scores[ability], ability
    )
    return worked_out.as_stated(int(dc[1]) if dc else None, int(to_hit[1]) if to_hit else None)
