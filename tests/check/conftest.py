import json

import pytest
from click.testing import CliRunner

from ix_audit.cli import main


@pytest.fixture
def check(tmp_path):
    """Run `ix-audit check` in this process on a model, or on the text of a file."""

    def run(model, *options, name="model.json"):
        path = tmp_path / name
        path.write_text(model if isinstance(model, str) else json.dumps(model), encoding="utf-8")
        return CliRunner().invoke(main, ["check", str(path), *options], catch_exceptions=False)

    return run


@pytest.fixture
def report(check):
    def run(model, *options, **naming):
        result = check(model, "--json", *options, **naming)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return run
