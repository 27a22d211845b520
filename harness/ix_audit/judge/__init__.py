"""The judge: rules on the outcome of any call from the exact reference; see docs/judge.md."""

from ix_audit.judge.dispatch import judge

__all__ = ["judge"]
