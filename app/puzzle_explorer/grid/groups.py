"""Changes to the groups of one category."""

from dataclasses import replace

from puzzle_explorer.grid.puzzle import Category, Group

GENDERS = ("woman", "man")


def with_member_toggled(category: Category, index: int, item: str) -> Category:
    """The item put into that group, or taken out. Either way it is no longer a guess.

    Whoever becomes a woman stops being a man, and the reverse. A guess that is picked is thereby confirmed.
    """
    chosen = category.groups[index]
    joins = item not in chosen.items or (item in category.guessed and chosen.name in GENDERS)

    def changed(at: int, group: Group) -> Group:
        members = set(group.items)
        if at == index and joins:
            members.add(item)
        elif at == index or (joins and group.name in GENDERS and chosen.name in GENDERS):
            members.discard(item)
        return Group(group.name, tuple(each for each in category.items if each in members))

    groups = tuple(changed(at, group) for at, group in enumerate(category.groups))
    return replace(category, groups=groups, guessed=tuple(each for each in category.guessed if each != item))


def with_genders_guessed(category: Category) -> Category | None:
    """The category sorted into women and men. None if it does not list people's names."""
    # Imported here because the reader's word lists take time to load.
    from puzzle_explorer.grid.reading.setting.gender import gendered

    found = gendered([category]) if category.items else None
    return found[0] if found else None
