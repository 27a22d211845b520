import json
import os
import subprocess

import pytest

from ix_audit.catalog.scope import scope
from ix_audit.operations import OPERATIONS, modules
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.syntax import is_public
from ix_audit.report.sections import audited_functions, left_out


def test_no_function_is_both_audited_and_left_out():
    audited = {name for module in modules() for name in audited_functions(module)}
    assert "MarkovChain::simulate" in audited
    assert all(set(audited_functions(each)).isdisjoint(each.not_audited) for each in modules())


# The other modules audit chosen functions, and do not account for the rest of their files.
@pytest.mark.parametrize("name", ["markov", "graph", "memristive"])
def test_every_public_function_is_audited_or_named_as_left_out(ix_checkout, name):
    checkout = Checkout(ix_checkout)
    public = {
        function
        for path in OPERATIONS.module(name).sources
        for function, nodes in checkout.rust(path).items.items()
        if any(node.type == "function_item" and is_public(node) for node in nodes)
    }
    named = {each for module in modules() for each in audited_functions(module)}
    named |= {each for m in modules() for names in left_out(m).values() for each in names}
    assert sorted(public - named) == []


def test_no_tool_is_listed_twice():
    assert scope().mathematical_tools.keys().isdisjoint(scope().other_tools)


@pytest.mark.skipif("IX_MCP" not in os.environ, reason="IX_MCP names no ix-mcp executable")
def test_the_listed_tools_are_those_of_the_server(tmp_path):
    request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/list"})
    done = subprocess.run(
        [os.environ["IX_MCP"]],
        input=f"{request}\n",
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=60,
        check=True,
    )
    tools = json.loads(done.stdout)["result"]["tools"]
    assert sorted(tool["name"] for tool in tools) == sorted(scope().tools)
