"""The features, feats and resources of a Long Story Short sheet, most of which are free text."""

import re

from hitcells.content.character import Fields
from hitcells.content.vocabulary import folded, is_russian
from hitcells.importers.actions import MAX_NAME, free_id
from hitcells.importers.callings import Calling, bind_calling, names_of
from hitcells.importers.defences import add_defences
from hitcells.importers.lss.sheet import LssSheet
from hitcells.importers.markup import MAX_PROSE, rich_text
from hitcells.importers.monsters import MAX_PASSAGES
from hitcells.text.language import Language, Phrase

_DEFENCE = re.compile(r"(?:(?P<resist>сопротивлени|resistance)|иммунитет|immunit)\w*(?: к| to)?:? (.{1,200})")
_FEAT = re.compile(r"([^\W\d][^.:—]{1,40}?)(?:[.:]| —| -) (.+)")
_SHORT_LINE = 120  # It is a list of names, where a longer one is a name and its rules.
_BLOCKS = {
    "traits": Phrase("Features and traits"),
    "features": Phrase("More features"),
    "attacks": Phrase("Attacks and spells"),
    "feats": Phrase("Feats"),
    "notes": Phrase("Notes of the sheet"),
}


def read_features(sheet: LssSheet, calling: Calling) -> None:
    """Keep the sheet's prose for the GM, and take its resistances and the features that it names."""
    hero, text = sheet.hero, sheet.data["text"]
    blocks = {key: rich_text(text[f"{key}.value.data"]) for key in (*_BLOCKS, "prof")}
    pages = (rich_text(block["value.data"]) for key, block in text.pairs() if key.startswith("notes"))
    blocks["notes"] = "\n".join(filter(None, pages))[:MAX_PROSE]
    language: Language = "en" if str(hero.sheet.get("name", "")).isascii() and blocks["traits"].isascii() else "ru"
    for line in folded(f"{blocks['prof']}\n{blocks['traits']}").splitlines():
        if found := _DEFENCE.fullmatch(line):
            add_defences(hero, "resist" if found["resist"] else "immune", found[2])
        elif re.search("мультикласс|multiclass", line):
            hero.warn(Phrase("The sheet mentions a multiclass: check that the hit die is the starting class's"))

    for line in "\n".join(blocks[key] for key in ("traits", "features", "feats")).splitlines()[:MAX_PASSAGES]:
        pieces = re.split(r"[.:—,;]| - ", line)[: None if len(line) < _SHORT_LINE else 2]
        calling.take(*filter(None, (calling.meaning(name[:MAX_NAME]) for name in (line, *pieces))))
    if unmade := calling.take_all():
        hero.warn(Phrase(
            "These features were not added, as they differ in 2024 or need a choice that the sheet lacks: {names}",
            names=names_of(unmade),
        ))  # fmt: skip

    feats = [_FEAT.fullmatch(line) for line in blocks["feats"].splitlines()[:MAX_PASSAGES]]
    named = {feat[1]: feat[2] for feat in feats if feat}
    if len(named) == len(feats):  # Each line is a feat.
        hero.merge({"traits": named})
        blocks["feats"] = ""
    hero.merge({"traits": {heading.say(language): blocks[key] for key, heading in _BLOCKS.items() if blocks[key]}})


def bind_features(sheet: LssSheet, calling: Calling) -> None:
    """A resource counts the uses of the feature that it names. Any other is a bare pool."""
    hero = sheet.hero
    resources: dict[str, Fields] = {}
    for resource in sheet.data["resources"].members()[:MAX_PASSAGES]:
        name = resource["name"].text[:MAX_NAME]
        with hero.reading(name):
            if name and (uses := int(sheet.number(resource["maxExpr"].text or resource["max"].text or "0"))) > 0:
                resources[name] = {"uses": uses} | ({"per": "short"} if resource["isShortRest"].flag else {})
    bind_calling(hero, calling)
    for name, limits in resources.items():
        known = hero.sheet.get("powers", {}) | hero.sheet.get("actions", {})
        if "uses" in (feature := known.get(calling.meaning(name), {})):
            feature |= limits | ({"name_ru": name} if is_russian(name) and "kind" not in feature else {})
        else:
            hero.merge({"powers": {free_id(name, known): {"name": name, **limits}}})
