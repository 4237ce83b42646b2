def test_the_cards_of_an_expansion_are_checked_without_asking(shop):
    cards = "- {name: Ox, text: a, set: base}\n- {name: Elk, text: '{nope}', set: winter}"
    layout = '<card padding="6"><text>{{ card.text | rich }}</text></card>'
    shop.game(cards, layout, deck="expansion: {field: set}")
    assert [(f.code, f.card) for f in shop.findings()] == [("unknown-icon", "Elk")]


def test_a_translated_rulebook_is_checked(shop):
    shop.game("- {name: Ox, name_fr: Boeuf}", top="languages: [fr]")
    shop.write("rulebook.md", "# Rules\n\nPlay.")
    shop.write("rulebook.fr.md", "# Règles\n\nJouez {nope}.")
    found = [(f.code, f.location.file.name) for f in shop.findings() if f.severity == "error"]
    assert found == [("unknown-icon", "rulebook.fr.md")]


def test_rules_see_the_cards_of_each_table(shop):
    rules = (
        "players: 2-4\nrules:\n- {count: things, min: 7}\n- {count: things, exactly: 3 * players}"
    )
    shop.game("- name: Ox", deck="computed: {copies: 3 * players}", top=rules)
    (finding,) = shop.findings()
    assert finding.code == "rule-failed"
    assert "at 2 players" in finding.message and "has 6" in finding.message


def test_an_untranslated_rulebook_is_noted_only_when_its_language_is_asked_for(shop):
    shop.game("- {name: Ox, name_fr: Boeuf}").write("rulebook.md", "Play.")
    assert shop.findings() == []
    assert "so rulebook.md is used" in shop.run("validate", "--lang", "fr").stderr
