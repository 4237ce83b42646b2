"""What the tests of sheets share."""

from PIL import ImageStat

# The number is in the colour, so that a reader can tell which card a rectangle is.
# Each face has a flag in its top left corner, which shows which way up it is.
FACE = """<card><box fill="rgb({{ number }}, %d, 255)"/>
<box width="4" height="2" fill="rgb({{ number }}, %d, 255)"/></card>"""
FRONT, FRONT_FLAG, BACK, BACK_FLAG = 10, 20, 30, 40
FLAGGED_FRONT, FLAGGED_BACK = FACE % (FRONT, FRONT_FLAG), FACE % (BACK, BACK_FLAG)


def pdf(shop, *options):
    shop.run("pdf", "-o", "out.pdf", *options)
    return shop.folder / "out.pdf"


def by_number(page, green):
    return {round(p.color[0] * 255): p for p in page if round(p.color[1] * 255) == green}


def color_at(image, x, y, dpi=100):
    """At a point in mm."""
    return image.getpixel((int(x / 25.4 * dpi), int(y / 25.4 * dpi)))


def ink(image):
    """The mean of cyan, magenta and yellow: 0 for bare paper, 1 for solid black."""
    return 1 - sum(ImageStat.Stat(image).mean) / 765
