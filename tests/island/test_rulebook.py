"""The Island's rule cases, from the TOML files beside this one."""

import pytest

from tests.conformance.cases import cases_of, check


@pytest.mark.parametrize("case", cases_of("island"), ids=lambda case: case["name"])
def test_rule(case):
    check(case)
