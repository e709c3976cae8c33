"""What the site serves besides its pages: KaTeX, our scripts, and Python with its packages."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
MODULES = ROOT / "build" / "node" / "node_modules"
PYODIDE = "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"
# MarkupSafe has no wheel for the browser, so we take Linux's and drop its optional C module.
PLATFORMS = "pyemscripten_2026_0_wasm32", "manylinux2014_x86_64"


def python(*arguments: str | Path, folder: Path | None = None) -> None:
    command = [sys.executable, "-m", *arguments]
    path = [str(Path(sys.executable).parent), os.environ["PATH"]]  # nbgrader calls alembic
    environment = os.environ | {"PATH": os.pathsep.join(path)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)


def quarto(folder: Path, *arguments: str) -> None:
    """A warning is a formula that was not set or a font that is missing, so it is a failure."""
    done = subprocess.run(["quarto", *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode or "warning" in done.stderr.lower():
        sys.exit(f"Quarto failed. Is the font Noto Sans CJK SC installed?\n{done.stderr}")


def bundle_katex(home: Path) -> None:
    (home / "fonts").mkdir(parents=True)
    for name in "dist/katex.min.js", "dist/katex.min.css", "LICENSE":
        shutil.copy(MODULES / "katex" / name, home)
    for font in MODULES.glob("katex/dist/fonts/*.woff2"):
        shutil.copy(font, home / "fonts")


def bundle_scripts(home: Path) -> None:
    entries = [HERE / "scripts" / name for name in ("site.js", "worker.js", "runtime.js")]
    options = ["--bundle", "--splitting", "--format=esm", "--minify", "--log-level=warning"]
    command = [MODULES / ".bin" / "esbuild", *entries, *options, f"--outdir={home}"]
    subprocess.run(
        list(map(str, command)), env=os.environ | {"NODE_PATH": str(MODULES)}, check=True
    )
    shutil.copy(MODULES / "codemirror" / "LICENSE", home / "CodeMirror-LICENSE")
    (home / "package.json").write_text('{"type": "module"}')  # for Node, in the checks


def without_binaries(wheel: Path) -> None:
    pure = wheel.with_name("-".join([*wheel.name.split("-")[:2], "py3-none-any.whl"]))
    with ZipFile(wheel) as old, ZipFile(pure, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            if not name.endswith(".so"):
                new.writestr(name, old.read(name))
    wheel.unlink()


def bundle_python(home: Path) -> Path:
    """Pyodide and every wheel, with a list of them. It gives the package's own wheel."""
    home.mkdir(parents=True)
    for name in *PYODIDE, "pyodide.mjs", "pyodide.asm.mjs":
        shutil.copy(MODULES / "pyodide" / name, home)
    target = ["--python-version=3.14", *(f"--platform={name}" for name in PLATFORMS)]
    python("pip", "download", "--no-deps", *target, "-r", HERE / "wheels.txt", "-d", home)
    without_binaries(next(home.glob("markupsafe-*.whl")))
    with TemporaryDirectory() as folder:
        python("build", "--outdir", folder, ROOT)
        own = Path(shutil.copy(next(Path(folder).glob("*.whl")), home))
    wheels = sorted(wheel.name for wheel in home.glob("*.whl"))
    size = sum((home / name).stat().st_size for name in [*PYODIDE, *wheels])
    (home / "files.json").write_text(json.dumps({"wheels": wheels, "bytes": size}))
    return own
