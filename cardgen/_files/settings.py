"""Where cardgen keeps what belongs to the user and to no game."""

import os
from pathlib import Path


def settings_file(name: str) -> Path:
    if chosen := os.environ.get("CARDGEN_CONFIG_DIR"):
        return Path(chosen).absolute() / name
    import platformdirs

    return platformdirs.user_config_path("cardgen", appauthor=False) / name


def studio_games_folder() -> Path:
    """Where the studio makes games, unless it is told another place."""
    import platformdirs

    return platformdirs.user_documents_path() / "cardgen"
