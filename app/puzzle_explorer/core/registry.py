"""Parts by name, each imported when it is first wanted, so that a start pays only for what it shows."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """Going through the names loads nothing."""

    def __init__(self, **loaders: Callable[[], T]) -> None:
        self.loaders = loaders

    def __getitem__(self, name: str) -> T:
        return self.loaders[name]()

    def __contains__(self, name: object) -> bool:
        return name in self.loaders

    def __iter__(self) -> Iterator[str]:
        return iter(self.loaders)

    def __len__(self) -> int:
        return len(self.loaders)
