#!/usr/bin/env python3
"""Checks that every string in the code is translated, with the placeholders of its source.

lupdate runs on a temporary copy of each .ts file or, with --update, on the file itself.
"""
import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CONTEXT = "sx::Tr"  # the only one that the program looks in


def refresh(lupdate, path):
    subprocess.run([lupdate, "-silent", "-locations", "none", "-no-obsolete", "-extensions", "cpp,h",
                    "-I", ROOT, ROOT / "app", ROOT / "core", "-ts", path], check=True)


def placeholders(text):
    return sorted(re.findall(r"%L?(?:\d+|n)", text))


def has_mnemonic(text):
    return bool(re.search(r"&\w", text.replace("&&", "")))


def fault_of(context, message):
    source, translation = message.findtext("source"), message.find("translation")
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if context != CONTEXT:
        return f"in the context {context}, not {CONTEXT}"
    if not all(form.strip() for form in forms):
        return "untranslated"
    if translation.get("type") == "unfinished":
        return "unfinished"
    if any(placeholders(form) != placeholders(source) for form in forms):
        return "placeholders differ"
    if any(has_mnemonic(form) != has_mnemonic(source) for form in forms):
        return "mnemonic differs"
    return None


def faults_in(path):
    messages = [(context.findtext("name"), message)
                for context in ElementTree.parse(path).iter("context") for message in context.iter("message")]
    if not messages:
        return ["lupdate found no strings"]
    return [f"{fault}: {message.findtext('source')}"
            for context, message in messages if (fault := fault_of(context, message))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lupdate", default="/usr/lib/qt6/bin/lupdate")
    parser.add_argument("--update", action="store_true", help="bring the .ts files up to date with the code")
    arguments = parser.parse_args()
    paths = sorted((ROOT / "resources/translations").glob("*.ts"))
    faults = [] if paths else ["There is no .ts file in resources/translations."]
    with tempfile.TemporaryDirectory() as folder:
        for path in paths:
            checked = path if arguments.update else shutil.copyfile(path, Path(folder) / path.name)
            refresh(arguments.lupdate, checked)
            faults += [f"{path.name}: {fault}" for fault in faults_in(checked)]
    if faults:
        advice = "Translate these" if arguments.update else "Run ./dev translate, then translate these"
        sys.exit("\n".join([*faults, f"{advice} in resources/translations, with Qt Linguist or any editor."]))


if __name__ == "__main__":
    main()
