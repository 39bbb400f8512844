import shutil
import subprocess
import sys

import pytest

from tests.publish.staff import SMALL, Staff


@pytest.fixture(scope="session")
def small_shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    (folder / "printables.toml").write_text(SMALL)
    subprocess.run([sys.executable, "-m", "printables", "build", "--all"], cwd=folder, check=True)
    return folder


@pytest.fixture
def output(here, small_shop):
    """The cards in English and German, published from this folder."""
    shutil.copytree(small_shop, here, dirs_exist_ok=True)
    return here / "output"


@pytest.fixture
def staff(here):
    return Staff()
