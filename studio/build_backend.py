"""Hatchling, but with Node for a wheel. A hook's own dependencies would reach editable installs."""

from typing import Any

from build_page import NODE
from hatchling import build
from hatchling.build import (  # noqa: F401
    build_editable,
    build_sdist,
    build_wheel,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
)


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    return [*build.get_requires_for_build_wheel(config_settings), NODE]
