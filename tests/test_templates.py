"""No formatter runs on the templates, style sheets and scripts, so this keeps their lines short."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LONGEST_LINE = 120  # characters


@pytest.mark.parametrize(
    "pattern",
    [
        "web/referee_web/templates/**/*.html",
        "web/referee_web/static/*.css",
        "web/referee_web/static/*.js",
        "referee/review/assets/*",
    ],
)
def test_no_line_is_too_long(pattern):
    """A long translated sentence can be split, as Jinja and Babel both join adjacent strings."""
    paths = sorted(ROOT.glob(pattern))
    assert paths
    too_long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in paths
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if len(line) > LONGEST_LINE
    ]
    assert too_long == []
