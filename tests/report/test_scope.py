from ix_audit.operations import modules
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.syntax import is_public
from ix_audit.report.coverage import audited_functions, left_out


def test_no_function_is_both_audited_and_left_out():
    audited = {name for module in modules() for name in audited_functions(module)}
    assert "MarkovChain::simulate" in audited
    assert audited.isdisjoint(name for module in modules() for name in module.not_audited)


def test_every_public_function_is_audited_or_named_as_left_out(ix_checkout):
    checkout = Checkout(ix_checkout)
    public = {
        name
        for module in modules()
        for path in module.sources
        for name, nodes in checkout.rust(path).items.items()
        if any(node.type == "function_item" and is_public(node) for node in nodes)
    }
    named = {name for module in modules() for name in audited_functions(module)}
    named |= {name for m in modules() for names in left_out(m).values() for name in names}
    assert public - named == set()
