"""Models as pandas, numpy, scipy, networkx, R, MATLAB, Excel and git write them."""

import contextlib
import json
import os
import threading

import networkx as nx
import numpy as np
import openpyxl
import pandas as pd
import pytest
import scipy.io
from scipy import sparse

from ix_audit.check.inputs.models import ReadOptions
from ix_audit.check.inputs.reading import read_model
from ix_audit.errors import InputError, LimitError
from ix_audit.files import read_text
from tests.inputs.samples import NAMES, dense, read

MATRIX = np.array([[0.5, 0.25, 0.25], [0.2, 0.8, 0], [0.1, 0.3, 0.6]])
FRAME = pd.DataFrame(MATRIX, NAMES, NAMES)
EDGES = FRAME.stack().rename_axis(["from", "to"]).reset_index(name="p").query("p > 0")
GRAPH = nx.from_pandas_adjacency(FRAME, nx.DiGraph)
TRIPLES = "".join(f"{i} {j} {p}\n" for (i, j), p in np.ndenumerate(MATRIX) if p)
SCORES = [0.9, 0.75, 0.8, 0.5, 0.62]
DATES = pd.to_datetime(["2023-11-25", "2023-12-05", "2024-01-14", "2024-02-03", "2024-03-15"])
HISTORY = pd.DataFrame({"date": DATES, "quality": SCORES})
NEWEST_FIRST = HISTORY[::-1]
DATED = HISTORY.to_csv(index=False)
ORIENTATIONS = ("split", "records", "index")

CHAINS = {
    **{f"{how}.json": FRAME.to_json(orient=how) for how in ORIENTATIONS},
    **{f"edges-{how}.json": EDGES.to_json(orient=how) for how in (*ORIENTATIONS, "columns")},
    "printed.txt": FRAME.to_string(),
    "offset.xlsx": lambda path: FRAME.to_excel(path, startrow=3, startcol=2),
    "edges.xlsx": EDGES.to_excel,
    "edges.jsonl": EDGES.to_json(orient="records", lines=True),
    "dense.mtx": lambda path: scipy.io.mmwrite(path, MATRIX),
    "sparse.mtx": lambda path: scipy.io.mmwrite(path, sparse.csr_array(MATRIX)),
    "weighted.edgelist": lambda path: nx.write_weighted_edgelist(GRAPH, path),
    "node-link.json": json.dumps(nx.node_link_data(GRAPH, edges="links")),
    "triples.json": json.dumps(EDGES.to_numpy().tolist()),
    "numbered-triples.json": json.dumps([[*at, p] for at, p in np.ndenumerate(MATRIX) if p]),
    "prism.tra": "3 8\n" + TRIPLES,
    "edges-backwards.csv": EDGES[["p", "to", "from"]].to_csv(index=False),
    "edges-in-german.csv": EDGES.to_csv(header=["von", "nach", "w"], sep=";", decimal=","),
    "edges-with-total.csv": EDGES.to_csv(index=False) + "Total,,3\n",
    "matlab.txt": "P =\n\n   0.5000   0.2500   0.2500\n   0.2   0.8   0\n   0.1   0.3   0.6\n",
    "r-print.txt": "     [,1] [,2] [,3]\n[1,]  0.5 0.25 0.25\n[2,] .2 .8 0\n[3,] .1 .3 .6\n",
    "markdown.md": "||sun|cloud|rain\n|-|---|-|-\n|sun|.5|.25|.25\n|cloud|.2|.8|0\n|rain|.1|.3|.6",
    "merged.csv": ",,To,,\n,,a,b,c\nFrom,a,.5,.25,.25\n,b,.2,.8,0\n,c,.1,.3,.6\n",
    "with-counts.csv": FRAME.assign(n=[10, 20, 30]).to_csv(),
    "average.csv": FRAME.to_csv() + "Average,.27,.45,.28\n",
    "decimals-as-names.csv": ",.1,.5,.9\n.1,.5,.25,.25\n.5,.2,.8,0\n.9,.1,.3,.6",
    "title-like-a-label.csv": "Table 1,,,\n"
    + FRAME.rename(index="{} 1".format).to_csv(header=False),
}
HISTORIES = {
    **{
        f"{how}.json": NEWEST_FIRST.to_json(orient=how, date_format="iso")
        for how in (*ORIENTATIONS, "columns")
    },
    "series.json": NEWEST_FIRST.set_index("date").quality.to_json(date_format="iso"),
    "lines.jsonl": NEWEST_FIRST.to_json(orient="records", lines=True, date_format="iso"),
    "workbook.xlsx": NEWEST_FIRST.to_excel,
    "summaries.csv": DATED + "\nMean score,.7\nTOTAL (5 runs),3.57\nMade 2024-05-01,\n",
    "five-run-average.csv": HISTORY.quality.to_csv() + "5-run average,.714\nMin,.5\n",
    "names-like-summaries.csv": HISTORY.assign(date=["min", "max", "io", "all", "net"]).to_csv(
        index=False, header=["module", "quality"]
    ),
    "two-counters.csv": "run,build,value\n"
    + "".join(f"{n},{n},{s}\n" for n, s in enumerate(SCORES)),
    "title.csv": "Nightly results\n\ncoverage\n" + "\n".join(map(str, SCORES)),
}


