"""The options by which a user says what a file holds, and refusals that lead to them."""

import json
import re
import shlex

import pytest

CHAIN = {"states": ["a", "b"], "transition": [[0.75, 0.25], [1, 0]]}
HISTORY = {"quality_history": [7, 3, 2, 9]}
HMM = {
    "symbols": ["up", "down"],
    "initial": [0.5, 0.5],
    "transition": [[0.9, 0.1], [0.3, 0.7]],
    "emission": [[0.6, 0.4], [0.2, 0.8]],
}
PAIRS = "a,a\na,a\na,a\na,b\nb,a\n"
RUNS = [{"metrics": {"open": score, "closed": 1}} for score in (7, 3, 2, 9)]
NAMED = [
    ("m.csv", "w,x,y\n.75,a,a\n.25,b,a\n1,a,b", "--from y --to x --weight w", CHAIN),
    ("m.csv", "from,to\n" + PAIRS, "", CHAIN),
    ("m.csv", "state,next_state\n" + PAIRS, "", CHAIN),
    ("m.txt", "from to\n" + PAIRS.replace(",", " "), "", CHAIN),
    ("m.csv", PAIRS, "--as edges --header 0", CHAIN),
    ("m.csv", "state,next_state,source,p\na,a,poll,.75\na,b,poll,.25\nb,a,log,1", "", CHAIN),
    ("m.csv", "g,state,a,b\n1,a,0,1\n1,b,1,0\n2,a,.75,.25\n2,b,1,0", "--where g=2", CHAIN),
    ("m.csv", "1,2,3\n,a,b\na,.75,.25\nb,1,0\n9,9\n8", "--skip-lines 1,5-", CHAIN),
    ("m.json", json.dumps({"fits": [{}, CHAIN]}), "--key fits.1", CHAIN),
    ("h.json", json.dumps({"d": {"runs": RUNS}}), "--key d.runs --column metrics.open", HISTORY),
    ("h.csv", "run,t1,t2,t3,t4\na,1,5,2,4\nb,7,3,2,9", "--transpose --column b", HISTORY),
    ("h.csv", "1,5,2,4\n7,3,2,9", "--transpose --column 2", HISTORY),
    ("h.csv", "2024\n7\n3\n2\n9", "--header 1", HISTORY),
]
ADVISED = [
    ("year,from,to,n\n1,a,a,.75\n1,a,b,.25\n1,b,a,1\n2,a,a,1\n2,b,a,1", CHAIN),
    ("set,from,to,p\nin vivo,a,a,.75\nin vivo,a,b,.25\nin vivo,b,a,1\nx,a,a,1\nx,b,a,1", CHAIN),
    ("user,from,to\n1,a,a\n1,a,a\n2,a,a\n2,a,b\n2,b,a", CHAIN),
    ("Made by,us\nRows,4\n\nname,quality\nw,7\nx,3\ny,2\nz,9", HISTORY),
    ("name,quality\nw,7\nx,3\ny,2\nz,9\nBased on 4 runs", HISTORY),
]


def essence(found):
    return found["model"], found["exact"]


@pytest.mark.parametrize(("name", "text", "options", "clean"), NAMED)
def test_a_file_is_read_by_naming_its_parts(name, text, options, clean, report):
    assert essence(report(text, *options.split(), name=name)) == essence(report(clean))


@pytest.mark.parametrize(("text", "clean"), ADVISED)
def test_the_advice_can_be_pasted(text, clean, check, report):
    refusal = check(text, name="m.csv").stderr
    assert "How the file was read" in refusal
    advice = re.search(r"--count|--[a-z-]+ ('[^']*'|[\w=]+)", refusal)[0]
    assert essence(report(text, *shlex.split(advice), name="m.csv")) == essence(report(clean))


@pytest.mark.parametrize(
    "text", ["A:,\n.5,.5\n.2,.8\nB:,\n.1,.9\n.3,.7", "A\n.5 .5\n.2 .8\nB\n.1 .9\n.3 .7\npi\n.5 .5"]
)
def test_an_unknown_layout_is_called_that_and_the_layouts_shown_are_read(text, check):
    lines = check(text, name="m.txt").stderr.splitlines()
    start = next(at for at, line in enumerate(lines) if "not one that we know" in line)
    edges = [lines[start + 1].index(title) for title in ("a matrix", "edges", "a hist", "an HMM")]
    for left, right in zip(edges, [*edges[1:], None], strict=True):
        example = "\n".join(line[left:right].strip() for line in lines[start + 2 : -1])
        assert check(example, name="m.csv").exit_code == 0


@pytest.mark.parametrize(
    "options",
    [
        "--from a",
        "--where a",
        "--where a=b",
        "--skip-lines 3-1",
        "--key x",
        "--count",
        "--header 1",
    ],
)
def test_an_option_that_cannot_apply_is_refused(options, check):
    assert check(CHAIN, *options.split()).exit_code == 2


@pytest.mark.parametrize(
    ("text", "options", "observations"),
    [
        ("up\ndown\ndown\n", "", [0, 1, 1]),
        ("up down down", "", [0, 1, 1]),
        ("0.000000000000000000e+00\n1.000000000000000000e+00\n", "", [0, 1]),
        ("day,move\nmon,up\ntue,down\n", "--column move", [0, 1]),
        ("id,move\n1,up\n2,down\n2,up\n", "--column move --where id=2", [1, 0]),
        ("up,down\ndown,down,up\n", "--sequences by-line", [[0, 1], [1, 1, 0]]),
        ("up,down\ndown,down,up\n", "--sequences joined", [0, 1, 1, 1, 0]),
        ('{"X": [[0], [1], [1]], "lengths": [1, 2]}', "", [[0], [1, 1]]),
    ],
)
def test_observations_come_from_a_second_file(text, options, observations, tmp_path, report):
    (path := tmp_path / "seen.txt").write_text(text, encoding="utf-8")
    found = report(HMM, "--observations", str(path), *options.split())
    assert essence(found) == essence(report(HMM | {"observations": observations}))


def test_lines_of_several_observations_need_the_user_to_say(tmp_path, check):
    (path := tmp_path / "seen.txt").write_text("up,down\ndown,up\n", encoding="utf-8")
    assert "--sequences by-line" in check(HMM, "--observations", str(path)).stderr
    assert "no `emission`" in check(CHAIN, "--observations", str(path)).stderr


def test_an_hmm_without_observations_has_its_parameters_and_hidden_chain_checked(check, report):
    found = report(HMM)
    assert (found["model"]["kind"], found["exact"]["stationary"]) == ("hmm", [["3/4", "1/4"]])
    assert (found["calls"][0]["op"], found["calls"][0]["verdict"]) == ("hmm.new", "agrees")
    assert "--observations" in check(HMM).stdout
    assert "sums to 0.9" in check(HMM | {"emission": [[0.5, 0.4], [0.2, 0.8]]}).stderr
    assert check(HMM, "--train", "1").exit_code == 2


@pytest.mark.parametrize("label", ["::error::x", "##[error]x"])
@pytest.mark.parametrize("options", [[], ["--json"], ["--start", "nowhere"]])
def test_a_label_is_no_workflow_command(label, options, check):
    result = check(CHAIN | {"states": [label, "b"]}, *options)
    assert "error" in result.output
    assert not re.search(r"^\s*::error|##\[error", result.output, re.MULTILINE)
    if options == ["--json"]:
        assert json.loads(result.stdout)["model"]["states"] == [label, "b"]
