"""Ready content from the SRD 5.1."""

from hitcells.content.lending import SrdBestiary
from hitcells.engine.model.bestiary import lend

lend(SrdBestiary())
