"""Whether a text simply fills its box, or needs the slower way that follows shapes."""

from cardgen._layout.context import Inherited, LayoutContext
from cardgen._layout.room import Situated
from cardgen._layout.text_fit import TextFit
from cardgen._template.elements import Element


def fit_of(element: Element, inherited: Inherited, context: LayoutContext) -> TextFit:
    if type(element) is Situated or "columns" in element.attrs or "shape" in element.attrs:
        from cardgen._layout.shaped_fit import ShapedFit

        return ShapedFit(element, inherited, context)
    fit: TextFit | None = context.fits.get(key := (element, inherited))
    if fit is None:
        fit = context.fits[key] = TextFit(element, inherited, context)
    return fit
