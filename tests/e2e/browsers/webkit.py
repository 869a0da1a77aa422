"""WebKitGTK, which has Safari's engine, driven through the WebDriver protocol."""

import json
import os
import signal
import socket
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from tests.e2e.tab import eventually


class WebKit:
    def __init__(self, port):
        self._port = port
        session = self._post("/session", {"capabilities": {}})
        self._session = f"/session/{session['sessionId']}"

    def go(self, address):
        self.command("url", url=address)

    def evaluate(self, expression):
        return self.command("execute/sync", script=f"return {expression}", args=[])

    def wait_for(self, expression, expected=True):
        eventually(lambda: self.evaluate(expression), expected, 120)

    def is_shown(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).offsetHeight > 0")

    def click(self, selector):
        found = self.command("element", using="css selector", value=selector)
        [element] = found.values()
        self.command(f"element/{element}/click")

    def command(self, name, **parameters):
        return self._post(f"{self._session}/{name}", parameters)

    def _post(self, path, body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=120)) as driver:
            driver.request("POST", path, json.dumps(body))
            response = driver.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value


@contextmanager
def running_webkit():
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            eventually(lambda: _is_listening(port), True, 60)
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)  # the display and the browser too


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
