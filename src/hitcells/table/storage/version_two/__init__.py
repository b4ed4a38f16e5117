"""From format version 1 to 2, in which traits and spells are made of nodes."""

from hitcells.table.storage.version_two.campaign import upgrade_campaign
from hitcells.table.storage.version_two.sheets import up_to_date

__all__ = ["up_to_date", "upgrade_campaign"]
