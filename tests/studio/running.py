"""A studio in a process of its own."""

import json
import signal
import subprocess
import sys
from http.client import HTTPConnection
from time import sleep
from urllib.parse import urlencode, urlsplit


class Running:
    def __init__(self, folder):
        command = [sys.executable, "-m", "pipeline", "studio", folder, "--no-browser"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.folder, self.process = folder, subprocess.Popen(command, **pipes)
        self.address = self.process.stdout.readline().strip()
        parts = urlsplit(self.address)
        self.host, self.key = parts.netloc, parts.query.removeprefix("key=")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        """Returns all that it wrote to standard error."""
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=120)[1]

    def send(self, target, body=None, **headers):
        connection = HTTPConnection(self.host, timeout=120)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", target, body, named)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def ask(self, route, body=None, **query):
        """The status, and the JSON or the bytes."""
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        response = self.send(f"/api/{route}?{urlencode(query | {'key': self.key})}", data)
        is_json = response.headers["content-type"] == "application/json"
        return response.status, json.loads(response.body) if is_json else response.body

    def finished(self, task):
        while (news := self.ask("task", task=task)[1])["state"] == "running":
            sleep(0.05)
        return news
