"""From the written sheet to the played one. This is the only place that reads the flat fields."""

from hitcells.engine.model.lowering.effects import lower_effect
from hitcells.engine.model.lowering.sheets import lower_sheet

__all__ = ["lower_effect", "lower_sheet"]
