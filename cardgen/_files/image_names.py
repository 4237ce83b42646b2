"""Which files are pictures, by their names."""

IMAGE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg"),
    *(".jfif", ".jpe", ".jif", ".pjp", ".pjpeg", ".avif", ".apng", ".dib", ".tga", ".ico"),
    *(".jp2", ".j2k", ".jpf", ".jpx", ".qoi", ".pcx", ".dds", ".ppm", ".pgm", ".pbm", ".pnm"),
)
UNREAD_SUFFIXES = (
    *(".pdf", ".heic", ".heif", ".hif", ".jxl", ".svgz", ".eps", ".ps", ".emf", ".wmf", ".exr"),
    *(".psd", ".psb", ".ai", ".indd", ".xcf", ".kra", ".ora", ".pdn", ".clip", ".procreate"),
    *(".af", ".afdesign", ".afphoto", ".afpub", ".cdr", ".sketch", ".fig", ".ase", ".aseprite"),
    *(".odg", ".pub", ".pptx", ".docx", ".dng", ".cr2", ".cr3", ".nef", ".arw", ".raw"),
)
"""Files that may well hold a card's picture, but that cardgen cannot print."""


def split_symbol(name: str) -> tuple[str, str]:
    """'sheet.svg#sword' as the file's name and the symbol's id. Most names have no symbol."""
    file, _, symbol = name.rpartition("#")
    is_symbol = file.lower().endswith(".svg") and not symbol.lower().endswith(IMAGE_SUFFIXES)
    return (file, symbol.strip()) if is_symbol else (name, "")
