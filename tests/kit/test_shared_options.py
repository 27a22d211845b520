"""What a file's specifications share is said once."""

from ix_audit.kit import Real, Reals, Specifications


def test_each_has_the_shared_path_and_options_unless_it_says_otherwise():
    operations = Specifications("ix_math::stats", keeps_ties=True, fields={"generated": 7})

    @operations.of()
    def mean(x: Reals) -> Real: ...

    @operations.of("median", family="middle", keeps_ties=False, fields={"costs": {}})
    def value(x: Reals) -> Real: ...

    @operations.of("ix_nn::loss::total")
    def total(x: Reals) -> Real: ...

    assert [(each.op, each.path, each.options["keeps_ties"]) for each in operations] == [
        ("stats.mean", "ix_math::stats::mean", True),
        ("middle.value", "ix_math::stats::median", False),
        ("loss.total", "ix_nn::loss::total", True),
    ]
    assert operations[1].options["fields"] == {"generated": 7, "costs": {}}
