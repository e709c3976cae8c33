"""The links of the built site that lead to no file or section."""

import re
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
            anchor = "" if "=" in parts.fragment else unquote(parts.fragment)  # or a state
            if not parts.scheme and (
                not target.exists()
                or (target.suffix == ".ipynb" and "notebooks" not in target.parts)
                or (target.suffix == ".html" and anchor not in anchors(target))
            ):
                broken.append(f"{page}: {link}")
    return broken
