"""Random well-typed formulas about a sheet whose questions are q1, q2, …"""


class Writer:
    """`types` has "int", "bool", "either" or "letter" for each question. Letters are A, B and C."""

    def __init__(self, random, types):
        self.random, self.types = random, types

    def ids(self, *kinds):
        return [f"q{k}" for k, kind in enumerate(self.types, 1) if kind in kinds]

    def fill(self, templates, depth):
        """One of the templates, with N a number, T a truth, L a letter, K a list of numbers and Q some answers."""
        makers = {"N": self.number, "T": self.truth, "L": self.letter, "K": self.numbers, "Q": self.answers}
        makers["V"] = self.value
        parts = self.random.choice(templates).split("$")
        return parts[0] + "".join(makers[part[0]](depth - 1) + part[1:] for part in parts[1:])

    def number(self, depth):
        if depth <= 0:
            return self.random.choice([*self.ids("int", "either") * 4, "0", "1", "2", "3", "(-2)", "0.5"])
        templates = [f"($N {sign} $N)" for sign in ("+", "-", "*", "/", "//", "%")]
        templates += [
            "($N ** 2)",
            "($N ** 0)",
            "($N ** 3)",
            "(-$N)",
            "abs($N)",
            "len($K)",
            "count($Q, $V)",
            "count($Q, $V, $V)",
        ]
        templates += [f"{name}($K)" for name in ("sum", "mean", "min", "max")]
        templates += [f"{name}($Q, $V)" for name in ("first", "last", "only")]
        templates += ["count([$T, $T])", "only(k for k in span(1, 2) if $N > k)", "$N", "($N ** count([$T, $T]))"]
        return self.fill(templates + ["($L - $L)"] * bool(self.ids("letter")), depth)

    def truth(self, depth):
        if depth <= 0:
            return self.random.choice([*self.ids("bool", "either") * 4, "true", "false"])
        templates = [f"($N {sign} $N)" for sign in ("==", "!=", "<", "<=", ">", ">=")]
        templates += ["($N < $N <= $N)", "($V in $Q)", "($N not in $K)", "($T and $T)", "($T or $T)", "(not $T)"]
        templates += ["($T == $T)", "($T != $T)", "implies($T, $T)", "even($N)", "odd($N)", "($V in ints)"]
        templates += ["prime($N % 7)", "square($N % 5)", "all(x > $N for x in $K)", "any(x for x in bools)"]
        return self.fill(templates + ["($L == $L)", "($L < $L)"] * bool(self.ids("letter")), depth)

    def letter(self, _depth):
        return self.random.choice([*self.ids("letter") * 2, "A", "B", "C"])

    def value(self, _depth):
        return self.random.choice([self.number, self.truth, *[self.letter] * 2 * bool(self.ids("letter"))])(0)

    def numbers(self, depth):
        templates = ["ints", "[$N, $N]", "[]", "(x for x in ints if x > $N)", "(1 / x for x in ints)", "span(1, 3)"]
        return self.fill(templates, max(depth, 1))

    def answers(self, _depth):
        return self.random.choice(["q", "q", "q[2:]", "q[:2]", "q[1::2]", "q[2:1]", "ints", "bools"])
