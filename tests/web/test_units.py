"""The page's modules that touch no DOM have tests of their own, under Node."""

import subprocess
from pathlib import Path

import pytest

from tests import needs


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("unit/*.test.mjs")), ids=lambda path: path.name
)
def test_under_node(path):
    finished = subprocess.run(
        [needs.program("node"), "--test", path], capture_output=True, text=True, check=False
    )
    assert finished.returncode == 0, finished.stdout + finished.stderr
