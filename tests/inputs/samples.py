"""One chain, one HMM and one history, as different people and programs save them."""

from fractions import Fraction

from ix_audit.check.inputs.reading import parse_model
from ix_audit.reference import exact

NAMES = ["sun", "cloud", "rain"]
NUMBERS = ["0", "1", "2"]
FROM_ONE = ["1", "2", "3"]
MATRIX = [["0.5", "0.25", "0.25"], ["0.2", "0.8", "0"], ["0.1", "0.3", "0.6"]]
BARE = "0.5,0.25,0.25\n0.2,0.8,0\n0.1,0.3,0.6\n"
LABELLED = ",sun,cloud,rain\nsun,0.5,0.25,0.25\ncloud,0.2,0.8,0\nrain,0.1,0.3,0.6\n"
ROWS = "[[0.5, 0.25, 0.25], [0.2, 0.8, 0], [0.1, 0.3, 0.6]]"
NAMED_ROWS = (
    '{"sun": {"rain": 0.25, "sun": 0.5, "cloud": 0.25}, "cloud": {"sun": 0.2, "cloud": 0.8},'
    ' "rain": {"sun": 0.1, "cloud": 0.3, "rain": 0.6}}'
)


def _beside(labels, header, table=BARE, delimiter=","):
    rows = [label + delimiter + row for label, row in zip(labels, table.splitlines(), strict=True)]
    return "\n".join([header, *rows]).lstrip("\n") + "\n"


_QUOTED = [f'"{name}"' for name in NAMES]
_QUOTED_NUMBERS = [f'"{name}"' for name in FROM_ONE]
_GERMAN = BARE.replace(",", ";").replace(".", ",")
_SPACED = BARE.replace(",", " ")

