"""Files that judge positions for a search, where a game allows that."""

import ast

from desktop_app.core.student_code import Signature
from desktop_app.diagnosis.function import nearly_right
from desktop_app.diagnosis.listing import Listing
from desktop_app.diagnosis.scopes import bound_names
from desktop_app.diagnosis.spelling import closest


def signature_meant(listing: Listing, signature: Signature | None) -> Signature | None:
    """The judge's, if the file has that function, or nearly has it, and lacks the usual one."""
    if signature is None or signature.judge is None or listing.error is not None:
        return signature
    judge, names = signature.judge.signature, bound_names(listing.tree)
    if signature.function in names:
        return signature
    if judge.function in names:
        return judge
    defined = [each.name for each in listing.nodes(ast.FunctionDef)]
    stem = judge.function[:4]
    is_near = closest(judge.function, defined) or any(each.startswith(stem) for each in defined)
    is_meant = is_near or judge.function in defined
    return judge if is_meant and not nearly_right(listing, signature) else signature
