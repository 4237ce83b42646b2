"""Which field is the title, the cost and so on, for the layouts that fit any data."""

from collections.abc import Iterable

from cardgen._core.values import field_key, show
from cardgen._core.wording import in_words
from cardgen._data.headings import ROLE_NAMES
from cardgen._data.languages import columns_for, named_columns
from cardgen._data.role_finder import RoleFinder, column_of, is_note, mostly
from cardgen._data.section import Section, items, scalar
from cardgen._model.game import Deck, Game, with_left_out

ROLES = (*ROLE_NAMES, "back")
_PLAIN_HEADINGS = {
    "title": ("name", "card_name", "card_title"),
    "text": ("card_text", "rules_text"),
    "type": ("card_type",),
    "art": ("image", "picture", "artwork"),
    "flavor": ("flavour", "flavor_text", "flavour_text"),
    "color": ("colour",),
}
"""Taking these for their roles is no guess."""


def is_settled(deck: Deck) -> bool:
    """A deck as `new` writes it has said what prints where, and must go on printing so."""
    return "roles" in deck.settings and "hide" in deck.settings


def states_role(deck: Deck, role: str) -> bool:
    roles = deck.settings.get("roles")
    return roles is not None and isinstance(roles.value, dict) and role in roles.value


def assign_roles(deck: Deck, game: Game, section: Section, hide: Iterable[str]) -> None:
    hidden = {"id", deck.copies_field, *map(field_key, hide), *_face_fields(deck)}
    hidden.update(_translations(deck, game))
    for name in section.texts("hide") if deck.cards else ():
        with section.findings.catching(section.nodes["hide"].location):
            hidden.add(deck.key(name))
    stated = _stated_roles(deck, section)
    unwanted = hidden - {"id", *set(stated.get("back", ())).intersection(_face_fields(deck))}
    roles = {role: keys for role, keys in stated.items() if keys and keys[0] not in unwanted}
    taken = {key for keys in roles.values() for key in keys}
    out_of_sight = [key for key in _hidden_columns(deck) if key not in hidden | taken]
    free = [key for key in deck.labels if key not in hidden | taken | {*out_of_sight}]
    finder = RoleFinder(deck, game, free, is_settled(deck))
    guessed = finder.find([role for role in ROLE_NAMES if role not in stated])
    roles |= guessed
    deck.roles = {role: keys[0] for role, keys in roles.items()}
    deck.text_fields = [key for key in roles.get("text", ()) if key not in hidden]
    deck.art_by_title = deck.roles.get("title") in roles.get("art", ())
    if game.is_bare:
        _name_by_title(deck)
    # "Red" is a word that players use, so it is shown as well as painted.
    color = deck.roles.get("color")
    is_word = color and not mostly(column_of(deck, color), lambda text: text[0] == "#")
    deck.shown = [key for key in deck.labels if key in finder.free or (is_word and key == color)]
    _number_types(deck)
    if deck.is_ready_made:
        _tell(deck, guessed, out_of_sight)


def roles_as_settings(deck: Deck, game: Game) -> dict[str, object]:
    """What a settled deck must state to have the roles that this one has."""
    stated: dict[str, object] = {role: deck.labels[key] or key for role, key in deck.roles.items()}
    if len(deck.text_fields) > 1:
        stated["text"] = [deck.labels[key] for key in deck.text_fields]
    if deck.art_by_title and deck.roles["art"] != deck.roles["title"]:
        stated["art"] = [stated["art"], stated["title"]]
    finder = RoleFinder(deck, game, list(deck.shown), is_settled=True)
    return stated | dict.fromkeys(finder.find([r for r in ROLE_NAMES if r not in stated]), "none")


def hidden_as_settings(deck: Deck, game: Game) -> list[str]:
    """The fields that it must hide to show only what this one does."""
    used = {"id", deck.copies_field, *deck.shown, *deck.roles.values(), *deck.text_fields}
    used.update(_face_fields(deck), set(_translations(deck, game)) - named_columns(deck))
    return [label for key, label in deck.labels.items() if key not in used]


def _translations(deck: Deck, game: Game) -> list[str]:
    return [key for code in game.languages for key in columns_for(deck, code).values()]


def _hidden_columns(deck: Deck) -> list[str]:
    """Those that the workbook hides, unless the deck has a `hide` of its own."""
    if "hide" in deck.settings or not deck.cards:
        return []
    names = deck.cards[0].name_keys
    return [key for key, node in deck.cards[0].nodes.items() if node.hidden and key not in names]


def _name_by_title(deck: Deck) -> None:
    """For backs and messages. The cards keep their ids, which a print record may hold."""
    if "title" in deck.roles and not any(card.shown_name for card in deck):
        for card in with_left_out(deck):
            card.name_keys = (*card.name_keys, deck.roles["title"])
        deck.set_cards(deck.cards)


def _number_types(deck: Deck) -> None:
    cards = with_left_out(deck) if "type" in deck.roles else ()
    types = {card: show(card[deck.roles["type"]]).casefold() for card in cards}
    # In alphabetical order, so that sorting the rows does not recolour the cards.
    places = {name: place for place, name in enumerate(sorted(set(types.values())))}
    for card, name in types.items():
        card.type_index = places[name]


def _tell(deck: Deck, guessed: dict[str, list[str]], out_of_sight: list[str]) -> None:
    def headings(keys: list[str]) -> str:
        return in_words([f"'{deck.labels[key]}'" for key in keys], 4)

    doubtful = {
        role: keys
        for role in ROLE_NAMES
        if (keys := guessed.get(role))
        if keys[0] not in (role, *_PLAIN_HEADINGS.get(role, ())) or len(keys) > 1
    }
    if doubtful:
        parts = [f"the {role} from {headings(keys)}" for role, keys in doubtful.items()]
        names = in_words([role.title() for role in doubtful], last="or")
        deck.guesses.append(
            f"Took {in_words(parts)}. If that is wrong, rename the right column to {names}."
        )
    notes = [key for key in deck.shown if is_note(key) and column_of(deck, key)]
    if notes and "hide" not in deck.settings:
        names = ",".join(deck.labels[key] for key in notes)
        deck.guesses.append(
            f'Printed {headings(notes)} too. To keep that private, give --hide "{names}".'
        )
    if out_of_sight:
        deck.guesses.append(
            f"Left off {headings(out_of_sight)}, which the workbook hides. Unhide it to print it."
        )


def _face_fields(deck: Deck) -> list[str]:
    """Fields that hold the name of a file or of the card on the back."""
    choices = [choice for choice in (deck.layout, deck.back) if choice and choice.files is None]
    return [field_key(choice.by_field or choice.card_field or "") for choice in choices]


def _stated_roles(deck: Deck, section: Section) -> dict[str, list[str]]:
    """The text may come from several fields, and the art from its own and then the title."""
    roles = Section(section.get("roles"), "'roles'", ROLES, section.findings)
    stated = {role: [key] for role, key in deck.roles.items()}
    for role, node in roles.nodes.items() if deck.cards else ():
        stated[role] = []
        with section.findings.catching(node.location):
            parts = items(node) if role in ("text", "art") else [node]
            names = [scalar(part, f"'{role}'") for part in parts]
            stated[role] = [deck.key(name) for name in names if name != "none"]
    return stated
