import subprocess
import sys

import pytest

CELLS = {
    "typo": "fnb.IslandRules(difficulty='nromal')",
    "own code": "int('x')",
    "own bot": "fnb.simulate(fnb.IslandRules(), games=1, bot=lambda game, rng: 1 / 0, jobs=1)",
}
SCRIPT = f"""
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config
shell = InteractiveShell.instance(config=Config(HistoryManager={{"enabled": False}}))
shell.run_cell("import forbidden_nb as fnb")
for cell in {list(CELLS.values())!r}:
    assert not shell.run_cell(cell).success
    print("=====")
"""


@pytest.fixture(scope="module")
def shown():
    result = subprocess.run([sys.executable, "-X", "utf8", "-c", SCRIPT], capture_output=True)
    assert result.returncode == 0, result.stderr
    return dict(zip(CELLS, result.stdout.decode("utf-8").split("====="), strict=False))


def test_a_typo_in_a_notebook_is_one_sentence(shown):
    (line,) = shown["typo"].strip().splitlines()
    assert "did you mean 'normal'" in line


@pytest.mark.parametrize("cell", ["own code", "own bot"])
def test_a_fault_in_a_students_own_code_keeps_its_traceback(shown, cell):
    assert "Traceback" in shown[cell]
