"""The questions that players are asked, and the answers that are not cards."""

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
