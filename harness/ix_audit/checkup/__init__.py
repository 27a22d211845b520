"""Putting a user's model to a subject, the judge and the reference, and showing the result."""

from ix_audit.checkup.as_json import as_json
from ix_audit.checkup.as_text import as_text
from ix_audit.checkup.examination import examine
from ix_audit.checkup.refusals import reaction_to
from ix_audit.checkup.results import Checkup, Wishes

__all__ = ["Checkup", "Wishes", "as_json", "as_text", "examine", "reaction_to"]
