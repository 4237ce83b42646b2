"""What designers call their columns, and which row of a sheet holds those names."""

from collections.abc import Mapping, Sequence

from cardgen._core.values import as_number, field_key


def _keys(names: str) -> tuple[str, ...]:
    return tuple(field_key(name) for name in names.split(","))


COPIES_FIELDS = ("copies", "count", "qty", "quantity")
LIKE_COPIES = _keys(
    "num,duplication,duplicates,dupes,copy,amount,number of cards,number of copies,num copies,"
    "num cards,card count,# of cards,# of copies,# in deck,in deck,how many,multiplicity,repeat,"
    "frequency,nb,qte,quantite,anzahl,menge,cantidad,copias,quantidade,aantal,ilość,liczba,počet,"
    "количество"
)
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
_MOST_TITLE_ROWS = 12
_ROWS_BELOW = 20

Cells = Mapping[int, str]


def known_names(cells: Cells) -> int:
    return len(_KNOWN.intersection(field_key(text) for text in cells.values() if len(text) < 30))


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
