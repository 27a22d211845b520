# Habits that cause faults in several modules. A module adds a place to one by giving a finding of
# its own the key `part_of`.
format: 1
roots:
  - id: panic-silences-server
    title: A panic in one MCP tool gets no reply, and silences the server
    harm: >-
      One call that makes a tool panic gets no reply, and later valid calls to other tools go
      unanswered until the server is restarted.
    cause: >-
      The server runs each tool while it holds a lock that all registered tools share, and nothing
      catches a panic. The reply is never written, and the lock is poisoned for every later call.
    fix: >-
      Catch the panic where the server calls the tool, and reply with an error. That one change ends
      every such outage. Then mend each place, so that its caller gets an answer, or an
      error that names the cause.

  - id: endless-call-blocks-server
    title: An MCP call that never ends blocks the calls after it
    harm: >-
      One small call can keep a tool busy for ever, and later calls to other tools wait behind it
      until the server is restarted.
    cause: >-
      A loop waits for something that the input makes impossible. The server has no time limit, and
      holds a lock that all registered tools share while the loop runs.
    fix: Refuse the input that the loop cannot finish, before the loop begins.

  - id: fixed-threshold
    title: Fixed thresholds such as 1e-12 are applied to data of any scale
    harm: The same data get a right answer in one unit, and a wrong one or a refusal in another.
    cause: >-
      The code compares a computed quantity with a constant, although the size of that quantity
      depends on the unit of the data.
    fix: Compare with a multiple of the size of the data, such as its largest entry or its norm.

  - id: tool-input-unchecked
    title: MCP tools answer input that they should refuse
    harm: A client that makes a slip gets a plausible answer, and no error that would tell it so.
    cause: >-
      Nothing holds a call against the tool's schema or the limits of its method. A handler passes
      on what it can read, and puts a default in place of what it cannot.
    fix: Check each parameter in the handler, and reply with an error that names it.

  - id: tool-parameter-ignored
    title: MCP tools offer parameters that they never read
    harm: A client that sets such a parameter gets the answer to another question, with no warning.
    cause: Each schema is written apart from its handler, and no test compares the two.
    fix: Read the parameter in the handler, or take it out of the schema.

  - id: tie-keeps-last
    title: A tie goes to the last candidate where IX's text gives it to the first
    harm: A caller who relies on the stated rule for ties gets another winner.
    cause: Rust's `max_by` returns the last of several equal elements.
    fix: Break the tie by the index in the comparison, or state the rule that the code follows.

  - id: hash-order
    title: Answers depend on the order of a hash map
    harm: The same call can give different answers, each valid, so a run cannot be repeated.
    cause: Rust orders each `HashMap` at random, and the code walks one to build its answer.
    fix: Sort the entries before using them, or keep them in a `BTreeMap`.
