"""GitHub obeys our annotations, whole, and nothing that a user wrote."""

import json
import re

import pytest
from click.testing import CliRunner

from ix_audit.cli import main
from ix_audit.report.changes import Annotation, workflow_commands
from ix_audit.text import without_workflow_commands


def commands_in(output):
    """The lines that GitHub's runner would look at."""
    lines = re.split(r"[\r\n]", output)
    return [line for line in lines if line.lstrip().startswith("::") or "##[" in line]


@pytest.mark.parametrize("before", ["", "  ", "\t\u00a0", "a\n", "a\r", "a\r\n ", "\n\n"])
@pytest.mark.parametrize("command", ["::error::x", "::Add-Mask::x", "a ###[error]x ##[group]"])
def test_a_command_is_made_text(before, command):
    safe = without_workflow_commands(before + command)
    assert commands_in(safe) == []
    assert safe.replace("\\", "") == before + command


def test_other_text_is_left_alone():
    text = "ix_graph::markov::new\n#[test]\n## [a link](x)\n  ::1"
    assert without_workflow_commands(text) == text


def test_labels_are_text_in_the_log_and_unchanged_in_json(tmp_path):
    labels = ["::error::a", "##[error]b"]
    model = tmp_path / "chain.json"
    model.write_text(json.dumps({"states": labels, "transition": [[0.5, 0.5], [0.2, 0.8]]}))
    text = CliRunner().invoke(main, ["check", str(model)]).stdout
    assert ("::error::a" in text, commands_in(text)) == (True, [])
    data = CliRunner().invoke(main, ["check", str(model), "--json"]).stdout
    assert all(json.dumps(label) in json.dumps(json.loads(data)) for label in labels)


def test_a_refusal_is_text_too():
    message = CliRunner().invoke(main, ["check", "a\n::error::b ##[error]c.csv"]).stderr
    assert ("error]c" in message, commands_in(message)) == (True, [])


@pytest.mark.parametrize("message", ["é" * 9080, "\n" * 2000, "a" + "\n" * 2000, "ab" + "%" * 2000])
def test_a_long_annotation_is_cut_where_github_still_shows_it(message):
    [command] = map(
        bytes.decode, workflow_commands([Annotation("error", "t" * 5000, message, None)])
    )
    assert 4090 < len(command) <= 4096
    assert re.fullmatch(r"::error title=t{254}…::([^%]|%0A|%25)+…", command)
