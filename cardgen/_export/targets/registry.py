"""The virtual tabletops and print shops. Their code is named here, and loaded when it is used."""

from __future__ import annotations

import importlib
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen._core.findings import OptionError
from cardgen._core.options import Request
from cardgen._core.wording import in_words
from cardgen._sheets.values import dpi_option

if TYPE_CHECKING:
    from cardgen._export.targets.catalogue import Shop
    from cardgen._export.targets.job import Delivery, ExportJob


class TabletopRequest(Request):
    dpi: float = dpi_option("For tts, vtt and atlas. By default 200.", 200)


class ExportTarget(NamedTuple):
    title: str
    writer: str
    """It is called with the job, and with each of its options by name."""
    options: str | None = None
    """A request. `cardgen --help` loads its module, which so imports what is slow only in use."""
    catalogue: str | None = None

    @property
    def request(self) -> type[Request]:
        return _found(self.options) if self.options else Request

    @property
    def shop(self) -> Shop | None:
        return _found(f"catalogue.{self.catalogue}") if self.catalogue else None

    def write(self, job: ExportJob, options: Request) -> Delivery:
        delivery: Delivery = _found(self.writer)(job, **vars(options))
        return delivery


_TABLETOP = "registry.TabletopRequest"
TARGETS = {
    "tts": ExportTarget("Tabletop Simulator", "tts.write_tts", "tts.TtsRequest"),
    "vtt": ExportTarget("VirtualTabletop.io", "vtt.write_vtt", _TABLETOP),
    "atlas": ExportTarget(
        "Plain grids and a manifest, for Screentop and the like", "atlas.write_atlas", _TABLETOP
    ),
    "gamecrafter": ExportTarget(
        "The Game Crafter", "image_shops.write_gamecrafter", catalogue="GAME_CRAFTER"
    ),
    "mpc": ExportTarget(
        "MakePlayingCards", "image_shops.write_mpc", catalogue="MAKE_PLAYING_CARDS"
    ),
    "drivethru": ExportTarget(
        "DriveThruCards", "drivethru.write_drivethru", catalogue="DRIVE_THRU_CARDS"
    ),
}


def _found(name: str) -> Any:
    module, _, member = name.partition(".")
    return getattr(importlib.import_module(f"{__package__}.{module}"), member)


def options_for(name: str, given: Mapping[str, Any]) -> Request:
    """The target's own options. Another target's are refused, unless they are left out."""
    target, own = TARGETS[name], dict(given)
    if (shop := target.shop) and own.get("dpi") is not None:
        shop.require_dpi(TabletopRequest.options["dpi"]._replace(check=None).read(own.pop("dpi")))
    for key in [key for key in own if key not in target.request.options]:
        if owners := [other for other, each in TARGETS.items() if key in each.request.options]:
            option, value = TARGETS[owners[0]].request.options[key], own.pop(key)
            if value is not None:
                raise OptionError(
                    f"{option.flag} is only for {in_words(owners)}. Leave it out for {name}."
                )
    return target.request.of(**own)
