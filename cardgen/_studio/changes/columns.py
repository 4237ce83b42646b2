"""Adding, renaming and removing a deck's columns."""

from collections.abc import Collection
from functools import partial

from cardgen._core.values import field_key
from cardgen._core.wording import in_words
from cardgen._edit.card_edits import CardFile
from cardgen._edit.csv_edits import CsvCards
from cardgen._edit.names_in_code import lines_where
from cardgen._edit.source_text import SourceText
from cardgen._edit.tree_batches import TreeBatch
from cardgen._edit.tree_edits import Steps
from cardgen._model.game import Deck, Game
from cardgen._studio.changes.allowances import declare
from cardgen._studio.changes.captions import rename_captions
from cardgen._studio.changes.column_mentions import ColumnMentions
from cardgen._studio.changes.mentions import Consequences, Mentions, PlannedChange, checked_name
from cardgen._studio.changes.rule_names import rule_names_following
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.reading.deck_files import labels_of, sources_of


class AddColumn(PlannedChange, frozen=True, tag="add_column"):
    deck: str
    name: str

    def plan(self, editing: Editing) -> Consequences:
        """A YAML or JSON file has no headings, so there the field is declared in game.yaml."""
        found, name = Mentions(editing), checked_name(self.name, "column")
        _check_free(found.game, [deck := found.deck(self.deck)], name)
        sources = sources_of(found.game, deck)
        if kept := [each for each in sources if each.kind not in ("table", "tree", "inline")]:
            where = "a Google Sheet" if kept[0].kind == "sheet" else kept[0].path.name
            raise Refusal(f"The cards of {deck.name} are in {where}. Add the column there.")
        for path in (tables := {each.path for each in sources if each.kind == "table"}):
            table = CsvCards(editing.text(path), deck.labels).started()
            editing.write(path, table.with_columns([name]))
        if not tables and editing.game_file:
            SetSetting(["decks", deck.name, "fields", name], {"required": "false"}).make(editing)
        elif not tables:
            if (first := next(iter(found.reading.cards.values()), None)) is None:
                raise Refusal("Add a card first.")
            cards = CardFile(editing.text(first.location.file), deck.labels)
            editing.write(first.location.file, cards.with_values({first.location: {(name,): ""}}))
        if not deck.is_ready_made:
            found.told.notes.append("To print it, drag it onto the card from Add, under Design.")
        return found.told


class RequireColumn(Change, frozen=True, tag="require_column"):
    """Whether a card that leaves it empty has an error."""

    deck: str
    field: str
    required: bool

    def make(self, editing: Editing) -> None:
        deck = Mentions(editing).deck(self.deck)
        spec = deck.specs.get(key := field_key(self.field))
        if spec is None and key not in deck.labels:
            raise Refusal(f"{deck.name} no longer has the column “{self.field}”.")
        if self.required != bool(spec and spec.required):
            declare(editing, deck, key, {"required": "true" if self.required else "false"})