def saved(tmp_path, name, content, **options):
    path = tmp_path / name
    if isinstance(content, str):
        path.write_text(content, encoding="utf-8")
    else:
        content(path)
    return read_model(path, ReadOptions(**options))


def floats(model):
    return np.array(dense(model.transition, len(model.states)), float).tolist()


@pytest.mark.parametrize("name", CHAINS)
def test_an_exported_chain(tmp_path, name):
    assert floats(saved(tmp_path, name, CHAINS[name])[0]) == MATRIX.tolist()


@pytest.mark.parametrize("name", HISTORIES)
def test_an_exported_history(tmp_path, name):
    assert saved(tmp_path, name, HISTORIES[name])[0].scores == SCORES


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    "style",
    [
        *("%d/%m/%y", "%m/%d/%Y 1:05 PM", "%d.%m.%Y", "%d-%b-%y", "%b %d, %Y", "%b-%y", "%Y%m%d"),
        *(
            "%y-%m-%d",
            "%Y-%m",
            "%G-W%V",
            "%b %y",
            "%m/%y",
            "%Y-%m-%d 10:00:00 +0100",
            "%a %b %d 10:00:00 CET %Y",
        ),
    ],
)
def test_dates_give_the_order_and_the_output_says_which(style, step):
    text = HISTORY.assign(date=DATES.strftime(style))[::step].to_csv(index=False)
    model, remarks = read("h.csv", text)
    assert model.scores == SCORES
    assert f"from the {'top' if step == 1 else 'bottom'}" in " ".join(remarks.notes)


ENDS = [[0, 0.5, 0.5], [0, 1, 0], [0, 0, 1]]
ADVICE = [
    ("csv", "from,to,p\na,b,.5\na,c,.5", "--absorbing", {"absorbing": True}, ENDS),
    ("json", '{"a": {"b": 0.5, "c": 0.5}}', "--absorbing", {"absorbing": True}, ENDS),
    ("json", '[{"1": 0.5, "2": 0.5}, {}, {}]', "--absorbing", {"absorbing": True}, ENDS),
    ("csv", ",a,b,c\na,0,.5,.5\nb,,,\nc,0,0,0", "--absorbing", {"absorbing": True}, ENDS),
    (
        "csv",
        ",a,b\na,0,0\nb,.5,1\nc,.5,0",
        "--transpose",
        {"transpose": True, "absorbing": True},
        ENDS,
    ),
    ("csv", ",a,poor,average\na,0,.5,.5", "--absorbing", {"absorbing": True}, ENDS),
    ("csv", ",U,D\nup,0,1\ndown,1,0", "--by-position", {"by_position": True}, [[0, 1], [1, 0]]),
    (
        "csv",
        "0,1,3\n1,0,2\n1,1,2",
        "--as",
        {"kind": "edges", "normalize": True},
        [[0, 1], [0.5] * 2],
    ),
    (
        "csv",
        "Row Labels,a,b,Grand Total\na,,4,4\nb,3,3,6\nGrand Total,3,7,10",
        "--normalize",
        {"normalize": True},
        [[0, 1], [0.5, 0.5]],
    ),
    ("json", FRAME.to_json(), "--transpose", {"transpose": True}, MATRIX.tolist()),
]


@pytest.mark.parametrize(("suffix", "text", "advice", "options", "matrix"), ADVICE)
def test_the_option_advised_leads_to_the_model(suffix, text, advice, options, matrix):
    with pytest.raises(InputError, match=advice):
        read(suffix, text)
    assert floats(read(suffix, text, ReadOptions(**options))[0]) == matrix


