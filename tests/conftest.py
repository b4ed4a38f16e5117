import pytest

from hitcells.table import history
from tests.luck import seeded_ports


@pytest.fixture(autouse=True)
def seeded_table(request, monkeypatch):
    monkeypatch.setattr(history, "table_port", seeded_ports(lambda: request.node.name))
