"""Runs clang-tidy on the given folders, after the build has been configured.

Nearly all of clang-tidy's time goes to library headers, so the files of a folder are checked as one
unit. A unit that has passed is remembered by a hash of everything that could change the verdict.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "tidy"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "separatrix" / "tidy"
TIDY = "clang-tidy-19"


@dataclass
class Unit:
    flags: list
    files: list = field(default_factory=list)
    names: set = field(default_factory=set)


def portable_flags(command):
    """Include paths, definitions and the standard: nothing of GCC's own, and no precompiled header."""
    flags = []
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-I", "-D", "-std=")):
            flags.append(word)
    return flags + ["-fPIC", f"-I{WORK}"]


def private_names(text):
    """What a file declares for itself alone, and so may clash with another file of its folder."""
    names = {"main"} if re.search(r"\bmain\(|_MAIN\(|LLVMFuzzerTestOneInput", text) else set()
    for block in re.findall(r"^namespace \{$(.*?)^\}(?:  // namespace)$", text, re.M | re.S):
        names.update(re.findall(r"^(?:struct|class|enum class|enum) (\w+)", block, re.M))
        names.update(re.findall(r"^(?!TEST|INSTANTIATE)[\w\[][^(=\n]*?[ *&](\w+)(?:\(|\{|\[| =|;)", block, re.M))
    return names


def units_of(folder, flags_by_file):
    # A header, or a file outside the build, borrows the flags of the nearest file within it.
    nearest = max(flags_by_file, key=lambda path: len(Path(os.path.commonpath([path.parent, folder])).parts))
    units = []
    for path in sorted(folder.glob("*.cpp")):
        flags = flags_by_file.get(path, flags_by_file[nearest])
        text = path.read_text(encoding="utf-8")
        if "HWY_TARGET_INCLUDE" in text:  # includes itself once for each instruction set
            units.append(Unit(flags + ["-DHWY_COMPILE_ONLY_STATIC"], [path]))
            continue
        names = private_names(text)
        unit = next((u for u in units if u.flags == flags and not u.names & names), None)
        if unit is None:
            unit = Unit(flags)
            units.append(unit)
        unit.files.append(path)
        unit.names |= names
    return units or [Unit(flags_by_file[nearest], sorted(folder.glob("*.h")))]


def with_headers(files):
    """The text of each file and of every project header that it reaches."""
    texts = {}
    pending = list(files)
    while pending:
        path = pending.pop()
        if path in texts or not path.is_file():
            continue
        texts[path] = path.read_text(encoding="utf-8")
        for name in re.findall(r'^#include "(.+?)"', texts[path], re.M):
            pending += [ROOT / name, path.parent / name]
            if name.endswith(".moc"):
                (WORK / name).touch()  # generated code is not checked
    return texts


def check(unit, settings):
    """Returns what clang-tidy has to say against the unit."""
    texts = with_headers(unit.files)
    contents = repr([settings, unit.flags, unit.files, sorted(texts.items())]).replace(str(ROOT), "")
    stamp = PASSED / hashlib.sha256(contents.encode()).hexdigest()
    if stamp.exists():
        return ""
    first = unit.files[0].relative_to(ROOT)
    source = WORK / ("_".join(first.parts) + ".cpp")
    source.write_text("".join(f'#include "{path}"\n' for path in unit.files), encoding="utf-8")
    result = subprocess.run(
        [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter=/{first.parent}/[^/]*$",
         source, "--", *unit.flags],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    print(f"{first.parent}: {len(unit.files)} checked", flush=True)
    if result.returncode != 0:
        return result.stdout or f"{TIDY} failed on {source}\n"
    stamp.touch()
    return ""


def main():
    WORK.mkdir(parents=True, exist_ok=True)
    PASSED.mkdir(parents=True, exist_ok=True)
    commands = json.loads((ROOT / "build" / "compile_commands.json").read_text(encoding="utf-8"))
    flags_by_file = {Path(entry["file"]).resolve(): portable_flags(entry["command"]) for entry in commands}
    folders = {path.parent for top in sys.argv[1:] for pattern in ("*.cpp", "*.h")
               for path in Path(top).resolve().rglob(pattern)}
    units = [unit for folder in sorted(folders) for unit in units_of(folder, flags_by_file)]
    version = subprocess.check_output([TIDY, "--version"], text=True).splitlines()[0]
    settings = [version, (ROOT / ".clang-tidy").read_text(), Path(__file__).read_text()]
    with ThreadPoolExecutor(2) as pool:
        complaints = "".join(pool.map(lambda unit: check(unit, settings), units))
    print(complaints, end="")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
