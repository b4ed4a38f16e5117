"""The SRD's twelve classes, each with its one subclass: a file for each."""

from hitcells.content.classes.barbarian import BARBARIAN
from hitcells.content.classes.bard import BARD
from hitcells.content.classes.cleric import CLERIC
from hitcells.content.classes.druid import DRUID
from hitcells.content.classes.fighter import FIGHTER
from hitcells.content.classes.monk import MONK
from hitcells.content.classes.paladin import PALADIN
from hitcells.content.classes.ranger import RANGER
from hitcells.content.classes.rogue import ROGUE
from hitcells.content.classes.sorcerer import SORCERER
from hitcells.content.classes.warlock import WARLOCK
from hitcells.content.classes.wizard import WIZARD

_ALL = (BARBARIAN, BARD, CLERIC, DRUID, FIGHTER, MONK, PALADIN, RANGER, ROGUE, SORCERER, WARLOCK, WIZARD)
CLASSES = {each.name.lower(): each for each in _ALL}
