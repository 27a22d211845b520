"""The examples in the manual run as shown, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.appendix import PAGE, appendix
from tests.kit.stand_in import stand_in

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def blocks(page):
    return BLOCK.findall(page.read_text("utf-8"))


def has_examples(page):
    return any(kind in ("python", "console") and not title for kind, title, _ in blocks(page))


def run_console(text, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for exchange in re.split(r"^\$ ", text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, *shown = exchange.splitlines()
        done = subprocess.run(
            ["bash", "-c", command],
            cwd=folder,
            env=os.environ | {"PATH": path, "COLUMNS": "100"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        output = " ".join((done.stdout + done.stderr).split())
        for piece in (piece for line in shown for piece in line.split("...")):
            assert " ".join(piece.split()) in output, command


@pytest.mark.skipif(not shutil.which("bash"), reason="the console examples need bash")
@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    if any(title.startswith("harness/") for _, title, _ in blocks(page)):
        for part in ("harness", "predictions"):
            shutil.copytree(ROOT / part, tmp_path / part)
        shutil.copy(ROOT / "ix-pin.toml", tmp_path)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path / "harness"))
    if any(title.startswith("IX/") for _, title, _ in blocks(page)):
        stand_in(tmp_path / "IX")
    namespace = {}
    for kind, title, text in blocks(page):
        if title:
            (tmp_path / title).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title).write_text(text, "utf-8")
        elif kind == "python":
            exec(compile(text, page.name, "exec"), namespace)
        elif kind == "console":
            run_console(text, tmp_path)


def test_links_lead_somewhere():
    broken = [
        f"{page.name}: {target}"
        for page in [*PAGES, *(ROOT / "reports").rglob("*.md")]
        for target in re.findall(
            r"\]\(([^)#:]+)(?:#[^)]*)?\)", BLOCK.sub("", page.read_text("utf-8"))
        )
        if not (page.parent / target).exists()
    ]
    assert broken == []


def test_the_appendix_is_current():
    assert PAGE.read_text("utf-8") == appendix(), "run python -m tests.appendix"
