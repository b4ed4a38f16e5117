"""What a Foundry item does: from its own fields up to 3.x, and from each of its activities later."""

import re

from hitcells.content.character import Fields
from hitcells.content.prose.passage import SECTION_COSTS, Section
from hitcells.content.vocabulary import ABILITIES, CONDITION_WORDS, DAMAGE_WORDS, FEET_IN_METRE
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import ROUND_SECONDS
from hitcells.importers.actions import MAX_NAME, Damage, damage_fields, ways_to_attack, without_blanks
from hitcells.importers.formula import Value
from hitcells.importers.foundry.actor import Actor
from hitcells.importers.foundry.damage import formula_of, typed_rolls, types_of, untyped_roll, with_bonus
from hitcells.importers.foundry.effects import body, is_attuned_if_needed
from hitcells.importers.foundry.limits import Spending, limits_of, stated_spending
from hitcells.importers.loose import Loose
from hitcells.text import terms
from hitcells.text.language import Phrase

MAX_ACTIVITIES = 20

_OLD_ATTACKS = ("mwak", "rwak", "msak", "rsak")
_ROLLING = ("attack", "save", "heal", "damage")
_ON_THE_BOARD = {"cone": "cone", "cube": "cube", "square": "cube", "line": "line", "wall": "wall", "radius": "around"}
_SHAPES = ("cone", "cube", "cylinder", "line", "radius", "sphere", "square")
# Some modules leave the head of an attack in the item's name.
_ATTACK_LABEL = re.compile(r"[.:]\s+(?:melee|ranged|рукопашная|дальнобойная)\b.*", re.IGNORECASE)
_ON_A_HIT = re.compile(r"(?:when|after|whenever|if) (?:you )?hit|after (?:a hit|hitting)|on a hit|попада", re.I)
_PROPERTY_TAGS = {
    "fin": "finesse",
    "lgt": "light",
    "hvy": "heavy",
    "lod": "loading",
    "sil": "silvered",
    "ada": "adamantine",
}


