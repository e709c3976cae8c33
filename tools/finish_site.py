"""Finish Quarto's site, which is in _docs/. See the contributing guide."""

import sys

from website.labs import write_assignment, write_labs
from website.links import broken_links
from website.pages import copy_notebooks, finish_pages
from website.pdf import write_book
from website.runtime import ROOT, bundle_katex, bundle_python, bundle_scripts
from website.search import rewrite_index
from website.slides import write_slides

from c45_nbdev.cli import main

# The ready sheet is the one that the teachers' page describes.
READY = "practice --topic entropy --topic gain --topic tree --id3 --students 30 --seed 1 -o"

if __name__ == "__main__":
    site = ROOT / "_docs"
    bundle_katex(site / "site_libs" / "katex")
    bundle_scripts(site / "site_libs" / "c45")
    wheel = bundle_python(site / "site_libs" / "python")
    rewrite_index(site)
    write_book(site)
    copy_notebooks(site)
    finish_pages(site, wheel)
    write_slides(site)
    write_labs(site)
    write_assignment(site)
    main([*READY.split(), str(site / "c45-sheets.pdf")])
    sys.exit("\n".join(broken_links(site)) or None)