class RenameColumn(PlannedChange, frozen=True, tag="rename_column"):
    deck: str
    field: str
    name: str

    def make(self, editing: Editing) -> None:
        with rule_names_following(editing):
            self.plan(editing)

    def plan(self, editing: Editing) -> Consequences:
        name = checked_name(self.name, "column")
        found = ColumnMentions(editing, self.deck, self.field, name, by_layouts=True)
        for key, new in found.names.names.items():
            if field_key(new) != key:
                _check_free(found.game, found.decks, new)
        found.change_cards(is_removal=False)
        rename_captions(found, found.decks, self.field, name)
        if field_key(name) == self.field:  # Any spelling of it goes on working.
            return found.told
        found.change_tree(
            editing.game_file, lambda t: t.reworded(found.setting_key, found.setting_text)
        )
        for path in found.overlays:
            found.change_tree(
                path, lambda t: t.reworded(found.translated_key, found.translated_text)
            )
        for path in found.source_records:
            found.change_tree(path, lambda t: t.reworded(found.source_key, found.translated_text))
        for path in found.print_records:
            found.change_tree(path, lambda t: t.reworded(found.recorded_key))
        found.rename_in_code()
        found.leave_playtest(self.field)
        for deck in found.decks:
            self._keep_meaning(found, deck, name)
        return found.told

    def _keep_meaning(self, found: ColumnMentions, deck: Deck, name: str) -> None:
        """What the old heading said by itself has to be stated now."""
        editing, stated = found.editing, deck.settings.get("roles")
        said = stated.value if stated and isinstance(stated.value, dict) else {}
        roles = [role for role, key in deck.roles.items() if key == self.field and role not in said]
        settings: dict[tuple[str, ...], object] = {("roles", role): name for role in roles}
        if self.field in deck.text_fields and "text" not in said and deck.text_fields[1:]:
            settings["roles", "text"] = [
                found.names.heading(deck.labels[k]) for k in deck.text_fields
            ]
        if deck.copies_field == self.field and "copies" not in deck.settings:
            settings["copies",] = name
        if self.field == "id":
            settings["id",] = name
        if not editing.game_file:
            if uses := [path[-1] for path in settings]:
                found.told.left.append(
                    f"Without a game, only its heading says that this column is the "
                    f"{in_words(uses)}. Under its new name it may not be."
                )
            return
        for path, value in settings.items():
            SetSetting(["decks", deck.name, *path], value).make(editing)


class RemoveColumn(PlannedChange, frozen=True, tag="remove_column"):
    """With its translations."""

    deck: str
    field: str

    def make(self, editing: Editing) -> None:
        before = len(editing.reading.cards)
        self.plan(editing)
        if len(editing.reading.cards) < before and editing.reading.is_whole:
            raise Refusal("Some cards have nothing in any other column. Remove those cards first.")

    def plan(self, editing: Editing) -> Consequences:
        found = ColumnMentions(editing, self.deck, self.field, "\0", by_layouts=False)
        if labels_of(found.game, found.decks[0]).keys() <= found.names.names.keys():
            raise Refusal("A deck needs at least one column.")
        why = f"this still uses “{found.label}”, and will show an error until it is changed."
        found.change_cards(is_removal=True)
        found.change_tree(editing.game_file, lambda tree: _without_settings(found, tree, why))
        for path in found.overlays:
            found.change_tree(path, lambda tree: _without_translations(found, tree))
        for path, code, is_own in found.code_files():
            text = editing.text(path).text
            uses = partial(
                found.names.is_used, is_own=is_own, card_names=found.names.card_names(text)
            )
            found.leave(path, lines_where(code, text, uses), why)
        found.leave_playtest(self.field)
        return found.told


def _without_settings(found: ColumnMentions, tree: TreeBatch, why: str) -> SourceText:
    gone: list[Steps] = []
    lines: list[int | None] = []

    def note(steps: Steps, text: str, is_key: bool) -> str:
        if (found.setting_key if is_key else found.setting_text)(steps, text) == text:
            return text
        is_list = steps[2] in ("id", "copies", "hide", "roles", "translate")
        if steps[0] == "decks" and (is_key or is_list):
            gone.append(steps)
        elif (node := tree.node_at(steps)) and not any(steps[: len(way)] == way for way in gone):
            lines.append(node.heading.line)
        return text

    tree.reworded(lambda at, key: note(at, key, True), lambda at, text: note(at, text, False))
    found.leave(tree.source.path, lines, why)
    return tree.without_all(gone)


def _without_translations(found: ColumnMentions, tree: TreeBatch) -> SourceText:
    gone: list[Steps] = []

    def note(steps: Steps, key: str) -> str:
        if steps[0] == "cards" and found.translated_key(steps, key) != key:
            gone.append(steps)
        return key

    tree.reworded(note)
    return tree.without_all(gone)


def _check_free(game: Game, decks: Collection[Deck], name: str) -> None:
    for deck in decks:
        if label := labels_of(game, deck).get(field_key(name)):
            raise Refusal(f"The deck {deck.name} has a column “{label}” already.")
