"""Actions that consist in using another: "makes a tail attack", "uses its Dreadful Glare"."""

from collections.abc import Sequence

from msgspec.structs import replace

from hitcells.content.prose.attacks import Way
from hitcells.content.prose.draft import ANYONE, Draft, merged, terms
from hitcells.content.prose.names import mentioned
from hitcells.content.prose.passage import bare_name
from hitcells.content.prose.saves import read_sentences
from hitcells.content.prose.sequels import immunity_to
from hitcells.content.prose.targets import read_limits
from hitcells.content.prose.wording import Clause, Sentence, find
from hitcells.engine.model.played import effects_in
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import Who


def read_borrowed(draft: Draft, sentences: Sequence[Sentence]) -> list[Way]:
    """If it offers several actions, each is a way of taking it."""
    use = find(r"^the [\w' -]{1,40}? (?:makes|uses) (.+)", sentences[0].text) if sentences else None
    if not use:
        return []
    named, _, target = use[1].partition(" against ")
    keys = mentioned(named, draft.others)
    ways = []
    for key in keys:
        action = borrowed(key, draft.others[key])
        if target or sentences[1:]:
            action = _with_more(draft.copy(), action, target, sentences)
        ways.append(Way((bare_name(draft.others[key].name),) if len(keys) > 1 else (), action))
    return ways


def borrowed(key: str, action: Action) -> Action:
    """It spends the uses of the other, and one who is immune to that is immune to it."""
    shares = key if action.uses is not None or action.recharge else action.shares
    if any(effect.key == immunity_to(key) for effect in effects_in(action.otherwise)):
        me, other = (action.when.me, action.when.other) if action.when else (None, None)
        action = replace(action, when=terms(me or ANYONE, merged(other or ANYONE, Who(not_mine=(immunity_to(key),)))))
    return replace(action, uses=None, per="long", recharge=None, shares=shares)


def _with_more(draft: Draft, action: Action, target: str, sentences: Sequence[Sentence]) -> Action:
    """What "If the attack hits" brings takes the place of the attack's own riders, as swallowing does of a grapple."""
    first, *following = sentences
    limits = Clause(target)
    draft.other = read_limits(limits)
    if not limits.understood:
        draft.leave(first)
    if following and action.to_hit is not None and (hit := find(r"^if the attack hits, (.+)", following[0].text)):
        draft.action = replace(action, do=(), rules=())
        read_sentences(draft, [following[0]._replace(text=hit[1]), *following[1:]])
        if draft.outcomes:
            return draft.finished()
    else:
        for sentence in following:
            draft.leave(sentence)
    when = terms(other=draft.other) or action.when
    return replace(action, when=when, do=action.do + draft.after, manual=action.manual or draft.manual)
