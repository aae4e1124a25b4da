"""Extracts the plugin's strings and the engine's templates into i18n/*.ts, and compiles them."""

import ast
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

from .messages import extract_templates

ROOT = Path(__file__).parent.parent
LANGUAGES = "es", "pt_BR", "zh_CN"
ENGINE_CONTEXT = "Engine"
_EMPTY_TS_TEMPLATE = (
    '<?xml version="1.0" encoding="utf-8"?>\n<TS version="2.1" language="{}"></TS>\n'
)
_MODULE_TR_PATTERN = re.compile(r"""(?<![\w.])tr\((\s*(["']))""")


def update_translations(
    sources: Path,
    output_directory: Path,
    engine_templates: dict[str, str],
    labels: Iterable[str] = (),
) -> None:
    """`engine_templates` are the English templates of the engine's messages, by code.

    `labels` are strings from data files, which the plugin passes to its module-level `tr`.
    """
    files = [output_directory / f"plotsight_{language}.ts" for language in LANGUAGES]
    for language, file in zip(LANGUAGES, files, strict=True):
        if not file.exists():
            file.write_text(_EMPTY_TS_TEMPLATE.format(language), encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        # pylupdate files a bare tr() under the class around it, but it runs in one context.
        for path in sources.rglob("*.py"):
            copy = Path(scratch) / "plugin" / path.relative_to(sources)
            copy.parent.mkdir(parents=True, exist_ok=True)
            text = _MODULE_TR_PATTERN.sub(r"translate(\2PlotSight\2, \1", path.read_text("utf-8"))
            copy.write_text(text, encoding="utf-8")
        calls = (
            f"translate({ENGINE_CONTEXT!r}, {template!r}, {code!r})\n"
            for code, template in sorted(engine_templates.items())
        )
        (Path(scratch) / "engine_messages.py").write_text("".join(calls), encoding="utf-8")
        calls = (f"translate('PlotSight', {label!r})\n" for label in labels)
        (Path(scratch) / "declared_labels.py").write_text("".join(calls), encoding="utf-8")
        # Beside the copies, so that each string's location is ../plugin/...
        drafts = Path(scratch) / "i18n"
        drafts.mkdir()
        for file in files:
            draft = drafts / file.name
            draft.write_bytes(file.read_bytes())
            extract = [Path(sys.executable).with_name("pylupdate6"), "--no-obsolete", "--ts", draft]
            subprocess.run([*extract, *sorted(Path(scratch).rglob("*.py"))], check=True)
            file.write_bytes(draft.read_bytes())
            _add_inherited_messages(draft, _find_base_classes(sources))
            _key_engine_messages_by_code(draft)
            compiled = file.with_suffix(".qm")
            subprocess.run(["lrelease", "-nounfinished", draft, "-qm", compiled], check=True)


def extract_declared_labels() -> list[str]:
    """Return the labels that plugin/core/declarations.py can be asked to translate."""
    declarations, health_classes = (
        json.loads((ROOT / "resources" / name).read_bytes())
        for name in ("declarations.json", "health_classes.json")
    )
    entries = [
        *(entry for key in ("traits", "flags", "maps") for entry in declarations[key].values()),
        *health_classes,
    ]
    labels = {e["label"] for e in entries if not (e.get("is_text") or e.get("is_internal"))}
    for family in declarations["trait_families"].values():
        labels.update(family["labels"].values())
    return sorted(labels - {None, "{}"})


def _key_engine_messages_by_code(draft: Path) -> None:
    """The plugin receives only a message's code, which the .ts file holds as its comment."""
    tree = ElementTree.parse(draft)
    for message in tree.findall(f"context[name='{ENGINE_CONTEXT}']/message"):
        source, comment = message.find("source"), message.find("comment")
        source.text = comment.text
        message.remove(comment)
    tree.write(draft, encoding="utf-8")


def _find_base_classes(sources: Path) -> dict[str, list[str]]:
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in sources.rglob("*.py"))
    classes = (node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    return {
        node.name: [ast.unparse(base).split(".")[-1] for base in node.bases] for node in classes
    }


def _add_inherited_messages(draft: Path, bases: dict[str, list[str]]) -> None:
    """self.tr() looks under the object's own class, also in a method of its base."""
    tree = ElementTree.parse(draft)
    contexts = {context.findtext("name"): context for context in tree.findall("context")}

    def collect_messages(name: str) -> dict[str | None, ElementTree.Element]:
        inherited = (collect_messages(base) for base in bases.get(name, []) if base != name)
        written = contexts[name].findall("message") if name in contexts else []
        found = {source: message for group in inherited for source, message in group.items()}
        return found | {message.findtext("source"): message for message in written}

    for name in bases:
        context = ElementTree.SubElement(tree.getroot(), "context")
        ElementTree.SubElement(context, "name").text = name
        context.extend(collect_messages(name).values())
        if name in contexts:
            tree.getroot().remove(contexts[name])
    tree.write(draft, encoding="utf-8")


if __name__ == "__main__":
    update_translations(
        ROOT / "plugin", ROOT / "i18n", extract_templates(), extract_declared_labels()
    )
