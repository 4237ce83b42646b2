"""The questions that players are asked, the answers that are not cards, and the facts."""

TAKE_MONEY = "Which Money card do you take?"
BUY = "What do you buy?"
PAY = "Which card do you add to your payment?"
CHALLENGE = "Do you challenge?"
POST_BAIL = "Do you pay bail?"
PAY_BAIL = "Which card do you add to your bail?"
TARGET = "Which Item do you name as your target?"
NIGHT_CARD = "Which card do you play tonight?"
STEAL = "What do you steal?"

NOTHING = "nothing"
DONE = "done"

START_MARKER = "has the start marker"
TARGETS = "targets"
IN_JAIL = "in jail"
TO_MISS = "rounds to miss"
MONEY_SEEN = "Money sure to be in hand"
ITEMS_SEEN = "Items seen to be taken"

PAYMENTS = "payments made"
PAYMENTS_SEEN = "payments seen"
PAYMENTS_SHORT = "payments seen to be short"
CHANCES = "chances to challenge"
CHALLENGES = "challenges made"
NIGHTS_GUARDING = "nights as a guard"
NIGHTS_THIEVING = "nights as a thief"
GUARD_MONEY = "Money played at night"
LATE_STEALS = "chances to steal after another thief"
RISKS = "alarms risked after another thief"
COUNTS = (
    *(PAYMENTS, PAYMENTS_SEEN, PAYMENTS_SHORT, CHANCES, CHALLENGES),
    *(NIGHTS_GUARDING, NIGHTS_THIEVING, GUARD_MONEY, LATE_STEALS, RISKS),
)


def some_cards(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"
