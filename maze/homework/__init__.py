"""Running, watching and judging someone's code, as they wrote it.

    Submission -> its functions, its own calls and its data
               -> how to call each search
               -> an Attempt for each maze        (all this in `sandboxed/`)
               -> a Verdict on each -> a Grade    (outside the sandbox)

`sandboxed/` shares an interpreter with that code, so nothing that it sends is trusted.
`transcript` checks it, and verdicts are made from that.
"""
