"""catalogues.py update|check LUPDATE

Lists the strings of the source that a catalogue lacks, or translates with other placeholders, and fails if there are
any. "update" also adds the new strings to the catalogues and drops those that are gone.
"""
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?([1-9])", text))


def faults_in(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        if context.findtext("name") != "rubricator::Tr":
            yield f"lupdate put strings in the context {context.findtext('name')}, where the app does not look"
        for message in context.iter("message"):
            source = message.findtext("source", "")
            forms = [each.text or "" for each in message.findall(".//numerusform") or message.findall("translation")]
            if message.find("translation[@type]") is not None or not all(forms):
                yield f"not translated: {source!r}"
            elif any(placeholders(form) != placeholders(source) for form in forms):
                yield f"other placeholders: {source!r}"


def main(task: str, lupdate: str) -> int:
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        for catalogue in sorted(ROOT.glob("translations/*.ts")):
            current = catalogue if task == "update" else Path(shutil.copy(catalogue, folder))
            plurals_only = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
            subprocess.run([lupdate, "-silent", "-I", ".", "-locations", "none", "-no-obsolete", *plurals_only,
                            "app", "core", "ui", "-ts", current], cwd=ROOT, check=True)
            faults += [f"{catalogue.name}: {fault}" for fault in faults_in(current)]
    print("\n".join(faults) or "Every string is translated.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
