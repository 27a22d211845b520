"""A folder that holds IX's source."""

import posixpath
import subprocess
from functools import cached_property
from pathlib import Path, PurePosixPath

from ix_audit.caching import cached_method
from ix_audit.decisions import Api, load_api
from ix_audit.errors import InputError
from ix_audit.files import read_text
from ix_audit.pin.pin_file import Lines
from ix_audit.pin.syntax import RustSource
from ix_audit.pin.words import Words

AUDITED_CRATE = "crates/ix-graph"
OWN_FOLDER = ".ix-audit"
MAX_SOURCE_BYTES = 8 * 2**20


class Checkout:
    """A clone or an unpacked copy, whole or partial. Each file is read and parsed once.

    Asking for the content of a file that is not there raises LookupError.
    """

    def __init__(self, folder: Path | str) -> None:
        self.folder = Path(folder)
        if not self.folder.is_dir():
            raise InputError(f"{folder}: no such folder")
        if not (self.folder / AUDITED_CRATE).is_dir():
            raise InputError(f"{folder} is not the top of an IX checkout: no {AUDITED_CRATE} in it")

    @property
    def own_folder(self) -> Path:
        """Where `ix-audit init` puts the checkout's decisions and its own claims."""
        return self.folder / OWN_FOLDER

    @cached_property
    def api(self) -> Api:
        return load_api(self.own_folder)

    @cached_property
    def commit(self) -> str | None:
        """HEAD, if the folder is the top of a git work tree."""
        return self._git("rev-parse", "--verify", "--quiet", "HEAD")

    def is_committed(self, path: str) -> bool:
        """Whether git vouches that a file or folder is as `commit` has it."""
        changes = self._git("status", "--porcelain", "--", path)
        return changes == "" and bool(self._git("ls-files", "--", path))

    def file(self, path: str) -> Path:
        """Where a path of IX's repository is on this machine."""
        written = PurePosixPath(path)
        leaves = written.is_absolute() or ".." in written.parts
        if leaves or not written.parts or not set(path).isdisjoint("\\:\0"):
            raise InputError(f"{path!r}: write a path from the top of IX, with forward slashes")
        return self.folder / path

    def glob(self, pattern: str) -> list[str]:
        self.file(pattern)
        found = self.folder.glob(pattern)
        return sorted(path.relative_to(self.folder).as_posix() for path in found if path.is_file())

    @cached_method
    def neighbours(self, path: str) -> list[str]:
        """The files to which content of this one may have moved, the nearest first."""
        written = PurePosixPath(path)
        homes = [written.parts[: 2 if written.parts[0] == "crates" else 1]]
        if written.suffix == ".md":
            homes.append(("docs",))
        patterns = [f"{'/'.join(home)}/**/*{written.suffix}" for home in homes]
        found = {each for one in (f"*{written.suffix}", *patterns) for each in self.glob(one)}

        def distance(other: str) -> tuple[bool, int, str]:
            shared = posixpath.commonpath([other, path])
            return PurePosixPath(other).name != written.name, -len(shared), other

        return sorted((each for each in found - {path} if "/target/" not in each), key=distance)

    def home_of(self, item: str, path: str) -> str:
        """The file that defines a Rust item, which `path` once did."""
        if self.file(path).is_file() and item in self.rust(path).items:
            return path
        name = item.replace("::", " ").split()[-1]
        # An import means nothing outside its file, unless the whole file moved.
        if not (item.startswith("use ") and self.file(path).is_file()):
            for other in self.neighbours(path):
                is_alike = ("/src/" in other) == ("/src/" in path)
                if is_alike and name in self.text(other) and item in self.rust(other).items:
                    return other
        return path

    @cached_method
    def text(self, path: str) -> str:
        if not self.file(path).is_file():
            raise LookupError(f"the checkout has no file {path}")
        return read_text(self.file(path), MAX_SOURCE_BYTES)

    def quote(self, path: str, lines: Lines) -> str:
        """IX's own text, for local reports only. Empty if the file is gone."""
        try:
            return "\n".join(self.text(path).split("\n")[lines[0] - 1 : lines[1]])
        except LookupError:
            return ""

    @cached_method
    def words(self, path: str) -> Words:
        return Words(self.text(path), is_rust=path.endswith(".rs"))

    @cached_method
    def rust(self, path: str) -> RustSource:
        return RustSource(self.text(path))

    def _git(self, *arguments: str) -> str | None:
        if not (self.folder / ".git").exists():
            return None
        # Naming the repository keeps git from answering for an enclosing one, or for $GIT_DIR.
        command = ["git", "--no-optional-locks", "--git-dir=.git", "--work-tree=.", *arguments]
        try:
            done = subprocess.run(command, cwd=self.folder, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return None
        return done.stdout.decode(errors="replace").strip()
