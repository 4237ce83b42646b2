"""What designers call their columns, and which row of a sheet holds those names."""

import re
from collections.abc import Mapping, Sequence

from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.values import as_number, field_key
from cardgen._files.image_names import IMAGE_SUFFIXES


def _keys(names: str) -> tuple[str, ...]:
    return tuple(field_key(name) for name in names.split(","))


COPIES_FIELDS = ("copies", "count", "qty", "quantity")
LIKE_COPIES = _keys(
    "num,duplication,duplicates,dupes,copy,amount,number of cards,number of copies,num copies,"
    "num cards,card count,# of cards,# of copies,# in deck,in deck,how many,multiplicity,repeat,"
    "frequency,nb,qte,quantite,anzahl,menge,cantidad,copias,quantidade,aantal,ilość,liczba,počet,"
    "количество"
)
_NOT_SURE = ("num", "duplication", "copy", "amount", "repeat", "frequency", "nb", "menge", "liczba")
"""Headings that may count copies, or something in the game."""
SURELY_COPIES = tuple(key for key in LIKE_COPIES if key not in _NOT_SURE)
# The surest name comes first. Those of the title give cards their ids, which print records store:
# changing that list needs a new format of game.yaml.
ROLE_NAMES = {
    "title": _keys(
        "name,card name,cardname,title,card title,card,nom,titre,titel,nombre,título,nome,naam,"
        "nazwa,tytuł,název,jméno,название,имя,όνομα,τίτλος,名前,名称,이름"
    ),
    "cost": _keys(
        "cost,price,mana cost,manacost,mana,coût,prix,kosten,preis,coste,costo,precio,custo,koszt,"
        "cena,стоимость,цена,κόστος,コスト,rank,value"
    ),
    "type": _keys(
        "type,card type,kind,category,suit,class,faction,typ,tipo,rodzaj,catégorie,kategorie,druh,"
        "тип,τύπος,種類"
    ),
    "text": _keys(
        "text,card text,rules text,rules,effect,ability,description,desc,body,prompt,question,"
        "action,power,texte,effet,effekt,beschreibung,texto,efecto,descripción,testo,tekst,opis,"
        "efekt,popis,текст,описание,эффект,κείμενο,περιγραφή,効果"
    ),
    "flavor": _keys("flavor,flavour,flavor text,flavour text,lore,quote"),
    "art": _keys(
        "art,image,artwork,illustration,picture,img,photo,icon,bild,imagen,imagem,obraz,obrázek,"
        "картинка,εικόνα"
    ),
    "color": _keys("color,colour,couleur,farbe,kolor,barva,цвет"),
}
_KNOWN = {"id", *COPIES_FIELDS, *(name for names in ROLE_NAMES.values() for name in names)}
# What else stands above a single column of cards.
_OF_LISTS = _keys(
    "word,term,phrase,answer,item,event,entry,topic,clue,role,character,thing,label,caption,list,"
    "content,message,line,sentence,statement,challenge,task,front,note,file,number,categories,"
    "abilities,entries,wort,wörter,begriff,frage,fragen,karte,karten,mot,carte,palabra,pregunta,carta"
)
_SENTENCE = lazy_pattern(r"\S+ .*[.!…]$|(?:\S+ ){3}.*\?$|(?:\S+ ){7}|.*___", re.DOTALL)
_MOST_TITLE_ROWS = 12
_ROWS_BELOW = 20

Cells = Mapping[int, str]


def known_names(cells: Cells) -> int:
    return len(_KNOWN.intersection(field_key(text) for text in cells.values() if len(text) < 30))


def is_familiar(cells: Cells) -> bool:
    """Whether any cell has a word that headings have, as Quest names does."""
    words = {word for text in cells.values() for word in field_key(text).split("_")}
    words |= {word.removesuffix("s") for word in words}
    return bool(known_names(cells)) or not words.isdisjoint({*_KNOWN, *_OF_LISTS})


def is_like_the_rest(first: Cells, below: Sequence[Cells]) -> bool:
    """Whether the first row is evidently a card. Some headings are numbers or questions too."""
    keys = {field_key(text) for text in first.values()}
    if known_names(first) > 1 or not keys.isdisjoint(("id", *ROLE_NAMES["title"])):
        return False
    figures, signs = [], 0
    for column, text in first.items():
        others = [cells[column] for cells in below if column in cells and cells != first]
        kind, kinds = _kind(text), list(map(_kind, others))
        if kind != "number" and len(text) > 1 and kinds.count("number") * 2 > len(kinds):
            return False
        if kind == "words" and kinds and kinds.count("words") == 0:
            signs -= 1
        elif kind != "words" and kinds.count(kind) * 3 >= len(kinds):
            signs += 1 if kind == "number" else 2
            figures += [as_number(text) or 0] * (kind == "number")
        signs += kind == "words" and text in others and len(first) > 1
    counts_up = len(figures) > 2 and figures == [figures[0] + n for n in range(len(figures))]
    doubts = known_names(first) + len(figures) * counts_up + len(keys.intersection(_OF_LISTS))
    return signs > doubts and (bool(below) or signs > 1)


def _kind(text: str) -> str:
    if as_number(text) is not None:
        return "number"
    if text.lower().endswith(IMAGE_SUFFIXES):
        return "picture"
    if not _SENTENCE.match(text[-200:]):
        return "words"
    return "question" if text.endswith("?") else "sentence"


def header_index(rows: Sequence[Cells]) -> int:
    """The first row, unless it and those after it are plainly titles above a better one."""
    best = 0
    for index in range(1, min(len(rows), _MOST_TITLE_ROWS + 1)):
        if _outranks(rows[index], rows[best], rows[index + 1 : index + 1 + _ROWS_BELOW]):
            best = index
    return best


def _outranks(row: Cells, above: Cells, below: Sequence[Cells]) -> bool:
    known, known_above = known_names(row), known_names(above)
    if not below or len(row) <= len(above):
        return False
    is_narrow = len(above) == 1 or len(above) * 2 < len(row)
    if known > known_above:
        return is_narrow or (known >= 2 and known >= known_above * 2)
    if known_above or not is_narrow or any(as_number(text) is not None for text in row.values()):
        return False
    # Unfamiliar names are believed only if most rows fill the columns that they add.
    added = row.keys() - above.keys()
    return sum(not added.isdisjoint(cells) for cells in below) * 2 > len(below)
