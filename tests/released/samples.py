"""The sample games. Run as a module, it has cardgen write what is missing, and changes no file."""

import os
import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import cardgen
from cardgen._project.designs.catalogue import designs, themes
from cardgen._studio import memory
from tests.released.drawings import drawing_of
from tests.released.studio_sample import design_in_the_studio
from tests.support import Workshop

RELEASED = Path(__file__).parent
NEWEST = RELEASED / "0.2"
_TABLE, _OWN = RELEASED / "format-1/extending/beasts.csv", NEWEST / "game"
_FORMS_OF_NEW = {
    "plain": (),
    "from-table": ("--from", _TABLE),
    "from-workbook": ("--from", _OWN / "ships.xlsx"),
    "from-pictures": ("--from", "pictures"),
    "with-layout": ("--from", _TABLE, "--layout", "trading-card", "--card-size", "bridge"),
}


def games():
    """Each by its path from here, such as 0.2/game."""
    found = RELEASED.rglob("game.yaml")
    return sorted(path.parent.relative_to(RELEASED).as_posix() for path in found)


def copy_of(game, folder):
    """It keeps the folder's name, which is the game's."""
    return Path(shutil.copytree(RELEASED / game, folder / Path(game).name))


def languages_of(folder):
    return [None, *sorted(path.stem for path in folder.glob("translations/*.yaml"))]


def drawn_file(folder, language):
    return folder / ".".join(filter(None, ["drawn", language, "txt"]))


def drawing(game, folder, language):
    """A translation is drawn only where it differs, and a new game's middle cards not at all."""
    every_card = "/new/" not in game and "/designs/" not in game
    source = drawing_of(cardgen.load(folder), every_card)
    if not language:
        return source
    known = set(source.splitlines(keepends=True))
    lines = drawing_of(cardgen.load(folder, lang=language), every_card).splitlines(keepends=True)
    return "".join(line for line in lines if line not in known or not line.startswith(" "))


def missing_looks():
    """A design and a theme for each that has no sample. Each sample is named DESIGN+THEME."""
    pairs = [Path(game).name.split("+") for game in games() if "/designs/" in game]
    new = [[name, each.theme] for name, each in designs().items() if name not in dict(pairs)]
    used = {theme for _, theme in pairs + new}
    return new + [["standard", theme] for theme in themes() if theme not in used]


def _start_games(shop):
    for name, size in (("Reef", (5, 7)), ("Storm x2", (10, 14)), ("back", (15, 21))):
        shop.image(f"pictures/{name}.png", size)
    wanted = {f"new/{name}": arguments for name, arguments in _FORMS_OF_NEW.items()}
    for design, theme in missing_looks():
        wanted[f"designs/{design}+{theme}"] = "--design", design, "--theme", theme
    for name, arguments in wanted.items():
        if not (NEWEST / name).exists():
            shop.run("new", name, *arguments)
            _keep(Path(name), NEWEST / name)
    if not (NEWEST / "studio").exists():
        _keep(design_in_the_studio(shop.folder), NEWEST / "studio")


def _keep(made, folder):
    # The schema is large, and only text editors read it.
    shutil.copytree(made, folder, ignore=shutil.ignore_patterns("game.schema.json"))


def _record(game, shop):
    folder = RELEASED / game
    for language in languages_of(folder):
        if language and not (folder / f"translations/sources/{language}.yaml").exists():
            shop.run("mark-translated", folder, "--lang", language)
        if not (folder / ".".join(filter(None, ["printed", language, "yaml"]))).exists():
            shop.run("mark-printed", folder, *(("--lang", language) if language else ()))
        if not (file := drawn_file(folder, language)).exists():
            file.write_bytes(drawing(game, folder, language).encode())


def _save_settings(shop):
    shop.run("calibrate", "--save", "home", "--flip", "short", "--back-offset", "0.5,-1")
    memory.remember_place(Path("games"))
    memory.remember_game(Path("games", "Marché"), "Marché de nuit")
    memory.remember_port(8123, "games/Marché")
    shutil.copytree(os.environ["CARDGEN_CONFIG_DIR"], NEWEST / "settings")


def add_missing():
    with TemporaryDirectory() as scratch, chdir(scratch):
        shop = Workshop(Path(scratch))
        os.environ["CARDGEN_CACHE_DIR"] = str(shop.folder / "cache")
        os.environ["CARDGEN_CONFIG_DIR"] = str(shop.folder / "settings")
        if not (NEWEST / "settings").exists():
            _save_settings(shop)
        _start_games(shop)
        for game in games():
            if (RELEASED / game).is_relative_to(NEWEST):
                _record(game, shop)


if __name__ == "__main__":
    add_missing()
