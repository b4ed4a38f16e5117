"""A character's weapons, features and gear."""

from hitcells.content.features import attacks_with
from hitcells.importers import classes
from hitcells.importers.foundry.actor import Actor, levels_of
from hitcells.importers.foundry.effects import body
from hitcells.importers.foundry.items import gear_of, names_of, read_items


def read_character_items(actor: Actor) -> None:
    levels = {classes.CLASS_WORDS.find(" ".join(names_of(item))) or "": levels_of(item) for item in actor.classes}
    feats = {
        item: next(filter(None, map(classes.known_feature, names_of(item))), None) for item in actor.of_type("feat")
    }
    features = [feature for feature in feats.values() if feature]
    if any(feature.startswith("extra_attack") for feature in features):
        features += [feature for feature in classes.features_of(levels) if feature.startswith("extra_attack")]
    # The first melee action is the opportunity attack, so what is in hand goes first.
    weapons = sorted(actor.of_type("weapon"), key=lambda item: not body(item)["equipped"].flag)
    own = [item for item, feature in feats.items() if not feature]
    read_items(actor, [*weapons, *own, *gear_of(actor)], attacks_with(features))
    classes.add_features(actor.creature, features, levels)
