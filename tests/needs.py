"""Outside tools and data. A test that lacks one skips, except in CI, which must have the tools."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LISTS = ROOT / "tests" / "guests" / "lists"


def missing(reason):
    if os.environ.get("PRINTABLES_REQUIRE_TOOLS"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(*names):
    for name in names:
        if found := shutil.which(name):
            return found
    return missing(f"{names[0]} is not installed")


def shared_file(*parts):
    path = ROOT.parent.joinpath("shared", *parts)
    if not path.exists():
        pytest.skip(f"../shared/{'/'.join(parts)} is absent")
    return path
