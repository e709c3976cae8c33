"""Fail if a page of the built site refers to a file or a section that is not there."""

import re
import sys
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit


@cache
def anchors(page: Path) -> set[str]:
    return {"", *re.findall(r' id="([^"]*)"', page.read_text(encoding="utf-8"))}


def broken_links(site: Path) -> list[str]:
    broken = []
    for page in site.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        for link in re.findall(r'<(?:a|img|link|script) [^>]*?(?:href|src)="([^"]*)"', text):
            parts = urlsplit(unescape(link))
            path = unquote(parts.path) or page.name
            target = (site if path[:1] == "/" else page.parent) / path.lstrip("/")
            if not parts.scheme and (
                not target.exists()
                or target.suffix == ".ipynb"
                or (target.suffix == ".html" and unquote(parts.fragment) not in anchors(target))
            ):
                broken.append(f"{page}: {link}")
    return broken


if __name__ == "__main__":
    sys.exit("\n".join(broken_links(Path(sys.argv[1]))) or None)
