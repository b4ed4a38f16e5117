"""Write the tables of docs/presets*.md afresh: `uv run python benchmarks/simulation_presets.py [FIGHTS]`."""

import sys
from pathlib import Path

import yaml

import hitcells
from hitcells.analysis.simulation import RANGE_FIGHTS
from hitcells.analysis.verdict import party_in
from hitcells.analysis.workers import cores

ROOT = Path(__file__).parents[1]
FILE = ROOT / "examples" / "ready-party.yaml"
MARK = "<!-- benchmarks/simulation_presets.py writes all below. -->\n"

RULES = {
    "`srd`": "srd",
    "`rum`": "rum",
    "`cells`, twelve": "cells",
    "`cells`, the book's": {"preset": "cells", "monster_cells": "book"},
    "`combined`, twelve": "combined",
    "`combined`, the book's": {"preset": "combined", "monster_cells": "book"},
}

RUSSIAN = {
    "twelve": "двенадцать", "the book's": "по книге", "fitted": "подогнано", "easy": "легко", "medium": "средне",
    "hard": "трудно", "deadly": "смертельно", " to ": " – ", "rules, and the foes' cells": "правила и ячейки врагов",
    "verdict": "вердикт", "rounds": "раунды", "the party wins": "отряд побеждает", "a hero goes down": "герой падает",
    "a hero dies": "герой погибает", "if foes are ruthless": "если враги безжалостны", "cells lost": "потеряно ячеек",
    "HP lost": "потеряно хитов", "slots spent": "потрачено заклинаний", ".": ",",
}  # fmt: skip


def figures(report):
    party, heroes = party_in(report), [each for each in report.creatures.values() if each.hero]
    careless, ruthless = report.range.careless, report.range.ruthless
    cells = [hero.cells_lost.value for hero in heroes if hero.cells_lost]
    return {
        "verdict": f"**{report.verdict}** ({' to '.join(dict.fromkeys((careless.verdict, ruthless.verdict)))})",
        "rounds": f"{report.rounds.value:.1f}",
        "the party wins": f"{party.wins.value:.0%}",
        "a hero goes down": f"{party.down.value:.0%}",
        "a hero dies": f"{party.death.value:.0%}",
        "if foes are ruthless": f"{ruthless.party.death.value:.0%}",
        "cells lost": f"{sum(cells):.1f}" if cells else "",
        "HP lost": f"{sum(hero.hp_lost.value for hero in heroes):.0f}",
        "slots spent": f"{sum(hero.slots.value for hero in heroes):.1f}",
    }


def section(scenario, fights):
    def played(scenario, rules):
        return figures(scenario.simulate(rules=rules, fights=fights, workers=cores(), with_range=True))

    rows = {name: played(scenario, rules) for name, rules in RULES.items()}
    fitted = hitcells.fit(scenario, workers=cores())
    cells = ", ".join(str(band.cells) for band in fitted.fights[0].bands)
    rows[f"`combined`, fitted: {cells}"] = played(fitted.scenario, None)

    headings = list(rows["`srd`"])
    lines = [["rules, and the foes' cells", *headings], ["---", "---", *["--:"] * (len(headings) - 1)]]
    lines += [[name, *row.values()] for name, row in rows.items()]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def in_russian(table):
    for english, russian in RUSSIAN.items():
        table = table.replace(english, russian)
    return table


def main(fights=1000):
    points, ends = f"{98 / fights**0.5:.0f}", min(fights, RANGE_FIGHTS)
    english = (
        f"\nEach row is {fights:,} fights with seed 1, which gives a chance to within {points} points, "
        f"and {ends} for each end of the range.\n"
    )
    russian = (
        f"\nБоёв в каждой строке: {fights}, зерно 1; точность — ±{points} п. п. На каждый край разброса: {ends}.\n"
    )
    for scenario, written in zip(hitcells.load(FILE), yaml.safe_load_all(FILE.read_bytes()), strict=True):
        print(table := section(scenario, fights), flush=True)
        english += f"\n## {scenario.title}\n\n{table}"
        russian += f"\n## {written['title_ru']}\n\n{in_russian(table)}"
    for name, tables in (("presets.md", english), ("presets.ru.md", russian)):
        page = ROOT / "docs" / name
        page.write_text(page.read_text(encoding="utf-8").partition(MARK)[0] + MARK + tables, encoding="utf-8")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
