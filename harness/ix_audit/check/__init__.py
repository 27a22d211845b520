"""Putting a user's model to a subject, the judge and the reference, and showing the result."""

from ix_audit.check.as_json import as_json
from ix_audit.check.as_text import as_text
from ix_audit.check.examination import examine
from ix_audit.check.refusals import reaction_to
from ix_audit.check.results import CheckOptions, Checkup

__all__ = ["CheckOptions", "Checkup", "as_json", "as_text", "examine", "reaction_to"]
