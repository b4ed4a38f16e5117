"""A short account of any tree of nodes. It is made from what the rules play, so it cannot drift from them.

The bearer speaks, as "I". Like the log, the Russian keeps to «что: как», so no word needs a case or a gender.
"""

from hitcells.text.nodes.homebrew import homebrew_account
from hitcells.text.nodes.sheets import account, brief

__all__ = ["account", "brief", "homebrew_account"]
