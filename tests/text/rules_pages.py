"""Makes docs/rules.md and docs/rules.ru.md from the rule book: `python -m tests.text.rules_pages`."""

from itertools import groupby
from pathlib import Path

from hitcells.rulesets import PRESETS
from hitcells.text import rulebook
from hitcells.text.language import Bilingual

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {"en": DOCS / "rules.md", "ru": DOCS / "rules.ru.md"}

OPENING = Bilingual(
    """# The rules

[По-русски](rules.ru.md)

Two Russian house-rule texts for D&D 5e, hit cells and Rum and Death, restated on top of the SRD 5.1, which applies
wherever this page is silent. **Ruling** marks a decision on what the texts leave open. The log names each clause by
its id. The wording and its translation are model-made.

## Rule sets

A campaign picks a preset, and may then change any key: `rules: {preset: cells, cell_save: per_cell}`.
The clauses below state each ruling's default, which is its first value.
""",
    """# Правила

[In English](rules.md)

Два свода домашних правил для D&D 5e, «ячейки хитов» и «Ром и смерть», в пересказе поверх SRD 5.1, который действует
везде, где эта страница молчит. **Трактовка** — решение там, где тексты его не дают. Журнал ссылается на пункты по их
идентификаторам. Пересказ и перевод сделаны моделью.

## Наборы правил

Кампания выбирает готовый набор и может изменить в нём любой ключ: `rules: {preset: cells, cell_save: per_cell}`.
В пунктах ниже трактовки описаны по умолчанию, то есть по первому значению ключа.
""",
)
KEY_HEADINGS = Bilingual("| key | value | meaning | in presets |", "| ключ | значение | смысл | в наборах |")
NUMBER_HEADINGS = Bilingual("| number | in the text | meaning |", "| число | в тексте | смысл |")
NEEDS = Bilingual("with", "при")


def page(language):
    lines = ["<!-- Made from src/hitcells/text/book by `python -m tests.text.rules_pages`. -->", OPENING.say(language)]
    for name, preset in rulebook.presets().items():
        lines.append(f"- `{name}`, **{preset.title.say(language)}**. {preset.text.say(language)}")
    lines += ["", KEY_HEADINGS.say(language), "|---|---|---|---|"]
    for key, setting in rulebook.settings().items():
        for value, meaning in setting.values.items():
            users = ", ".join(name for name, rules in PRESETS.items() if getattr(rules, key) == value)
            lines.append(f"| `{key}` | `{str(value).lower()}` | {meaning.say(language)} | {users} |")
    lines += ["", NUMBER_HEADINGS.say(language), "|---|---|---|"]
    for key, number in rulebook.numbers().items():
        lines.append(f"| `{key}` | `{getattr(PRESETS['combined'], key)}` | {number.title.say(language)} |")
    for section, clauses in groupby(rulebook.clauses().values(), lambda clause: clause.section.say(language)):
        lines += ["", f"## {section}"]
        for clause in clauses:
            lines += _clause(clause, language)
    return "\n".join(lines) + "\n"


def _clause(clause, language):
    needs = ", ".join(f"`{key}: {str(value).lower()}`" for key, value in clause.needs.items())
    lines = ["", f"### {clause.title.say(language)}", ""]
    lines.append(f"`{clause.id}`" + (f", {NEEDS.say(language)} {needs}" if needs else ""))
    if clause.rule:
        lines += ["", f"*{rulebook.SOURCES[clause.source].say(language)}.* {clause.rule.say(language)}"]
    if clause.ruling:
        lines += ["", f"**{rulebook.RULING.say(language)}.** {clause.ruling.say(language)}"]
    return lines


if __name__ == "__main__":
    for language, path in PAGES.items():
        path.write_text(page(language), encoding="utf-8")
