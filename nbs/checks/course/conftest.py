"""Lets these checks use the other checks' helpers, and the site's tools."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
sys.path += [str(ROOT / "nbs" / "checks"), str(ROOT / "tools")]
