"""Opens and saves every file of locales/ with translate-toolkit, as Weblate does.

Fails if a key or a text changes, or if a translation has a key that the English does not offer.
"""

import json
import sys
from pathlib import Path

from translate.storage.jsonl10n import FlatI18NextV4File


def opened(path: Path) -> FlatI18NextV4File:
    store = FlatI18NextV4File()
    store.settargetlanguage(path.parent.name.replace("-", "_"))
    store.parse(path.read_bytes())
    return store


def faults(path: Path) -> list[str]:
    store = opened(path)
    before, after = json.loads(path.read_bytes()), json.loads(bytes(store))
    offered = {unit.getid() for unit in opened(Path("locales/en", path.name)).units}
    changed = {key for key, _ in before.items() ^ after.items()}
    hidden = {unit.getid() for unit in store.units} - offered
    return [f"{path}: {key}" for key in sorted(changed | hidden)]


paths = sorted(Path("locales").glob("*/*.json"))
found = [fault for path in paths for fault in faults(path)]
if not paths:
    sys.exit("run this from the project's folder")
sys.exit("\n".join(found) or None)
