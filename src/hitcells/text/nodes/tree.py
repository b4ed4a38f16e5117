"""Rules, what they do, and the effects that they apply. They hold each other, and so share this file."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Any

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import DamageType
from hitcells.text import terms
from hitcells.text.language import Bilingual, Joined, Phrase, Plural
from hitcells.text.lines import remark
from hitcells.text.measures import dice_text, duration, signed
from hitcells.text.nodes import words as w
from hitcells.text.nodes.when import Naming, forms_of, listed, terms_of
from hitcells.text.nodes.words import Words, word


class Teller:
    """`dc` is that of the action or the effect, for the saves that name none. `text` is shown beside the account."""

    def __init__(self, name: Naming, dc: int | None = None, text: str = "") -> None:
        self.name, self.dc, self.text = name, dc, text

    def tell(self, nodes: Iterable[f.Do | f.Rule], separator: str = ", ") -> Phrase:
        given = list(nodes)
        quotes = [node for node in given if self._is_quote(node)]
        return Joined(map(self.one, (*(node for node in given if node not in quotes), *quotes[:1])), separator)

    def _is_quote(self, node: f.Node) -> bool:
        """A note that only repeats a sentence of the text."""
        return isinstance(node, f.Note) and not node.text_ru and node.text in self.text

    def one(self, node: f.Do | f.Rule) -> Phrase:
        wording = WORDINGS.get(type(node))
        told = wording(self, node) if wording else word({}, str(node.__struct_config__.tag))
        if not isinstance(node, f.On | f.If):  # These begin with their terms.
            told = remark(told, self._terms(node))
        if isinstance(node, f.Borne):
            return told if node.aura is None else _in_aura(node.aura, told)
        if node.to == "near" and node.within:
            return _labelled(Words("on all within {n} ft", "на всех в пределах {n} фт", n=node.within), told)
        return told if node.to == "target" else _labelled(word(w.RECEIVERS, node.to), told)

    def _terms(self, node: f.Node) -> Phrase | None:
        in_aura = isinstance(node, f.Borne) and node.aura is not None
        return terms_of(node.when, self.name, in_aura) if node.when else None

    def _branches(self, head: Phrase, *branches: tuple[Phrase, tuple[f.Do, ...]]) -> Phrase:
        told = [_labelled(label, self.within(nodes)) for label, nodes in branches if nodes]
        return Joined((head, " [", Joined(told, "; "), "]"), "") if told else head

    def within(self, nodes: tuple[f.Do, ...]) -> Phrase:
        return self.tell(nodes)

    def effect(self, effect: f.Effect, title: Phrase | None = None) -> Phrase:
        effect = _without_its_ends(effect)
        condition = effect.condition and terms.CONDITIONS[effect.condition]
        own = Bilingual(effect.name, effect.name_ru) if effect.name else None
        inner = copy(self)
        inner.dc = self.dc if effect.dc is None else effect.dc
        holds = inner.held(effect)
        title, lasting = title or condition or own, [*self._lasting(effect, inner.dc)]
        if holds and not title:
            told = Joined(holds, "; ")
            return Joined((Joined(("[", told, "]"), "") if lasting and len(holds) > 1 else told, *lasting))
        head = Joined((title or (self.name(effect.key) if effect.key else terms.REASONS["effect"]), *lasting))
        return Joined((head, " [", Joined(holds, "; "), "]"), "") if holds else head

    def held(self, effect: f.Effect) -> list[Phrase]:
        return [*map(self.one, own_rules(effect)), *map(self.effect, effect.parts)]

    def _lasting(self, effect: f.Effect, dc: int | None) -> Iterator[Phrase]:
        if effect.rounds:
            yield Plural("{n} round", "{n} rounds", effect.rounds)
        if effect.duration:
            yield remark(duration(effect.duration), _LONGER if effect.longer else None)
        if effect.until:
            yield word(w.UNTILS, effect.until)
        if effect.stacks:
            yield Words("adding up", "складывается")
        yield from (word(w.TAGS, tag) for tag in effect.tags)
        if effect.most_bearers:
            yield Words("on {n} at a time", "не больше чем на {n} разом", n=effect.most_bearers)
        if effect.most_damage:
            yield Words("until it has dealt {n} damage", "пока не нанесёт урон {n}", n=effect.most_damage)
        if effect.escape == "action":
            yield Words("an action ends it", "снимается действием")
        elif effect.escape or (effect.condition == "grappled" and effect.dc):
            skills = [skill for skill in (effect.escape, effect.or_escape) if skill]
            check = Joined((listed(w.TAGS, skills, "/") if skills else None, _number(dc)), " ")
            yield Words("escape: {check}", "вырваться: {check}", check=check)

    # What happens.

    def hurt(self, node: f.Hurt) -> Phrase:
        amount = _amount(node)
        told = typed(amount, node.type) if node.type else Words("{n} damage", "урон {n}", n=amount)
        return remark(told, _upcast(node.more, node.most_more))

    def heal(self, node: f.Heal) -> Phrase:
        if node.way == "pool":
            return Words("heals out of the pool", "лечение из запаса")
        amount = _amount(node)
        ways = {
            "temporary": Phrase("{amount} temporary HP", amount=amount),
            "shared": Words(
                "{n} HP to share, up to half of each one's", "{n} хитов на всех, каждому до половины", n=amount
            ),
            "regain": Words("regains {n} HP", "восстановление хитов: {n}", n=amount),
        }
        return remark(ways.get(node.way) or Phrase("heals {dice}", dice=amount), _upcast(node.more))

    def save(self, node: f.Save) -> Phrase:
        head: Phrase = Words("{save} save", "спасбросок {save}", save=self.against(node))
        head = remark(head, Words("half on a success", "при успехе половина") if node.half else None)
        return self._branches(head, (Words("failure", "провал"), node.fail), (Words("success", "успех"), node.success))

    def against(self, node: f.Save) -> Phrase:
        abilities = listed(w.TAGS, filter(None, (node.ability, node.or_ability)), "/")
        more = Words("+ the damage", "+ урон") if node.dc_plus_damage else None
        return Joined((abilities, _number(self.dc if node.dc is None else node.dc), more), " ")

    def contest(self, node: f.Contest) -> Phrase:
        mine, theirs = _with_bonus(word(w.TAGS, node.skill), node.bonus), listed(w.TAGS, node.against, "/")
        head = Words("{mine} against {theirs}", "состязание {mine} — {theirs}", mine=mine, theirs=theirs)
        return self._branches(head, (Words("if I win", "при победе"), node.then))

    def check(self, node: f.Check) -> Phrase:
        return Words("a check of {it}", "проверка {it}", it=word(w.TAGS, node.skill))

    def apply(self, node: f.Apply) -> Phrase:
        return self.effect(node.effect)

    def remove(self, node: f.Remove) -> Phrase:
        if not node.named and not node.tags:
            return Words("this ends", "эффект кончается")
        what = Joined((*map(self.name, node.named), *(word(w.TAGS, tag) for tag in node.tags)), " / ")
        mine = Words("only mine", "только мои") if node.only_mine else None
        return remark(Words("ends {what}", "снимается: {what}", what=what), mine)

    def sap(self, node: f.Sap) -> Phrase:
        amount = (
            dice_text(node.dice)
            if node.dice
            else remark(w.SHARES["all"], node.share_of and terms.DAMAGE_TYPES[node.share_of])
        )
        return Words("maximum HP fall: {n}", "максимум хитов снижается: {n}", n=amount)

    def injure(self, node: f.Injure) -> Phrase:
        cells = Words("cells lost: {n} or more", "потеряно ячеек: от {n}", n=node.cells)
        return remark(terms.INJURIES[node.injury], cells, None if node.dc is None else Phrase("DC {dc}", dc=node.dc))

    def fate(self, node: f.Fate) -> Phrase:
        return word(w.FATES, node.becomes)

    def push(self, node: f.Push) -> Phrase:
        return remark(word(w.PUSHES, node.way), Phrase("{number} ft", number=node.feet) if node.feet else None)

    def use(self, node: f.Use) -> Phrase:
        return Words("I use “{it}”", "применяю «{it}»", it=self.name(node.action))

    def restore(self, node: f.Restore) -> Phrase:
        what: Phrase
        if node.slot_levels:
            most = Words("none above {n}", "не выше {n}-го", n=node.slot) if node.slot else None
            what = remark(Words("slots of {n} levels in all", "ячейки, всего кругов: {n}", n=node.slot_levels), most)
        elif node.slot:
            what = Phrase("level {level} slot", level=node.slot)
        elif node.cost:
            what = word(w.COSTS, node.cost)
        else:
            whose = self.name(node.of) if node.of else Words("its uses", "применения")
            what = Joined((whose, dice_text(node.dice) if node.dice else str(node.uses)), " ×")
        more = _upcast(Dice((), node.more)) if node.more else None
        return remark(Words("regains {it}", "возвращается: {it}", it=what), more)

    def branch(self, node: f.If) -> Phrase:
        if node.when is None:  # It only holds its nodes together.
            return self.tell(node.then)
        head = remark(Words("if", "если"), self._terms(node))
        return self._branches(head, (Words("then", "то"), node.then), (_OTHERWISE, node.otherwise))

    def chance(self, node: f.Chance) -> Phrase:
        rows = [node]  # Of a table.
        while len(rest := rows[-1].otherwise) == 1 and type(rest[0]) is f.Chance and rest[0].same and not rest[0].when:
            rows.append(rest[0])
        return self._branches(
            Words("the same roll", "тот же бросок") if node.same else dice_text(node.dice),
            *((Words("{n} or more", "от {n}", n=row.at_least), row.then) for row in rows),
            (_OTHERWISE, rows[-1].otherwise),
        )

    def pool(self, node: f.Pool) -> Phrase:
        head = remark(Words("a pool of {n} HP", "запас хитов {n}", n=dice_text(node.dice)), _upcast(node.more))
        return self._branches(head, (Words("on those it covers, weakest first", "начиная со слабейших"), node.then))

    def dispel(self, node: f.Dispel) -> Phrase:
        return Words(
            "the spell is undone (above my slot, on a check of {it})",
            "заклинание рассеивается (если его круг выше моей ячейки, нужна проверка {it})",
            it=_with_bonus(terms.ABILITIES[node.ability], node.bonus),
        )

    def prevent(self, node: f.Prevent) -> Phrase:
        return Words("that does not happen", "этого не происходит")

    def adjust(self, node: f.Adjust) -> Phrase:
        changes = (
            Words("{n} to the roll", "{n} к броску", n=_signed(node.add)) if node.add else None,
            Words("it comes only in my next turn", "сработает лишь в мой следующий ход") if node.delay else None,
            Words("a reroll", "переброс") if node.reroll else None,
            node.sway and word(w.SWAYS, node.sway),
            Words("{n} to AC", "{n} к КД", n=signed(node.ac)) if node.ac else None,
            Words("the damage is halved", "урон вдвое меньше") if node.halve else None,
            Words("{n} less damage", "урон меньше на {n}", n=dice_text(node.reduce)) if node.reduce else None,
            None
            if node.decoy is None
            else Words("a double with AC {n} takes it", "удар идёт в двойника с КД {n}", n=node.decoy),
        )
        return Joined(changes)

    def revive(self, node: f.Revive) -> Phrase:
        return remark(
            Words("returns to life", "возвращение к жизни"),
            Words("all HP", "все хиты") if node.hp is None else Words("HP: {n}", "хиты: {n}", n=node.hp),
            Words("dead for {it} at most", "после смерти не больше {it}", it=duration(node.dead_for))
            if node.dead_for
            else None,
            Words("the body is restored", "тело восстанавливается") if node.restores_body else None,
            Words("needs no body", "тело не нужно") if node.makes_body else None,
        )

    def become(self, node: f.Become) -> Phrase:
        kept = (
            Words("keeps its mind", "разум сохраняется") if node.keeps_mind else None,
            Words("can cast", "можно творить заклинания") if node.casts else None,
            Words("keeps its HP", "хиты сохраняются") if node.keeps_hp else None,
            Words("only its looks change", "меняется лишь внешность") if node.only_looks else None,
        )
        return remark(self.effect(node.effect, Words("another form", "другой облик")), forms_of(node.forms), *kept)

    def summon(self, node: f.Summon) -> Phrase:
        counts = (
            Words("×{n} up to challenge {it}", "×{n} опасности до {it}", n=n, it=it) for it, n in node.counts.items()
        )
        more = Words("+{n} a slot level", "+{n} за круг ячейки", n=node.more) if node.more else None
        return remark(
            self.effect(node.effect, Words("summons", "призыв")),
            forms_of(node.forms),
            Joined(("×", dice_text(node.count)), "") if node.count else None,
            *counts,
            Words("several times as many with a higher slot", "в разы больше с ячейкой выше")
            if node.multiplies
            else more,
        )

    def note(self, node: f.Note) -> Phrase:
        if self._is_quote(node):
            return Words("the GM applies the rest of the text", "остальное по тексту решает мастер")
        return Phrase("up to the GM: {text}", text=Bilingual(node.text, node.text_ru))

    # What stands.

    def sway(self, rule: f.Sway) -> Phrase:
        told = _labelled(listed(w.QUANTITIES, rule.rolls), word(w.SWAYS, rule.way))
        more = _upcast(Dice((), rule.more)) if rule.more else None
        return remark(Joined((told, _once(rule.once), _most(rule.most))), more)

    def add(self, rule: f.Add) -> Phrase:
        used = Words("the ability's modifier", "модификатор характеристики")
        ability = rule.ability and (used if rule.ability == "used" else terms.ABILITIES[rule.ability])
        if rule.way == "add":
            amount = Joined(
                (_signed(rule.amount) if rule.amount else None, ability and Joined(("+", ability), "")), " "
            )
        else:
            number = Joined((dice_text(rule.amount) if rule.amount else None, ability), " + ")
            amount = Joined((word(w.WAYS_TO_ADD, rule.way), number if rule.amount or ability else None), " ")
        told = _labelled(listed(w.QUANTITIES, rule.to), remark(typed(amount, rule.type), _upcast(rule.more)))
        return Joined((told, _once(rule.once)))

    def defend(self, rule: f.Defend) -> Phrase:
        way = word(w.DEFENCES, rule.way)
        if rule.types or rule.conditions:
            return _labelled(way, listed(w.TAGS, (*rule.types, *rule.conditions)))
        return way if rule.way in ("evades", "unaffected") else _labelled(way, Words("all damage", "любой урон"))

    def forbid(self, rule: f.Forbid) -> Phrase:
        return listed(w.FORBIDDEN, rule.what)

    def allow(self, rule: f.Allow) -> Phrase:
        what = listed(terms.BASIC_ACTIONS, rule.basic, " / ") if rule.basic else Words("any action", "любое действие")
        told = _labelled(w.TAGS["second_action"] if rule.second else w.TAGS["bonus_action"], what)
        return remark(told, self._price(rule.price) if rule.price else None)

    def reroll(self, rule: f.Reroll) -> Phrase:
        ways = (
            Words("a die of {n} or less is rerolled", "кость до {n} перебрасывается", n=rule.up_to),
            Words("a d20 counts as at least {n}", "на к20 не меньше {n}", n=rule.least),
        )
        told = Joined(way for way, number in zip(ways, (rule.up_to, rule.least), strict=True) if number)
        price = self._price(rule.price) if rule.price else None
        return remark(Joined((_labelled(listed(w.QUANTITIES, rule.rolls), told), _most(rule.most))), price)

    def imbue(self, rule: f.Imbue) -> Phrase:
        return Words("my actions count as: {it}", "у моих действий есть свойство: {it}", it=listed(w.TAGS, rule.tags))

    def see(self, rule: f.See) -> Phrase:
        sight = Words("darkvision", "тёмное зрение") if rule.dark else Words("I see the invisible", "вижу невидимое")
        senses = (
            Words("blindsight", "слепое зрение") if rule.blind else sight,
            Words("through illusions", "сквозь иллюзии") if rule.truly else None,
        )
        return Joined((*senses, Phrase("{number} ft", number=rule.feet)))

    def on(self, rule: f.On) -> Phrase:
        head = remark(word(w.THEIR_MOMENTS if rule.aura else w.MOMENTS, rule.moment), self._terms(rule))
        if rule.price is not None:
            price = self._price(rule.price)
            may = (
                Words("I may spend {it}", "можно потратить ({it})", it=price) if price else Words("I may", "по желанию")
            )
            head = Joined((head, may))
        return _labelled(head, self.tell(rule.do))

    def _price(self, price: f.Price) -> Phrase | None:
        slot = (
            Words("a slot", "ячейка")
            if price.slot == 1
            else Words("a slot of level {n}+", "ячейка от {n}-го круга", n=price.slot)
        )
        parts = (
            w.COSTS.get(price.cost),
            slot if price.slot and not price.slotless else None,
            Words("a use more for each higher level", "ещё применение за каждый круг выше") if price.slotless else None,
            Joined((self.name(price.of), f"×{price.uses}"), " ") if price.of else None,
        )
        by_level = Words("for each level of the spell", "за каждый круг заклинания") if price.by_level else None
        return Joined((Joined(parts, " + "), by_level), " ") if any(parts) else by_level


WORDINGS: dict[type[f.Node], Callable[[Teller, Any], Phrase]] = {
    f.Hurt: Teller.hurt, f.Heal: Teller.heal, f.Save: Teller.save, f.Contest: Teller.contest, f.Apply: Teller.apply,
    f.Check: Teller.check,
    f.Remove: Teller.remove, f.Sap: Teller.sap, f.Injure: Teller.injure, f.Fate: Teller.fate, f.Push: Teller.push,
    f.Use: Teller.use, f.Restore: Teller.restore, f.If: Teller.branch, f.Chance: Teller.chance, f.Pool: Teller.pool,
    f.Dispel: Teller.dispel, f.Prevent: Teller.prevent, f.Adjust: Teller.adjust, f.Note: Teller.note,
    f.Revive: Teller.revive, f.Become: Teller.become, f.Summon: Teller.summon,
    f.Sway: Teller.sway, f.Add: Teller.add, f.Defend: Teller.defend, f.Forbid: Teller.forbid, f.Allow: Teller.allow,
    f.Reroll: Teller.reroll, f.Imbue: Teller.imbue, f.See: Teller.see, f.On: Teller.on,
}  # fmt: skip

_OTHERWISE = Words("otherwise", "иначе")
_LONGER = Words("longer with a higher slot", "дольше с ячейкой выше")


def _without_its_ends(effect: f.Effect) -> f.Effect:
    """If it only waits for its bearer's next turn, as a Command does, and then ends itself."""
    match effect.rules:
        case (f.On(moment="turn_start", when=None, do=(*deeds, last)) as rule,) if deeds and last == f.Remove():
            if effect == f.Effect(until="turn_end", rules=(rule,)):
                return f.Effect(rules=(replace(rule, do=tuple(deeds)),))
    return effect


