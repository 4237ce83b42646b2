"""Plain grids and a manifest, for Screentop and other tables that cut up a sheet themselves."""

from cardgen._core.units import MM
from cardgen._core.wording import counted
from cardgen._export.targets.grids import GridImage, GridWriter
from cardgen._export.targets.job import Delivery, ExportJob, Stack

_MANIFEST = "manifest.json"


def write_atlas(job: ExportJob, dpi: float) -> Delivery:
    writer = GridWriter(job, dpi, checksummed=False)
    decks = [(stack, writer.write(stack)) for stack in job.stacks]
    images = counted(len(job.destination.names), "image")
    manifest = {"title": job.game.title, "decks": [_deck(*each) for each in decks]}
    job.destination.write_json(_MANIFEST, manifest)
    job.notes.extend(_how_to_cut(sheet) for _, sheets in decks for sheet in sheets)
    return Delivery(
        f"{images} and {_MANIFEST}", "Upload each image, and enter its columns and rows."
    )


def _how_to_cut(sheet: GridImage) -> str:
    columns, rows = counted(sheet.grid.columns, "column"), counted(sheet.grid.rows, "row")
    backs = "the same grid of backs" if sheet.unique_backs else "the back"
    return (
        f"{sheet.fronts} has {counted(len(sheet.pieces), 'face')} in {columns} and {rows}; "
        f"{sheet.backs} is {backs}."
    )


def _deck(stack: Stack, sheets: list[GridImage]) -> dict[str, object]:
    form = stack.deck.format
    return {
        "name": stack.deck.name,
        "kind": form.kind,
        "shape": form.shape,
        "width_mm": round(form.size.width / MM, 2),
        "height_mm": round(form.size.height / MM, 2),
        "sheets": list(map(_sheet, sheets)),
    }


def _sheet(sheet: GridImage) -> dict[str, object]:
    return {
        "fronts": sheet.fronts,
        "backs": sheet.backs,
        "unique_backs": sheet.unique_backs,
        "columns": sheet.grid.columns,
        "rows": sheet.grid.rows,
        "cell_width": sheet.grid.cell[0],
        "cell_height": sheet.grid.cell[1],
        "cards": [
            {"id": piece.card.id, "name": piece.name, "copies": piece.card.copies, "cell": cell}
            | ({"part": piece.part, "parts": piece.parts} if piece.parts > 1 else {})
            for cell, piece in enumerate(sheet.pieces)
        ],
    }
