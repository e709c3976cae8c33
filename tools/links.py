"""Fail if a page of the built site refers to a file that is not there."""

import re
import sys
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit


def broken_links(site: Path) -> list[str]:
    broken = []
    for page in site.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        for link in re.findall(r'<(?:a|img|link|script) [^>]*?(?:href|src)="([^"]*)"', text):
            parts = urlsplit(unescape(link))
            target = (site if parts.path[:1] == "/" else page.parent) / unquote(
                parts.path
            ).lstrip("/")
            if not parts.scheme and (not target.exists() or target.suffix == ".ipynb"):
                broken.append(f"{page}: {link}")
    return broken


if __name__ == "__main__":
    sys.exit("\n".join(broken_links(Path(sys.argv[1]))) or None)
