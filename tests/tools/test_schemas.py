"""The tools that may be called, and the two measures, on a made-up server."""

import pytest
from jsonschema import Draft202012Validator

from ix_audit.calls import Call, Outcome
from ix_audit.catalog.scope import scope
from ix_audit.modules.tools.calls import edge_call, read_tools, schemas, valid_calls, value_at
from ix_audit.modules.tools.measures.parameters import refusals, without_effect
from ix_audit.search.sampler import Sampler
from ix_audit.subjects import open_subject


def test_just_the_mathematical_tools_may_be_called():
    assert read_tools().keys() == scope().mathematical_tools.keys()


@pytest.mark.parametrize("tool", read_tools())
def test_every_call_is_one_that_the_schema_allows(tool):
    validator = Draft202012Validator(schemas()[tool])
    for args in [*valid_calls(tool), *(edge_call(tool, Sampler(seed)) for seed in range(10))]:
        validator.validate(args)


def test_no_call_names_a_file():
    for seed in range(300):
        args = edge_call("ix_ml_pipeline", Sampler(seed))
        assert value_at(args, "source.type") == "inline"
        assert not {"path", "persist"} & {*args, *args["source"]}


class Server:
    def __init__(self, reply, without=()):
        self._reply, self._without = reply, without

    def __call__(self, op, tool):
        declared = schemas()[tool]["properties"]
        return {"properties": {k: v for k, v in declared.items() if k not in self._without}}

    def outcome(self, op, args):
        return self._reply(**args)


def test_an_echo_is_no_effect_and_a_parameter_may_leave_the_schema():
    def reply(signal, inverse, **_):
        return Outcome("ok", {"values": signal, "inverse": inverse})

    assert without_effect.function(Server(reply), "ix_fft") == ["inverse"]
    assert without_effect.function(Server(reply, ["inverse"]), "ix_fft") == []


def test_a_choice_that_is_refused_is_reported():
    def reply(metric, **_):
        return Outcome("error", "no cosine") if metric == "cosine" else Outcome("ok", {})

    assert refusals.function(Server(reply), "ix_distance") == ["no cosine"]


def test_the_stored_schemas_are_those_of_ix(ix_mcp):
    with open_subject((f"mcp:{ix_mcp}",), 20) as server:
        listed = {
            tool: server.ask(Call("server.schema", {"tool": tool})).value for tool in schemas()
        }
    assert listed == schemas()
