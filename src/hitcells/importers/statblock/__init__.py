"""Stat blocks pasted as Markdown or plain text, in Russian or English, in the layout of 2014 or 2024."""

from hitcells.importers import monsters
from hitcells.importers.result import Imported
from hitcells.importers.statblock.body import read_body
from hitcells.importers.statblock.header import read_header
from hitcells.importers.statblock.lines import Block, find_blocks
from hitcells.importers.statblock.pictures import put_back

__all__ = ["Block", "find_blocks", "read_block"]


def read_block(block: Block) -> Imported:
    monster = monsters.new_monster(block.name)
    monster.unread += block.before
    body = read_body(monster, read_header(monster, block))
    monster.merge({"actions": monsters.read_actions(body.actions)})
    monsters.read_traits(monster, body.traits, body.actions)
    put_back(monster.sheet, block.written)
    return monster
