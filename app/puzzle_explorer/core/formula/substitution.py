"""A term with other terms in place of its variables."""

from collections.abc import Callable, Sequence

from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.formula.terms import Term


def _rebuilt(node: Term, args: Sequence[Term]) -> Term:
    """The node's operation on other arguments, folded afresh. A named condition loses its name."""
    match node.op:
        case "named":
            return args[0]
        case "and":
            return t.all_of(args)
        case "or":
            return t.any_of(args)
        case "count":
            return t.count(args)
        case "cases":
            return t.cases(zip(args, node.value, strict=True))
        case "eq":
            return t.iff(*args) if args[0].is_truth else t.equal(*args)
    makers: dict[str, Callable[..., Term]]
    makers = {
        "not": t.not_,
        "le": t.at_most,
        "ite": t.choose,
        "add": t.add,
        "mul": t.multiply,
        "div": t.divide,
        "mod": t.modulo,
    }
    return makers[node.op](*args) if args else node


def substituted(term: Term, stand_in: Callable[[Term], Term]) -> Term:
    """The term with another term in place of each variable."""
    copies: dict[Term, Term] = {}
    for node in t.nodes(term):
        args = tuple(copies[arg] for arg in node.args)
        copies[node] = stand_in(node) if node.op == "var" else node if args == node.args else _rebuilt(node, args)
    return copies[term]
