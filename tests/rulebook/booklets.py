import io


def pdf_of(made):
    """The PDF of a rulebook or of tuck boxes."""
    made.pdf.write(file := io.BytesIO())
    return file.getvalue()
