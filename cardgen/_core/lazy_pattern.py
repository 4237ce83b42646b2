"""Regular expressions that cost nothing until they are used."""

import re
from typing import AnyStr, cast


class _Uncompiled:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)
        return value


def lazy_pattern(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """As `re.compile`, for a module's constants: most runs use few of them, and compiling is slow.

    Call its methods. The functions of `re` do not take it.
    """
    return cast("re.Pattern[AnyStr]", _Uncompiled(pattern, flags))
