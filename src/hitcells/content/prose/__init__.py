"""Reads the prose of a stat block, English or Russian, in the wording of 2014 or 2024.

Every sentence is first brought to stock phrases (`wording`, `russian`), so one set of readers gives the nodes. Nothing
here raises, and nothing is dropped: every action keeps its prose in `text`, and is `manual` if a sentence is left over.
"""

from hitcells.content.prose.actions import as_fields, read_actions
from hitcells.content.prose.defences import read_defences
from hitcells.content.prose.headings import HEADINGS
from hitcells.content.prose.passage import Passage, action_id
from hitcells.content.prose.traits import read_traits

__all__ = ["HEADINGS", "Passage", "action_id", "as_fields", "read_actions", "read_defences", "read_traits"]
