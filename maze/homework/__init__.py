"""Running, watching and judging someone's code, as they wrote it.

`host` and all that it calls share an interpreter with that code, so nothing that
they send is trusted. `transcript` checks it, and verdicts are made from that.
"""