CHAINS = {
    "bare.csv": (BARE, NUMBERS),
    "labelled.csv": (LABELLED, NAMES),
    "corner.csv": ("from\\to" + LABELLED, NAMES),
    "corner-called-day.csv": ("day" + LABELLED, NAMES),
    "header-only.csv": ("sun,cloud,rain\n" + BARE, NAMES),
    "row-labels-only.csv": (_beside(NAMES, ""), NAMES),
    "tabs.tsv": (LABELLED.replace(",", "\t"), NAMES),
    "spaces-after-commas.csv": (LABELLED.replace(",", ", "), NAMES),
    "columns-reordered.csv": (
        ",rain,sun,cloud\nsun,0.25,0.5,0.25\ncloud,0,0.2,0.8\nrain,0.6,0.1,0.3\n",
        NAMES,
    ),
    "numbers-reordered.csv": (",1,0,2\n2,.3,.1,.6\n0,.25,.5,.25\n1,.8,.2,0\n", NUMBERS),
    "spellings.csv": ("1/2,25%,2.5e-1\n.2,+0.80,0.0\n1E-1,3 / 10,60 %\n", NUMBERS),
    "excel-title.csv": (
        "Weather 2024,,,\n,,,\n" + LABELLED + ',,,\n"Source: me, mostly",,,\n',
        NAMES,
    ),
    "excel-title-with-number.csv": ("Year,2024,,\n" + LABELLED, NAMES),
    "excel-title-above-bare.csv": ("Weather,,\n" + BARE, NUMBERS),
    "excel-offset.csv": ("".join(f",{line},,\n" for line in LABELLED.splitlines()), NAMES),
    "excel-blank-zero.csv": (LABELLED.replace("0.8,0", "0.8,"), NAMES),
    "excel-totals.csv": (
        ",sun,cloud,rain,Total\nsun,.5,.25,.25,1\ncloud,.2,.8,0,1\nrain,.1,.3,.6,1\n",
        NAMES,
    ),
    "remarks.csv": (
        "rain,cloud,sun,,why\n.25,.25,.5,sun,seen\n0,.8,.2,cloud,\n.6,.3,.1,rain,guessed\n",
        NAMES,
    ),
    "excel-german.csv": (_beside(NAMES, ";sun;cloud;rain", _GERMAN, ";"), NAMES),
    "excel-german-bare.csv": (_GERMAN, NUMBERS),
    "excel-hint.csv": ("sep=;\n" + _GERMAN, NUMBERS),
    "libreoffice-german.csv": ('"0,5","0,25","0,25"\n"0,2","0,8",0\n"0,1","0,3","0,6"\n', NUMBERS),
    "pandas.csv": (_beside(NUMBERS, ",0,1,2"), NUMBERS),
    "pandas-no-index.csv": ("0,1,2\n" + BARE, NUMBERS),
    "pandas-no-header.csv": (_beside(NUMBERS, ""), NUMBERS),
    "pandas-named-columns.csv": (_beside(NUMBERS, ",sun,cloud,rain"), NAMES),
    "pandas-named-index.csv": (_beside(NAMES, ",0,1,2"), NAMES),
    "pandas-codes.csv": ("10,20,30\n" + BARE, ["10", "20", "30"]),
    "pandas-index-label.csv": (_beside(NUMBERS, "state,0,1,2"), NUMBERS),
    "pandas-under-title.csv": ("Weather,2 years,,\n" + _beside(NUMBERS, ",0,1,2"), NUMBERS),
    "r-write-csv.csv": (_beside(_QUOTED_NUMBERS, '"","V1","V2","V3"'), FROM_ONE),
    "r-write-csv2.csv": (_beside(_QUOTED, ";".join(['""', *_QUOTED]), _GERMAN, ";"), NAMES),
    "r-write-table.txt": (_beside(_QUOTED, " ".join(_QUOTED), _SPACED, " "), NAMES),
    "r-write-table-unnamed.txt": (
        _beside(_QUOTED_NUMBERS, '"V1" "V2" "V3"', _SPACED, " "),
        FROM_ONE,
    ),
    "r-write-table-numbers.txt": (_beside(_QUOTED_NUMBERS, '"1" "2" "3"', _SPACED, " "), FROM_ONE),
    "r-make-names.csv": (
        _beside(["very good", "2nd", "bad"], '"","very.good","X2nd","bad"'),
        ["very good", "2nd", "bad"],
    ),
    "numpy-savetxt.txt": ("# 3 states\n" + _SPACED.replace("0.5", "5.000000e-01"), NUMBERS),
    "aligned.txt": (
        "      sun  cloud rain\nsun   .5  .25  .25\ncloud .2 .8 0\nrain .1 .3 .6",
        NAMES,
    ),
    "edges.csv": (
        "from,to,probability\nsun,sun,.5\nsun,cloud,.25\nsun,rain,.25\ncloud,sun,.2\n"
        "cloud,cloud,.8\nrain,sun,.1\nrain,cloud,.3\nrain,rain,.6\n",
        NAMES,
    ),
    "bare.json": (ROWS, NUMBERS),
    "model.json": (f'{{"transition": {ROWS}}}', NUMBERS),
    "tool.json": (f'{{"transition_matrix": {ROWS}, "steps": 50}}', NUMBERS),
    "request.json": (f'{{"params": {{"arguments": {{"transition_matrix": {ROWS}}}}}}}', NUMBERS),
    "states.json": (f'{{"states": ["sun", "cloud", "rain"], "transition": {ROWS}}}', NAMES),
    "named-rows.json": (f'{{"transition": {NAMED_ROWS}}}', NAMES),
    "bare-named-rows.json": (NAMED_ROWS, NAMES),
    "sparse.json": (
        '[{"2": "1/4", "0": 0.5, "1": 0.25}, {"1": 0.8, "0": 0.2}, [0.1, 0.3, 0.6]]',
        NUMBERS,
    ),
    "pandas-split.json": (
        f'{{"columns": ["sun", "cloud", "rain"], "index": [0, 1, 2], "data": {ROWS}}}',
        NAMES,
    ),
    "json-without-suffix": (ROWS, NUMBERS),
    "named.yaml": (
        "transition:\n  sun: [1/2, 25%, 25e-2]\n  cloud: [.2, .8, 0]\n  rain: [.1, .3, .6]\n",
        NAMES,
    ),
    "words-that-yaml-knows.yaml": (
        f"states: [no, true, 007]\ntransition: {ROWS}",
        ["no", "true", "007"],
    ),
}

