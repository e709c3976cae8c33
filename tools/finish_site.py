"""Finish Quarto's site, which is in _docs/. See the contributing guide."""

import sys

from website.links import broken_links
from website.pages import copy_notebooks, finish_pages
from website.pdf import write_book
from website.runtime import ROOT, bundle_katex, bundle_python, bundle_scripts
from website.search import rewrite_index

if __name__ == "__main__":
    site = ROOT / "_docs"
    bundle_katex(site / "site_libs" / "katex")
    bundle_scripts(site / "site_libs" / "c45")
    wheel = bundle_python(site / "site_libs" / "python")
    rewrite_index(site)
    write_book(site)
    copy_notebooks(site)
    finish_pages(site, wheel)
    sys.exit("\n".join(broken_links(site)) or None)
