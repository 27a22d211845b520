"""Several subjects as one."""

from collections.abc import Sequence

from ix_audit.calls import Call, Outcome
from ix_audit.subjects.base import Subject
from ix_audit.verdicts import Evidence, weakest


class SeveralSubjects(Subject):
    """The first that supports a call answers it."""

    def __init__(self, members: Sequence[Subject]) -> None:
        self.members = members
        self.name = " + ".join(member.name for member in members)
        self.evidence = weakest(member.evidence for member in members)
        self._hellos = [member.ask(Call("hello")).value for member in members]

    def ask(self, call: Call) -> Outcome:
        return self.answer(call)[0]

    def answer(self, call: Call) -> tuple[Outcome, Evidence]:
        if call.op == "hello":
            offered = dict.fromkeys(op for hello in self._hellos for op in hello["operations"])
            identity = {"protocol": 1, "name": self.name, "members": self._hellos}
            return Outcome("ok", identity | {"operations": list(offered)}), self.evidence
        answer = Outcome("unsupported", f"no subject offers {call.op}"), self.evidence
        for member, hello in zip(self.members, self._hellos, strict=True):
            if call.op in hello["operations"]:
                answer = member.answer(call)
                if answer[0].kind != "unsupported":
                    break
        return answer

    def close(self) -> None:
        for member in self.members:
            member.close()
