"""The conditions under which the crate is known to go wrong. The names are stable."""

LONG_CONTEXT = "context-longer-than-order"
UNDERFLOW = "tempered-weights-underflow"
HASH_ORDER = "prediction-in-hash-order"
NO_DECAY = "session-never-decays"
UNREAD_RATE = "long-term-rate-unread"
RESTORED = "restored-within-session"
CONSTANT_RISK = "risk-taken-as-constant"
HEALTHY_BY_DEFAULT = "healthy-by-default"

CAUSES = {
    LONG_CONTEXT: "A tensor observes a context that is longer than its order.",
    UNDERFLOW: "The temperature is so low that even the largest weight underflows.",
    HASH_ORDER: "A seeded engine draws among several states, which a hash map puts in order.",
    NO_DECAY: "The prediction depends on the decay of the session's conductances.",
    UNREAD_RATE: "The prediction depends on the long-term learning rate.",
    RESTORED: "An engine is exported and imported in the middle of a session.",
    CONSTANT_RISK: "The horizon is not one cycle, and the next cycle's risk does not stand for it.",
    HEALTHY_BY_DEFAULT: "A governance metric is NaN, or the ratio is exactly 1.5.",
}