class ItemUse:
    """One thing that an item does: the given activity, or else the first that rolls."""

    def __init__(self, actor: Actor, item: Loose, activity: Loose | None = None) -> None:
        self.actor = actor
        self.item = item
        self.name = _ATTACK_LABEL.sub("", item["name"].text[:MAX_NAME]) or "?"
        self.fields = body(item)
        self.activities = list(filter(self._is_offered, self.fields["activities"].members()[:MAX_ACTIVITIES]))
        self.is_weapon = item["type"].word == "weapon"
        if self.is_weapon and not self.activities and formula_of(self.fields["damage.base"]):
            self.activities = [Loose({"type": "attack"})]  # As Foundry gives any new weapon.
        self.category = (self.fields["type"].value or self.fields["weaponType"]).word
        listed = self.fields["properties"]
        self.properties = {name for name, on in listed.pairs() if on.flag} | set(listed.words)
        self.old_type = "" if self.activities else self.fields["actionType"].word
        self.attack, self.save, self.heal, self.harm = (self._activity(kind, activity) for kind in _ROLLING)
        first = self.attack or self.save or self.heal or self.harm
        self.main = activity or first or next(iter(self.activities), self.fields)

    def _is_offered(self, activity: Loose) -> bool:
        bounds, level = activity["visibility.level"], self.actor.level_in(activity["visibility.identifier"].word)
        return (bounds["min"].whole or 0) <= level <= (bounds["max"].whole or level)

    def _activity(self, kind: str, only: Loose | None) -> Loose:
        if self.activities:
            return next((each for each in ([only] if only else self.activities) if each["type"].word == kind), Loose())
        fits = {
            "attack": self.old_type in _OLD_ATTACKS,
            "save": bool(self.fields["save.ability"]),
            "heal": self.old_type == "heal",
            "damage": any(map(formula_of, self.fields["damage.parts"])),
        }
        return self.fields if fits[kind] else Loose()

    def others(self) -> list["ItemUse"]:
        """Its other activities. A spell that it casts is an item of its own."""
        rest = (each for each in self.activities if each.raw is not self.main.raw and each["type"].word != "cast")
        return [ItemUse(self.actor, self.item, each) for each in rest]

    @property
    def description(self) -> str:
        return self.fields["description"].value.text

    def _stated(self, group: str) -> Loose:
        """A spell's activities go by the spell's own range, target and time, unless they override them."""
        own = self.main[group]
        inherits = self.item["type"].word == "spell" and not own["override"].flag
        return (self.fields[group] if inherits else own) or own or self.fields[group]

    @property
    def cost(self) -> Section | None:
        """What using it costs in a fight; none for a passive trait."""
        written = (self._stated("activation")["type"] or self.fields["activation.type"]).word
        usual: Section | None = "action" if self.attack and self.is_weapon else None
        return next((cost for cost in SECTION_COSTS if cost == written), usual)

    @property
    def joins_a_hit(self) -> bool:
        """It is a smite, or a weapon's poison."""
        if self.attack or not (self.harm or self.save) or self.cost == "action" or self.area:
            return False
        told = f"{self._stated('activation')['condition'].text} {self.description[:600]}"
        return (self.is_weapon and not self.cost) or (self.cost != "reaction" and bool(_ON_A_HIT.search(told)))

    @property
    def spending(self) -> Spending | None:
        """Uses that no activity spends are taken to limit them all, unless they are a weapon's charges."""
        if stated := stated_spending(self.actor, self.item, self.main):
            return stated
        if any(stated_spending(self.actor, self.item, each) for each in self.activities):
            return None
        uses = self.fields["uses"]
        timed = self.fields["recharge.value"] or uses["recovery"] or uses["per"].word not in ("", "charges")
        if self.is_weapon and self.attack and not (self.actor.is_npc and timed):
            return None
        return Spending(self.item) if limits_of(self.actor, self.fields, self.variable) else None

    def limits(self) -> Fields:
        limits = limits_of(self.actor, self.main, self.variable) if self.activities else {}
        if spending := self.spending:
            own = self.variable if spending.pool is self.item else None
            if pooled := limits_of(self.actor, body(spending.pool), own):
                limits = pooled | ({"spends": spending.amount} if spending.amount > 1 else {})
        price = (self.main["activation.cost"] or self.main["activation.value"]).whole or 1
        return limits | ({"legendary_cost": price} if self.cost == "legendary" and price > 1 else {})

    def enrol(self, key: str) -> None:
        """Record that the action `key` is this use, for `share_pools`."""
        if (spending := self.spending) and limits_of(self.actor, body(spending.pool), self.variable):
            self.actor.spenders.setdefault(spending.pool, {})[key] = self.item

    def ways(self) -> dict[str, Fields]:
        """Its actions by the ending of their ids, or nothing if it rolls nothing that the engine can."""
        cost = "rider" if self.joins_a_hit and not self.actor.is_npc else self.cost != "action" and self.cost
        common = without_blanks({"name": self.name, "cost": cost, **self.limits()})
        if self.attack:
            return self._attack_ways(common)
        rolled = self._healing() or self._saving() or (self.harm and damage_fields(self.damage(self.harm)))
        if not rolled:
            return {}
        distance = None if cost == "rider" else self._distance()
        aim = {"range": distance and list(distance), "max_targets": self._targets(), "area": self.area}
        shape = {"shape": self._shape() if self.area else None}
        return {"": without_blanks(common | {"kind": "other"} | aim | shape | rolled)}

    def _healing(self) -> Fields:
        parts = [*self.heal["healing"], *self.heal["damage.parts"]]
        if not (healing := self.damage(self.heal)):
            return {}
        temporary = any("temphp" in types_of(part) for part in parts)
        target = self._stated("target")
        on_self = "self" in (target["type"].word, target["affects.type"].word, self.fields["range.units"].word)
        return {"temp_hp" if temporary else "heal": str(healing[0].dice), "self_only": on_self and not self.area}

    def _saving(self) -> Fields:
        if not self.save or "save" not in (save := self.save_fields()):
            return {}
        damage = self.damage(self.save)
        stated = self.save["damage.onSave"].word if self.activities else self.description
        half = bool(damage and re.search("half|половин", stated))
        return save | damage_fields(damage) | {"half": half, "effects": self._conditions()}

    def _conditions(self) -> list[Fields]:
        """Those of its one effect. Several effects are a choice, or come in stages."""
        linked = [each["_id"].text for each in self.save["effects"] if not each["onSave"].flag]
        effects = [effect for effect in self.item["effects"] if [effect["_id"].text] == linked]
        return [
            without_blanks({"condition": condition, "duration": _seconds(effect["duration"])})
            for effect in effects
            for condition in CONDITION_WORDS.find_all(" ".join(effect["statuses"].words))
        ]

    @property
    def area(self) -> int | None:
        target = self._stated("target")
        if target["type"].word in _SHAPES:
            return _feet(target["value"], target)
        template = target["template"] if target["template.size"] else self.fields["target.template"]
        return _feet(template["size"], template)

    def _shape(self) -> str | None:
        target = self._stated("target")
        words = (target["type"].word, target["template.type"].word, self.fields["target.template.type"].word)
        return next((_ON_THE_BOARD[word] for word in words if word in _ON_THE_BOARD), None)

    def _targets(self) -> int | None:
        target = self._stated("target")
        if self.area or target["type"].word == "self" or target["affects.type"].word == "self":
            return None
        return self.actor.bonus((target["affects.count"] or target["value"]).text, self.variable) or None

    def save_fields(self) -> Fields:
        save = self.save["save"]
        basis = (save["dc.calculation"] if self.activities else save["scaling"]).word
        stated = (save["dc.formula"] if self.activities else save["dc"]).text
        if basis in ABILITIES:
            dc = self.actor.dc(basis)
        elif (
            basis in ("spell", "spellcasting") and not (stated and self.actor.is_npc and not self.activities)
        ) or not stated:
            dc = self.actor.dc(self.actor.spell_ability)
        else:
            dc = self.actor.bonus(stated, self.variable)
        return without_blanks({"save": next(iter(save["ability"].words), None), "dc": dc})

    @property
    def is_spell(self) -> bool:
        return (
            self.old_type.endswith("sak")
            or self.attack["attack.type.classification"].word == "spell"
            or self.item["type"].word == "spell"
        )

    @property
    def is_ranged(self) -> bool:
        stated = self.attack["attack.type.value"].word or {"r": "ranged", "m": "melee"}.get(
            self.old_type[:1] if self.attack else ""
        )
        if self.category in ("simplem", "martialm"):
            return False  # Thrown, if it has a range.
        return stated == "ranged" if stated else self.category in ("simpler", "martialr", "siege")

    @property
    def ability(self) -> str | None:
        stated = (self.attack["attack.ability"] if self.activities else self.fields["ability"]).word
        if stated == "none":
            return None
        if stated in ABILITIES:
            usable: list[str] = [stated]
        elif stated == "spellcasting" or self.is_spell or not (self.is_weapon or self.attack):
            usable = [self.actor.spell_ability]
        elif "fin" in self.properties or (self.activities and self.category == "natural"):
            usable = ["str", "dex"]
        else:
            usable = ["dex" if self.is_ranged else "str"]
        return max(usable, key=self.actor.creature.modifier)

    @property
    def modifier(self) -> int:
        return self.actor.creature.modifier(self.ability) if self.ability else 0

    def variable(self, name: str) -> Value | None:
        if name.startswith("item."):
            return self.fields[name.removeprefix("item.")].number
        if name.startswith("scaling"):
            return int(name != "scaling.increase")  # It is taken at its lowest.
        return self.modifier if name == "mod" else self.actor.variable(name)

    @property
    def _magic(self) -> int:
        return self.actor.bonus(self.fields["magicalBonus"].text) if is_attuned_if_needed(self.item) else 0

    @property
    def _bonuses(self) -> str:
        return f"bonuses.{'r' if self.is_ranged else 'm'}{'s' if self.is_spell else 'w'}ak"

    @property
    def is_proficient(self) -> bool:
        stated = self.fields["proficient"]
        if stated and self.is_weapon:
            return stated.flag
        known = {*self.actor.changed.words("traits.weaponProf.value")}
        kind = (self.fields["type.baseItem"] or self.fields["baseItem"]).word
        return (
            self.actor.is_npc
            or not self.is_weapon
            or self.category == "natural"
            or bool(known & {self.category[:3], kind})
        )

    def _attack_ways(self, common: Fields) -> dict[str, Fields]:
        actor = self.actor
        to_hit = actor.bonus((self.attack["attack.bonus"] or self.fields["attackBonus"]).text, self.variable)
        firearm = "fir" in self.properties and not actor.is_npc
        if not self.attack["attack.flat"].flag:
            to_hit += self.modifier + self._magic + actor.bonus(actor.changed.formula(f"{self._bonuses}.attack"))
            # The engine adds the bonus for a character's firearm, as proficiency with one changes in play.
            to_hit += actor.proficiency * (self.is_proficient and not firearm)
        bonuses = (actor.changed.formula(f"{self._bonuses}.damage"), self.fields["damage.bonus"].text, self._magic)
        added = " + ".join(str(bonus) for bonus in bonuses if bonus)
        damage = self.damage(self.attack)
        versatile = self._versatile(damage[0].type if damage else None)
        usual = "dex" if self.is_ranged else "str"
        attack = common | without_blanks({
            "kind": self.is_spell and "spell",
            "to_hit": to_hit,
            **damage_fields(with_bonus(damage, added, self.variable)),
            "two_handed": "two" in self.properties,
            "firearm": firearm,
            "magical": not self.is_spell and (self._magic > 0 or "mgc" in self.properties),
            "tags": self._tags(),
            "ability": not (actor.is_npc or self.is_spell or self.ability == usual) and self.ability,
        })  # fmt: skip

        distance = self._distance()
        thrown = (
            not self.is_ranged
            and bool(distance)
            and ("thr" in self.properties or bool(self.fields["range.long"].number))
        )
        reach = _feet(self.fields["range.reach"], self.fields["range"]) or (
            distance[0] if distance and not thrown else None
        )
        return ways_to_attack(
            attack,
            reach=None if self.is_ranged else reach or (10 if "rch" in self.properties else 5),
            distance=distance if self.is_ranged or thrown else None,
            two_handed=with_bonus(versatile, added, self.variable)[0].dice if versatile else None,
        )

    def _tags(self) -> list[str]:
        """What a character's features go by."""
        if self.actor.is_npc:
            return []
        tags = [tag for code, tag in _PROPERTY_TAGS.items() if code in self.properties]
        tags += [kind for kind in ("simple", "martial") if self.category.startswith(kind)]
        unarmed = re.match("unarmed|безоружн", self.name.lower()) or self.fields["identifier"].word == "unarmed-strike"
        return ["unarmed"] if unarmed else tags

    def _distance(self) -> tuple[int, int] | None:
        own = self.main["range"]
        span = own if own["override"].flag or not self.fields["range.value"] else self.fields["range"]
        normal = _feet(span["value"], span)
        return (normal, max(normal, _feet(span["long"], span) or 0)) if normal else None

    def damage(self, activity: Loose) -> list[Damage]:
        parts = [(formula_of(part), part) for part in (*activity["damage.parts"], *activity["healing"])]
        base = self.fields["damage.base"]
        if activity["type"].word == "attack" and activity["damage.includeBase"].raw is not False and formula_of(base):
            parts.insert(0, (self._with_modifier(formula_of(base)), base))
        return [
            each for formula, part in parts if formula for each in typed_rolls(formula, self._type(part), self.variable)
        ]

    def _type(self, part: Loose) -> str | None:
        """Of a choice, the one type that the description names, or else the first."""
        offered = [kind for word in types_of(part) if (kind := DAMAGE_WORDS.exactly(word))]
        if len(offered) < 2:
            return next(iter(offered), None)
        named = [kind for kind in DAMAGE_WORDS.find_all(self.description[:2000]) if kind in offered]
        taken = (named if len(named) == 1 else offered)[0]
        told = next(name for kind, name in terms.DAMAGE_TYPES.items() if kind == taken)
        self.actor.creature.warn(
            Phrase("{name} offers a choice of damage types; the one taken is: {type}", name=self.name, type=told)
        )
        return taken

    def _versatile(self, kind: str | None) -> list[Damage]:
        stated, base = self.fields["damage.versatile"], self.fields["damage.base"]
        if "ver" not in self.properties:
            return []  # Old monsters keep other damage in this field too: a swarm's at half HP, a poison's.
        if not self.activities:
            return typed_rolls(stated.text, kind, self.variable)
        if not base["denomination"].whole:
            return []
        larger = f"{base['number'].whole or 1}d{min((base['denomination'].whole or 0) + 2, 12)} + {base['bonus'].text}"
        own = (stated["denomination"] or stated["custom.enabled"].flag) and formula_of(stated)
        return typed_rolls(self._with_modifier(own or larger.rstrip("+ ")), kind, self.variable)

    def _with_modifier(self, formula: str) -> str:
        """Foundry adds it to a weapon's own dice, but not to flat damage."""
        adds = self.is_weapon and "@mod" not in formula and self.roll(formula).terms
        return f"{formula} + @mod" if adds and not (self.is_spell and self.category == "natural") else formula

    def roll(self, formula: str) -> Dice:
        return untyped_roll(formula, self.variable)


def _seconds(duration: Loose) -> int | None:
    return duration["seconds"].whole or (duration["rounds"].whole or 0) * ROUND_SECONDS or None


def _feet(length: Loose, owner: Loose) -> int | None:
    rate = {"m": FEET_IN_METRE, "ft": 1, "": 1}.get(owner["units"].word)
    return round(length.number * rate) if length.number and rate else None
