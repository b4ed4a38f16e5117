"""A Foundry actor, and the variables that its formulas may use."""

from hitcells.content.vocabulary import ABILITIES, ability_in, dice_or_none
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import BASE_DC, Ability
from hitcells.engine.model.sheet import proficiency_bonus
from hitcells.importers.formula import Value, Variables, roll_of
from hitcells.importers.foundry.effects import Changed, body, lasting_effects, name_of
from hitcells.importers.foundry.enchanting import enchanted
from hitcells.importers.loose import Loose
from hitcells.importers.monsters import proficiency_at
from hitcells.importers.result import Imported
from hitcells.text.language import Phrase, Problem

MAX_ITEMS = 2000


class Actor:
    def __init__(self, document: Loose, creature: Imported) -> None:
        self.creature = creature
        self.is_npc = document["type"].word != "character"
        self.items = [item for item in document["items"].members() if item.is_object]
        if len(self.items) > MAX_ITEMS:
            raise Problem(Phrase("it has more than {most} items", most=MAX_ITEMS))
        self.items = [enchanted(item, creature) for item in self.items]
        self.spenders: dict[Loose, dict[str, Loose]] = {}  # By the item that has the uses: actions, and their items.
        self.holders: dict[Loose, str] = {}  # The feature that counts an item's uses.
        self.fields = body(document)
        self._flags = document["flags.dnd5e"]
        lasting, passing = lasting_effects(document, self.items)
        for effect in passing:
            creature.warn(Phrase("The passing effect “{name}” was left out", name=name_of(effect)))
        self.changed = Changed(self.fields, lasting, self.variable)

        original = self.fields["details.originalClass"].word
        self.classes = sorted(
            self.of_type("class"), key=lambda item: (item["_id"].word != (original or None), not _is_first(item))
        )
        self.level = sum(map(levels_of, self.classes))
        challenge = self.fields["details.cr"].number
        if self.is_npc and challenge is None and not self.level:
            creature.warn(Phrase("There is no challenge rating, so the proficiency bonus was taken for +2"))
        self.proficiency = (
            proficiency_at(max(challenge or 0, self.level))
            if self.is_npc
            else proficiency_bonus(self.level or self.fields["details.level"].value.whole or 1)
        )
        self._owners = {identifier(item): item for item in (*self.of_type("feat", "race", "subclass"), *self.classes)}

    def of_type(self, *types: str) -> list[Loose]:
        return [item for item in self.items if item["type"].word in types]

    def level_in(self, owner: str) -> int:
        """Its level in the class of this identifier, or else in all."""
        return next((levels_of(item) for item in self.classes if identifier(item) == owner), self.level)

    def flag(self, name: str) -> str:
        """One of the sheet's special traits, which an effect may set too."""
        return self.changed.text(f"flags.dnd5e.{name}") or self._flags[name].text or str(self._flags[name].raw or "")

    def has_flag(self, name: str) -> bool:
        return Loose(self.flag(name)).flag

    def bonus(self, formula: str, variables: Variables | None = None) -> int:
        """The flat part of a bonus. Dice in it, such as those of Bless, cannot go on a sheet."""
        roll = roll_of(formula or "0", variables or self.variable)
        if roll.terms:
            self.creature.warn(Phrase("The dice in the bonus “{formula}” were left out", formula=formula))
        return roll.bonus

    @property
    def spell_ability(self) -> Ability:
        own = (body(item)["spellcasting.ability"].word for item in self.classes)
        # A class knows best: the actor's own field is often left at Intelligence.
        return ability_in(" ".join((*own, self.fields["attributes.spellcasting"].word))) or "int"

    def dc(self, ability: str) -> int:
        return BASE_DC + self.proficiency + self.creature.modifier(ability)

    def variable(self, name: str) -> Value | None:
        match name.split("."):
            case ["prof"] | ["attributes", "prof"]:
                return self.proficiency
            case ["details", "level"] | ["level"] | ["attributes", "hd", "max"]:
                return int(self.creature.sheet.get("level", 1))
            case ["abilities", ability, "mod" | "value" | "dc" as part] if ability in ABILITIES:
                known = {"mod": self.creature.modifier(ability), "value": self.creature.scores[ability]}
                return known.get(part, self.dc(ability))
            case ["attributes", "spelldc"] | ["attributes", "spell", "dc"]:
                return self.dc(self.spell_ability)
            case ["attributes", "spellmod"] | ["attributes", "spell", "mod"]:
                return self.creature.modifier(self.spell_ability)
            case ["attributes", "movement", "speed" | "walk"]:
                return int(self.creature.sheet.get("speed", self.fields["attributes.movement.walk"].whole or 0))
            case ["classes", owner, "levels"] if owner in self._owners:
                return levels_of(self._owners[owner])
            case ["scale", owner, key, *part] if owner in self._owners:
                return self._scale(self._owners[owner], key, "".join(part))
        return self.fields[name].number

    def _scale(self, owner: Loose, key: str, part: str) -> Value | None:
        """A value that grows with a class's level, such as the dice of Sneak Attack."""
        level = self.level_in(body(owner)["classIdentifier"].word or identifier(owner))
        for step in body(owner)["advancement"].members():
            if key == (step["configuration.identifier"].word or step["title"].word.replace(" ", "-")):
                reached = {Loose(at).whole or 0: value for at, value in step["configuration.scale"].pairs()}
                value = reached.get(max((at for at in reached if at <= level), default=0), Loose())
                return _scale_value(value, part)
        return None


def levels_of(item: Loose) -> int:
    return max(0, min(body(item)["levels"].whole or 1, 100))


def hit_point_choices(item: Loose) -> Loose:
    """By level of a class: "max", "avg", or what was rolled."""
    steps = body(item)["advancement"].members()
    return next((step["value"] for step in steps if step["type"].word == "hitpoints"), Loose())


def _is_first(item: Loose) -> bool:
    return hit_point_choices(item)["1"].word == "max"


def identifier(item: Loose) -> str:
    return body(item)["identifier"].word or item["name"].word.replace(" ", "-")


def _scale_value(value: Loose, part: str) -> float | Dice | None:
    count, faces = (value["number"] or value["n"]).whole or 1, (value["faces"] or value["die"]).whole
    if not faces:
        return value["value"].number
    return {"number": count, "faces": faces}.get(part) or dice_or_none(
        f"{1 if part in ('die', 'denom') else count}d{faces}"
    )
