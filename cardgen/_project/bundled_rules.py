"""The playtest rules that come with cardgen, by the name that game.yaml gives them."""

from pathlib import Path


def bundled_rules() -> dict[str, Path]:
    packages = sorted(Path(__file__).resolve().parent.parent.glob("_games/*/__init__.py"))
    return {path.parent.name.replace("_", "-"): path.parent for path in packages}
