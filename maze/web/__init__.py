"""The page: the only code that touches the browser.

A class here has handlers, which change the session, and a `draw` method, which
shows the session and changes nothing in it.
"""