def own_rules(effect: f.Effect) -> list[f.Rule]:
    """Its condition's rules are the rule book's, and go without saying."""
    rules = {id(held.rule): held.rule for found in effect.index.values() for held in found if not held.reason}
    return list(rules.values())


def typed(amount: Phrase, kind: DamageType | None) -> Phrase:
    return Joined((amount, kind and terms.DAMAGE_TYPES[kind]), " ")


def _labelled(label: Phrase, told: Phrase) -> Phrase:
    return Joined((label, told), ": ")


def _in_aura(aura: f.Aura, told: Phrase) -> Phrase:
    whom = word(w.IN_AURAS, aura.whom)
    told = remark(told, Words("also on walking in", "также при входе") if aura.entering else None)
    return Words(
        "for {whom} within {n} ft [{it}]", "для {whom} в пределах {n} фт [{it}]", whom=whom, n=aura.feet, it=told
    )


def _amount(node: f.Hurt | f.Heal) -> Phrase:
    if node.share is None:
        return dice_text(node.dice or Dice())
    only = node.share_of if isinstance(node, f.Heal) else None
    return remark(word(w.SHARES, node.share), only and terms.DAMAGE_TYPES[only])


def _with_bonus(check: Phrase, bonus: int | None) -> Phrase:
    return Joined((check, None if bonus is None else signed(bonus)), " ")


def _number(number: int | None) -> str | None:
    return None if number is None else str(number)


def _signed(dice: Dice) -> Phrase:
    return Joined(("" if str(dice).startswith("-") else "+", dice_text(dice)), "")


def _most(most: int | None) -> Phrase | None:
    return None if most is None else Words("{n} at the most", "не больше {n}", n=most)


def _once(once: bool) -> Phrase | None:
    return Words("once", "один раз") if once else None


def _upcast(more: Dice | None, most: int | None = None) -> Phrase | None:
    if more is None:
        return None
    step = Words("{n} a slot level", "{n} за круг ячейки", n=_signed(more))
    return Joined((step, None if most is None else Words("up to ×{n}", "до ×{n}", n=most)))
