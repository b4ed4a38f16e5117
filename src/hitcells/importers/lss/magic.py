"""The slots and spells of a Long Story Short sheet."""

import re

from hitcells.content.spells import Caster, find_spell
from hitcells.content.vocabulary import ability_in
from hitcells.importers.loose import Loose
from hitcells.importers.lss.sheet import LssSheet
from hitcells.importers.magic import SpellUse, add_slots, add_spell, spell_list
from hitcells.importers.markup import rich_text
from hitcells.text.language import Plural

_LEVELS = range(1, 10)
_LONGEST_NAME = 80
_SITE_ID = re.compile(r"[0-9a-f]{24}")


def read_magic(sheet: LssSheet, book: Loose) -> None:
    """`book` is the wrapper's list of spell cards."""
    slots, pact = (
        {
            level: sheet.with_bonuses(sheet.data[f"{key}.slots-{level}"].value.whole or 0, f"{target}.{level}")
            for level in _LEVELS
        }
        for key, target in (("spells", "spellslot"), ("spellsPact", "pactslot"))
    )
    add_slots(sheet.hero, slots, pact)

    caster = _caster(sheet)
    listed = False
    for level in (0, *_LEVELS):
        for line in rich_text(sheet.data[f"text.spells-level-{level}.value.data"]).splitlines():
            names = [line] if find_spell(line) and "," not in line else spell_list(line)
            if all(len(name) <= _LONGEST_NAME and name[0].isalpha() for name in names) and ". " not in line:
                for name in names:
                    add_spell(sheet.hero, name, caster, SpellUse(level=level))
                    listed = True
            elif find_spell(head := re.split(r"[.:—(]| - ", line)[0]):
                add_spell(sheet.hero, head, caster, SpellUse(level=level))
            else:
                sheet.hero.unread.append(line)

    cards = [card for card in book["prepared"].words if not _SITE_ID.fullmatch(card)]
    for card in cards:
        add_spell(sheet.hero, card, caster, SpellUse())
    if not listed and (hidden := len(book["prepared"].words) - len(cards)):
        sheet.hero.warn(Plural(
            "{n} spell is stored only as the site's own number: add it by hand",
            "{n} spells are stored only as the site's own numbers: add them by hand",
            hidden,
        ))  # fmt: skip


def _caster(sheet: LssSheet) -> Caster:
    info = sheet.data["spellsInfo"]
    named = ability_in(info["base.code"].word or info["base"].value.text)
    ability = named or sheet.hero.likeliest_spell_ability
    modifier = sheet.hero.modifier(ability)
    dc, to_hit = (
        int(sheet.number(custom))
        if (custom := info[key]["customModifier"].text).strip("0")
        else sheet.with_bonuses(base + sheet.proficiency + modifier, target)
        for key, base, target in (("save", 8, "spelldc"), ("mod", 0, "spellattack"))
    )
    return Caster(level=sheet.level, modifier=modifier, dc=dc, to_hit=to_hit, ability=ability)
