"""The row that a pronoun reaches back to."""

from puzzle_explorer.grid.reading.clues.meaning.logic import VARIABLE
from puzzle_explorer.grid.reading.clues.meaning.scene import Option, Referent, Scene
from puzzle_explorer.grid.reading.clues.trees import Pronoun, Row

_EARLIER_ROW = 1.5
_WORDS = {"man": "he", "woman": "she", "": "it"}


def antecedent(scene: Scene, row: Row) -> Referent | None:
    """The likeliest is the last subject, but "Bo lives next to her" is not about Bo."""
    pronoun = row.parts[0] if row.parts else None
    if not isinstance(pronoun, Pronoun) or (pronoun.case == "possessive" and row.items and scene.predicate):
        return None
    if pronoun.case in ("former", "latter") and len(scene.spoken_of) > 1:
        return scene.spoken_of[-2 if pronoun.case == "former" else -1]
    own = scene.subjects[-1:] if pronoun.case == "object" or scene.is_in_object else []
    is_thing = pronoun == Pronoun("object")
    earlier = dict.fromkeys([*scene.spoken_of[::-1] * is_thing, *scene.subjects[::-1], *scene.spoken_of[::-1]])
    fitting = [each for each in earlier if scene.context.may_be(each.item, pronoun.gender)]
    fitting = [each for each in fitting if each not in own] or ([] if row.items else fitting)
    fitting.sort(key=lambda each: (bool(pronoun.gender) and not _is_someone(scene, each), each in scene.members))
    named = [each for each in fitting[:2] if each.item.category != VARIABLE]
    if len(named) < 2:
        return fitting[0] if fitting else None
    options = [Option(each, scene.context.spelling(each.item), _EARLIER_ROW * rank) for rank, each in enumerate(named)]
    return scene.pick(f"pronoun {named}", _WORDS[pronoun.gender], options)


def _is_someone(scene: Scene, referent: Referent) -> bool:
    """ "Ann's locker" brings in Ann too."""
    return referent.is_person or referent.item.category in scene.context.names
