"""The MCP tools' reading of their parameters, and their replies."""

from collections.abc import Callable

from ix_audit.calls import Json
from ix_transcription import Panic, Refusal

Handler = Callable[[Json, type], Json]


def answer_panics(handler: Handler, params: Json, model_type: type) -> Json:
    try:
        return handler(params, model_type)
    except Panic as panic:
        raise Refusal(f"the tool failed: {panic}") from None


def follow_markov_schema(handler: Handler, params: Json, model_type: type) -> Json:
    if isinstance(params, dict):
        params = params | {"steps": _as_integer(params.get("steps"))}
        if params["steps"] == 0:
            raise Refusal("steps must be at least 1")
    return handler(params, model_type)


def follow_viterbi_schema(handler: Handler, params: Json, model_type: type) -> Json:
    if isinstance(params, dict) and isinstance(params.get("observations"), list):
        params = params | {"observations": list(map(_as_integer, params["observations"]))}
    return handler(params, model_type)


def refuse_impossible(handler: Handler, params: Json, model_type: type) -> Json:
    reply = handler(params, model_type)
    if reply["log_probability"] is None:
        raise Refusal("the observations have probability 0")
    return reply


def _as_integer(value: Json) -> Json:
    return int(value) if isinstance(value, float) and value.is_integer() else value