HMM_CSV = """\
initial,dry,wet
,0.6,0.4

transition,dry,wet
dry,0.7,0.3
wet,0.4,0.6

emission,walk,shop,clean
dry,0.6,0.3,0.1
wet,0.1,0.4,0.5

observations,walk,clean,shop,clean
"""
_NUMERIC = (
    '"initial": [0.6, 0.4], "transition": [[0.7, 0.3], [0.4, 0.6]],'
    ' "emission": [[0.6, 0.3, 0.1], [0.1, 0.4, 0.5]]'
)
_DRY_WET, _ERRANDS = ["dry", "wet"], ["walk", "shop", "clean"]
HMMS = {
    "tool.json": (f'{{{_NUMERIC}, "observations": [0, 2, 1, 2]}}', ["0", "1"], NUMBERS),
    "hmmlearn.json": (
        f'{{{_NUMERIC}, "observations": [[0], [2], [1], [2.0]]}}',
        ["0", "1"],
        NUMBERS,
    ),
    "names.json": (
        f'{{{_NUMERIC}, "states": ["dry", "wet"], "symbols": ["walk", "shop", "clean"],'
        ' "observations": ["walk", "clean", "shop", "clean"]}',
        _DRY_WET,
        _ERRANDS,
    ),
    "names-and-numbers.json": (
        f'{{{_NUMERIC}, "symbols": ["walk", "shop", "clean"], "observations": [0, 2, 1, 2]}}',
        ["0", "1"],
        _ERRANDS,
    ),
    "die.json": (
        f'{{{_NUMERIC}, "symbols": [1, 2, 3], "observations": [1, 3, 2, 3]}}',
        ["0", "1"],
        FROM_ONE,
    ),
    "letters.json": (
        f'{{{_NUMERIC}, "symbols": "ACG", "observations": "AGCG"}}',
        ["0", "1"],
        list("ACG"),
    ),
    "digits.yaml": (f"{{{_NUMERIC}, observations: 0212}}", ["0", "1"], NUMBERS),
    "mappings.yaml": (
        "initial: {wet: 0.4, dry: 0.6}\n"
        "transition: {dry: {dry: 0.7, wet: 0.3}, wet: {wet: 0.6, dry: 0.4}}\n"
        "emission:\n  wet: {walk: 0.1, shop: 0.4, clean: 0.5}\n"
        "  dry: {clean: 0.1, shop: 0.3, walk: 0.6}\n"
        "observations: walk clean shop clean\n",
        _DRY_WET,
        _ERRANDS,
    ),
    "sections.csv": (HMM_CSV, _DRY_WET, _ERRANDS),
    "german.csv": ("My model\n" + HMM_CSV.replace(",", ";").replace(".", ","), _DRY_WET, _ERRANDS),
    "padded.csv": (
        "".join(line + "," * (4 - line.count(",")) + "\n" for line in HMM_CSV.splitlines()),
        _DRY_WET,
        _ERRANDS,
    ),
    "headings-alone.csv": (
        "Initial\n.6,.4\nTransition matrix\n.7,.3\n.4,.6\nEmission\n.6,.3,.1\n.1,.4,.5\n"
        "Observations\n0\n2\n1\n2\n",
        ["0", "1"],
        NUMBERS,
    ),
    "headings-beside.csv": (
        "initial,.6,.4\ntransition,.7,.3\n,.4,.6\nemission,.6,.3,.1\n,.1,.4,.5\n"
        "observations,0,2\n1,2\n",
        ["0", "1"],
        NUMBERS,
    ),
    "numbers-as-symbols.csv": (
        "initial\ndry,.6\nwet,.4\ntransition,dry,wet\ndry,.7,.3\nwet,.4,.6\n"
        "emission,1,2,3\nwet,.1,.4,.5\ndry,.6,.3,.1\nobservations,1,3,2,3\n",
        _DRY_WET,
        FROM_ONE,
    ),
}

SCORES = [0.9, 0.75, 0.8, 0.5]
_COLUMN = "0.9\n0.75\n0.8\n0.5\n"
_DATES = ["2024-01-30", "2024-01-31", "2024-02-01", "2024-02-02"]
_COMMITS = ["a681169", "1234567", "9e10234", "deadbee"]
HISTORIES = {
    "tool.json": '{"quality_history": [0.9, 0.75, 0.8, 0.5], "n_states": 4}',
    "bare.json": "[0.9, 0.75, 0.8, 0.5]",
    "list.yaml": "quality_history:\n- 90%\n- 3/4\n- .8\n- 0.5\n",
    "column.csv": _COLUMN,
    "row.csv": "0.9,0.75,0.8,0.5\n",
    "header.csv": "quality\n" + _COLUMN,
    "title.csv": 'Our scores\n""\nquality\n' + _COLUMN,
    "german-column.csv": "Qualität\n" + _COLUMN.replace(".", ","),
    "german-bare-column.csv": _COLUMN.replace(".", ","),
    "dates.csv": _beside(_DATES, "date,coverage", _COLUMN),
    "dates-no-header.csv": _beside(_DATES, "", _COLUMN),
    "dates-newest-first.csv": _beside(_DATES[::-1], "date,quality", "0.5\n0.8\n0.75\n0.9"),
    "dates-day-first.csv": _beside(
        ["02.02.2024", "01.02.2024", "31.01.2024", "30.01.2024"],
        "Datum;Wert",
        "0,5\n0,8\n0,75\n0,9",
        ";",
    ),
    "git-dates.csv": _beside([f"Mon Jan {day} 12:00:00 2024 +0100" for day in "1234"], "", _COLUMN),
    "commits.csv": _beside(_COMMITS, "commit,value", _COLUMN),
    "several-columns.csv": "run,quality,lines\n7,0.9,100\n8,0.75,120\n9,0.8,90\n12,0.5,300\n",
    "summary.csv": _beside(_DATES, "date,quality", _COLUMN) + "Average,0.7375\n",
    "pandas.csv": _beside("0123", ",0", _COLUMN),
    "pandas-dated.csv": _beside(_DATES, "date,0", _COLUMN),
    "r-write-csv.csv": _beside(['"1"', '"2"', '"3"', '"4"'], '"","x"', _COLUMN),
    "r-write-table.txt": _beside(['"1"', '"2"', '"3"', '"4"'], '"x"', _COLUMN, " "),
}


def read(name, text, options=None):
    return parse_model(text, "." + name.rpartition(".")[2], options)


def dense(rows, width):
    return [[exact(row.get(column, 0.0)) for column in range(width)] for row in rows]


def fractions(rows):
    return [[Fraction(entry) for entry in row] for row in rows]
