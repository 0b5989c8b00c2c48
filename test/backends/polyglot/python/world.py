"""What the servers share: the scripted model's address, the guarded tool, and a port to listen on."""

import json
import os
import socket
import sys
import threading
import urllib.request

import uvicorn

WORLD_URL = os.environ["SCRIPTED_WORLD_URL"]
OPENAI = {"base_url": WORLD_URL, "api_key": "unused"}

listener = socket.create_server(("127.0.0.1", 0))
ORIGIN = f"http://127.0.0.1:{listener.getsockname()[1]}"


def send_email(to: str) -> str:
    """Sends an email.

    Args:
        to: The address.
    """
    request = urllib.request.Request(f"{WORLD_URL}/send", json.dumps({"to": to}).encode())
    with urllib.request.urlopen(request) as response:
        return response.read().decode()


def audit():
    """For code that follows a tool, such as a hook. A test can make it raise."""
    urllib.request.urlopen(f"{WORLD_URL}/audit", b"{}").close()


def serve(app):
    """Prints the origin, and serves until the test closes standard input."""
    print(ORIGIN, flush=True)
    threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
