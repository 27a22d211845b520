"""A command subject: the transcription, but for one twist named on the command line."""

import json
import sys

from ix_audit.calls import Call, Outcome
from ix_audit.subjects.transcription import TranscriptionSubject

twist, subject = sys.argv[1], TranscriptionSubject()
for number, line in enumerate(sys.stdin):
    call = Call.from_json(json.loads(line))
    outcome = subject.ask(call)
    if call.op == "hello":
        operations = [op for op in outcome.value["operations"] if not op.startswith("trace.")]
        if twist == "handlers-only":
            operations = ["handler.markov", "handler.viterbi"]
        # The name of the default subject must not make it pass for that subject.
        outcome = Outcome("ok", {"protocol": 1, "name": "transcription", "operations": operations})
    elif twist == "always-ergodic" and call.op == "chain.is_ergodic":
        outcome = Outcome("ok", True)
    elif twist == "dies" and number == 5:
        sys.exit(1)
    elif twist == "absurd" and outcome.kind == "ok":
        if call.op == "hmm.forward":
            outcome = Outcome("ok", "NaN")
        elif call.op == "chain.mean_first_passage":
            outcome = Outcome("ok", 1.7e308)
    elif twist == "answers-nothing":
        outcome = Outcome("unsupported", "no")
    elif twist == "refuses-everything":
        outcome = Outcome("error", "<script>alert(1)</script> | `no`\n# no")
    print(json.dumps({"id": call.id, **outcome.to_json()}), flush=True)