@pytest.mark.parametrize(
    "text",
    [
        ".5,.25,.25\n.2,.08,0\n.1,.3,.6",
        FRAME.drop(columns="cloud").to_csv(),
        ",rain,sun,cloud\nsun,.25,.5,.25\nclowd,0,.2,.8\nrain,.6,.1,.3\n",
        "a,b,half\na,a,1\nb,a,1\nc,a,1",
    ],
)
def test_no_option_is_advised_for_a_slip(text):
    with pytest.raises(InputError) as refusal:
        read("csv", text)
    assert "--" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("date,quality\n01/03/2024,.5\n02/02/2024,.6\n03/01/2024,.7", "--order"),
        ("when,quality\n2 days ago,.5\n3 weeks ago,.6\n4 months ago,.7", "--order"),
        ("version,quality\nv1.10,.5\nv1.9,.6\nv1.8,.7", "--order"),
        ("month,quality\nJan,.5\nDec,.6", "--order"),
        ("quality\n50\n90\n10\n70\n220", "--as history"),
        ("date,quality\n1 Okt 2024,.5\n2 Mai 2024,.6\n3 Mär 2024,.7", "--order"),
        ("team,quality\na,50\nb,90\nc,10\nd,70\nGesamt,220", "--as history"),
        ("date,quality\n2024-01-01,.5\n2042-01-02,.6\n2024-01-03,.7", "out of order.*--order"),
        ("jour,valeur\n15 mars 2024,.5\n3 février 2024,.6\n14 janvier 2024,.7", "--order"),
        ("period,quality\nQ2-24,.5\nQ1-24,.6\nQ4-23,.7", "--order"),
        ("when,quality\ntoday,.5\nyesterday,.6\nlast week,.7", "--order"),
        ("author,pr,quality\nme,50,.5\nme,49,.6\nme,41,.7", "--order"),
        (",created,quality\n0,1704067200,.5\n1,1704060000,.6\n2,1704050000,.7", "--order"),
        ("#,build,quality\n1,104,.5\n2,103,.6\n3,101,.7", "--order"),
        ("index,created,quality\n0,1704067200,.5\n1,1704060000,.6\n2,1704050000,.7", "--order"),
        ("a,failed\nb,.9\nc,.8", "'failed'.*--column"),
        (DATED + "Summe,3.57\n", "--skip-lines 7"),
        (DATED + ",3.57\n", "--skip-lines 7"),
        ("0,1,1\n1,0,1\n1,1,0", "--as edges or --as matrix"),
        ("0 1\n1 2\n2 0\n3 1", "--as edges or --as history"),
        ("0,1\n1,2\n2,0\n0,2", "--decimal"),
    ],
)
def test_two_readings_are_refused_with_the_option(text, option):
    with pytest.raises(InputError, match=option):
        read("csv", text)


def test_a_mapping_that_is_a_chain_both_ways_says_which_was_taken():
    turn = pd.DataFrame([[0, 1, 0], [0, 0, 1], [1, 0, 0]], NAMES, NAMES)
    assert "outer key was read as a row" in read("json", turn.to_json())[1].notes[0]


def test_every_column_and_line_that_is_not_used_is_named():
    text = "# nightly\nReport,,,\ndate,who,quality,lines\n2024-01-01,a,.5,7\n2024-01-02,b,.6,9\n"
    notes = " ".join(read("csv", text + "Total,,1.1,16\n")[1].notes)
    for fact in ("Line 1: skipped", "Line 2: skipped", "summary: line 6", "skipped: who, lines"):
        assert fact in notes


def test_the_sheets_of_a_workbook(tmp_path):
    def write(path):
        with pd.ExcelWriter(path) as book:
            FRAME.to_excel(book, sheet_name="chain")
            HISTORY.to_excel(book, sheet_name="scores")

    with pytest.raises(InputError, match="--sheet with one of chain, scores"):
        saved(tmp_path, "a.xlsx", write)
    model, remarks = saved(tmp_path, "a.xlsx", write, sheet="scores")
    assert model.scores == SCORES
    assert "Skipped: chain" in remarks.notes[0]


def test_a_formula_without_a_value_is_not_read_as_zero(tmp_path):
    book = openpyxl.Workbook()
    for row in ([1, "=1-A1"], [0.5, 0.5]):
        book.active.append(row)
    with pytest.raises(InputError, match=r"line 1.*formula"):
        saved(tmp_path, "a.xlsx", book.save)


def test_an_encoding_is_never_guessed(tmp_path):
    def write(path):
        path.write_text(",été\nété,1", encoding="cp1252")

    with pytest.raises(InputError, match="--encoding"):
        saved(tmp_path, "a.csv", write)
    assert saved(tmp_path, "a.csv", write, encoding="cp1252")[0].states == ["été"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_an_endless_file_is_refused_at_the_limit(tmp_path):
    def feed():
        with contextlib.suppress(BrokenPipeError), pipe.open("wb", buffering=0) as end:
            while True:
                end.write(b"0.5\n" * 1024)

    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=feed, daemon=True).start()
    with pytest.raises(LimitError, match="limit of 2 MiB"):
        read_text(pipe, 2 * 2**20)
