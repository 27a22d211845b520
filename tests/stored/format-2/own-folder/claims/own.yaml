format: 1
title: The repository's own claims
claims:
  - id: one-state-is-a-chain
    kind: contract
    says: A chain may have one state.
    probes: [{call: {op: chain.new, args: {transition: [[1]]}}, expect: {outcome: ok}}]
  - id: negative-entries-are-refused
    kind: contract
    says: A chain with a negative entry is refused.
    probes: [{call: {op: chain.new, args: {transition: [[2, -1], [0, 1]]}}, expect: {outcome: error}}]
