"""Extracts the message templates of the engine and of training, without importing either."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).parent.parent
SOURCE_DIRECTORIES = ROOT / "engine", ROOT / "training"


def extract_templates(directories: Iterable[Path] = SOURCE_DIRECTORIES) -> dict[str, str]:
    """Return the English template of each message code.

    Raises:
        ValueError: A code or template is not a literal, a template's fields differ from its
            parameters, or a code has two templates.
    """
    templates: dict[str, str] = {}
    for path in sorted(path for directory in directories for path in directory.rglob("*.py")):
        for call in _find_message_calls(path):
            location = f"{path}:{call.lineno}"
            match call.args:
                case [ast.Constant(str() as code), ast.Constant(str() as template)]:
                    _validate_fields(template, call, location)
                case _:
                    raise ValueError(f"{location}: the code and the template must be literals.")
            if templates.setdefault(code, template) != template:
                raise ValueError(f"{location}: code {code} has another template elsewhere.")
    return templates


def _find_message_calls(path: Path) -> Iterator[ast.Call]:
    """Yield the calls of `Message`, and of `PlotSightError` or a subclass with a code."""
    errors = ast.parse((ROOT / "engine" / "core" / "errors.py").read_bytes())
    error_names = {node.name for node in errors.body if isinstance(node, ast.ClassDef)}
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            # PlotSightError forwards its own arguments.
            case ast.Call(args=[ast.Name("code_or_message"), _]):
                pass
            case ast.Call(func=ast.Name("Message")):
                yield node
            case ast.Call(func=ast.Name(name), args=[_, _, *_]) if name in error_names:
                yield node


def _validate_fields(template: str, call: ast.Call, location: str) -> None:
    fields = {field for _, field, _, _ in Formatter().parse(template) if field is not None}
    parameters = {keyword.arg or "**" for keyword in call.keywords}
    if fields != parameters:
        raise ValueError(
            f"{location}: the template's fields {sorted(fields)} differ from the parameters "
            f"{sorted(parameters)}."
        )
