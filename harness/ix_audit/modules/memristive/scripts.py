"""The Rust that the calls share, and the decorator that names them."""

from collections.abc import Callable
from typing import Unpack

from ix_audit.kit import Specifications
from ix_audit.kit.registry import Body
from ix_audit.kit.specification import Options

FALLBACK = """let fallback = match $fallback.as_str() {
    "uniform" => $FallbackStrategy::Uniform,
    _ => $FallbackStrategy::MarginalDistribution,
};"""
SEEDED = "let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64($seed as u64);"


def predicting(call: str) -> str:
    """Rust that makes `states` and `probabilities`, sorted since a hash map gives their order."""
    return f"""let mut prediction = {call};
prediction.sort_by_key(|entry| entry.0);
let states: Vec<usize> = prediction.iter().map(|entry| entry.0).collect();
let probabilities: Vec<f64> = prediction.iter().map(|entry| entry.1).collect();"""


class CrateSpecifications(Specifications):
    def call(self, item: str, script: str, **options: Unpack[Options]) -> Callable[[Body], Body]:
        """`item` is a path inside the crate. The operation has the body's name."""
        options["fields"] = {"generated": 100, **options.get("fields", {})}

        def specify(body: Body) -> Body:
            name = f"memristive.{body.__name__}"
            usual: Options = {"name": name, "rust": script, "varies_in": "rounding"}
            return self.of(f"memristive_markov::{item}", **usual | options)(body)

        return specify
