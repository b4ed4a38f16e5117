import gettext
import io
import os

import pytest

from hitcells.text import catalogues
from hitcells.text.language import Bilingual, Phrase, Plural
from tests.text.catalogue import SOURCE, find_faults

HEADER = (SOURCE / "text" / "ru" / "text.po").read_text(encoding="utf-8").partition("\n\n")[0]
GREETING = 'Phrase("Hello, {name}", name=1)'


def test_every_phrase_in_the_source_has_its_russian():
    faults = find_faults()
    assert not faults, "\n".join(fault.message for fault in faults)


@pytest.mark.parametrize(
    ("code", "entries", "complaint"),
    [
        (GREETING, "", "missing"),
        ("", 'msgid "Gone"\nmsgstr "Нет"', "is unused"),
        (GREETING, 'msgid "Hello, {name}"\nmsgstr ""', "not fully translated"),
        (GREETING, 'msgid "Hello, {name}"\nmsgstr "Привет, {имя}"', "must have the places"),
        (GREETING, 'msgid "Hello, {name}"\nmsgstr "Привет, {name"', "stray brace"),
        ('Plural("{n} a", "{n} b", 1)', 'msgid "{n} a"\nmsgid_plural "{n} b"\nmsgstr[0] "{n}"', "not fully translated"),
        ('Phrase("Hello, {name}")', 'msgid "Hello, {name}"\nmsgstr "Привет, {name}"', "no value for"),
        ("Phrase(text)", "", "no literal"),
    ],
)
def test_each_kind_of_fault_is_found(tmp_path, code, entries, complaint):
    (tmp_path / "text" / "ru").mkdir(parents=True)
    (tmp_path / "cli.py").write_text(code, encoding="utf-8")
    (tmp_path / "text" / "ru" / "cli.po").write_text(f"{HEADER}\n\n{entries}\n", encoding="utf-8")
    (fault,) = find_faults(tmp_path)
    assert complaint in fault.message


@pytest.mark.parametrize(("n", "word"), [(1, "день"), (2, "дня"), (5, "дней"), (11, "дней"), (21, "день"), (24, "дня")])
def test_russian_has_three_plural_forms(n, word):
    assert Plural("{n} day", "{n} days", n).say("ru") == f"{n} {word}"


def test_a_name_with_braces_stays_text():
    assert Phrase("Turn: {who}", who=Bilingual("{0} {who}")).say("ru") == "Ходит {0} {who}"


def test_the_built_catalogue_serves_until_a_source_is_edited(tmp_path):
    folder = tmp_path / "ru"
    folder.mkdir()
    source, built = folder / "own.po", folder / catalogues.COMPILED

    def said():
        return gettext.GNUTranslations(io.BytesIO(catalogues.read(folder))).gettext("cell")

    def write(russian, at):
        source.write_text(f'msgid "cell"\nmsgstr "{russian}"\n', encoding="utf-8")
        os.utime(source, (at, at))

    write("клетка", at=1000)
    assert said() == "клетка"
    built.write_bytes(catalogues.join(folder))
    os.utime(built, (2000, 2000))
    write("не прочтётся", at=1000)
    assert said() == "клетка"
    write("ячейка", at=3000)
    assert said() == "ячейка"
    source.unlink()
    assert said() == "клетка"
