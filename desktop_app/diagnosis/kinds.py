"""A child's words for Python's types."""

from desktop_app.core.translation import later, tr

_KINDS = {
    "int": later("a number"),
    "float": later("a decimal number"),
    "str": later("text"),
    "bool": later("True or False"),
    "list": later("a list"),
    "dict": later("a dictionary"),
    "NoneType": later("None (nothing)"),
    "function": later("a function"),
    "method": later("a function"),
    "type": later("a function"),
    "builtin_function_or_method": later("a function"),
}
FUNCTION_KINDS = ("function", "method", "builtin_function_or_method", "type")


def kind_of(class_name: str) -> str:
    """Such as "a number" for "int"."""
    if class_name in _KINDS:
        return tr(_KINDS[class_name])
    return tr("a {kind}").format(kind=class_name)
