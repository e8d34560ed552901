"""The pinned npm packages that the TensorFlow.js backends load."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from opconform.backends.registry import NODE_FILES, tfjs_folder
from opconform.errors import OpconformError


def install() -> Path:
    """Installs beside the folder and then moves in, so that a failure leaves what was there."""
    npm = shutil.which("npm")
    if npm is None:
        raise OpconformError("backends install tfjs: npm is not on PATH. Install Node.js 18 or later, then try again.")
    folder = tfjs_folder()
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            staged = Path(scratch, "new")
            staged.mkdir()
            for name in ("package.json", "package-lock.json"):
                shutil.copyfile(NODE_FILES / name, staged / name)
            command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
            done = subprocess.run(command, cwd=staged, capture_output=True, text=True)
            if done.returncode:
                raise OpconformError(f"backends install tfjs: npm failed, and nothing changed.\n{done.stderr.strip()}")
            if folder.exists():
                folder.rename(Path(scratch, "old"))
            staged.rename(folder)
    except OSError as error:
        raise OpconformError(f"backends install tfjs: cannot write {folder}: {error.strerror}.") from None
    return folder
