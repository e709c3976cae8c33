"""The built site on a local port, and pages that may ask no other host for anything."""

import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)  # Python must start in the page

SCREENS = {
    "laptop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture(scope="session")
def built():
    return Path(__file__).resolve().parents[3] / "_docs"


@pytest.fixture(scope="session")
def site(built):
    """It is served from a subfolder, as a project's site is on GitHub."""
    handler = partial(SimpleHTTPRequestHandler, directory=built.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{built.name}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    program = os.environ.get("C45_CHROMIUM") or shutil.which("chromium")
    assert program, "Put chromium on the PATH, or give its place in C45_CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def watched(browser, site, screen):
    faults = []

    def refuse(route):
        faults.append(f"outside request: {route.request.url}")
        route.abort()

    context = browser.new_context(
        base_url=site, permissions=["clipboard-read", "clipboard-write"], **SCREENS[screen]
    )
    context.route(lambda url: not url.startswith(site), refuse)
    context.on("response", lambda answer: answer.status < 400 or faults.append(answer.url))
    context.on("weberror", lambda fault: faults.append(str(fault.error)))
    yield context.new_page()
    context.close()
    assert not faults


@pytest.fixture
def laptop(browser, site):
    yield from watched(browser, site, "laptop")


@pytest.fixture
def phone(browser, site):
    yield from watched(browser, site, "phone")
