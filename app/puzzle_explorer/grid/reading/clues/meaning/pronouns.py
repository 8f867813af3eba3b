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
    fitting = _fitting(scene, pronoun, may_be_subject=not row.items)
    named = [each for each in fitting[:2] if each.item.category != VARIABLE]
    if len(named) < 2:
        return fitting[0] if fitting else None
    options = [Option(each, scene.context.spelling(each.item), _EARLIER_ROW * rank) for rank, each in enumerate(named)]
    return scene.pick(f"pronoun {named}", _WORDS[pronoun.gender], options)


def _fitting(scene: Scene, pronoun: Pronoun, may_be_subject: bool) -> list[Referent]:
    """The rows that it may stand for, likeliest first. The subject of its own clause is the last resort."""
    own = scene.subjects[scene.earlier_subjects :][-1:] if pronoun.case == "object" or scene.is_in_object else []
    earlier = _earlier(scene, pronoun)
    fitting = [each for each in earlier if scene.context.may_be(each.item, pronoun.gender)]
    others = [each for each in fitting if each not in own]
    if others or not may_be_subject:
        fitting = others
    return sorted(
        fitting, key=lambda each: (bool(pronoun.gender) and not _is_someone(scene, each), each in scene.members)
    )


def _earlier(scene: Scene, pronoun: Pronoun) -> list[Referent]:
    """An object "it" is a thing that was a subject, or else whatever came last."""
    subjects, spoken_of = scene.subjects[::-1], scene.spoken_of[::-1]
    if pronoun != Pronoun("object"):
        return list(dict.fromkeys([*subjects, *spoken_of]))
    things = [each for each in subjects if each.item.category != VARIABLE and not _is_someone(scene, each)]
    return list(dict.fromkeys([*things, *spoken_of, *subjects]))


def _is_someone(scene: Scene, referent: Referent) -> bool:
    """ "Ann's locker" brings in Ann too."""
    return referent.is_person or referent.item.category in scene.context.names
