# A pile of each. Value follows cost, at about 2 to 3 points an Item: the stronger the power, the fewer.
# `power` is the rule as data, and `text` takes its numbers from there.
# `when` is printed above the text: an own-turn power works once in each of its owner's turns, and an
# other-turn power once between two of them. No power draws from the Item deck, which is the game's clock.

- name: Shop Sign
  value: 3
  copies: 3
  art: sign
  power: {effect: shop-size, when: always, amount: 1}
  text: Your shop holds **{card.power.amount} more** card.

- name: Notice Board
  value: 6
  copies: 3
  art: board
  power: {effect: redraw-market, when: own-turn, amount: 1}
  text: Put **{card.power.amount}** of your Market cards under the Market deck, then draw **{card.power.amount}**.

- name: Kennel
  value: 7
  copies: 3
  art: kennel
  power: {effect: refuse-sale, when: other-turn, amount: 1}
  text: >-
    **Refuse {card.power.amount} sale.** That buyer keeps the payment, and cannot buy from you again this turn.

- name: Handcart
  value: 7
  copies: 3
  art: cart
  power: {effect: take-back, when: own-turn, amount: 2}
  text: Take up to **{card.power.amount} Items** from your shop back into your hand.

- name: Home
  value: 8
  copies: 3
  art: home
  power: {effect: score-hand, when: end, amount: 2}
  text: Up to **{card.power.amount} Items** in your hand score as if they were on sale.

- name: Well
  value: 9
  copies: 3
  art: well
  power: {effect: wild-good, when: own-turn, amount: 1, good: Water}
  text: When you build, **{card.power.amount} {card.power.good}** may stand in for any one Item on your Market card.

- name: Watchtower
  value: 11
  copies: 3
  art: tower
  power: {effect: peek-market, when: own-turn, amount: 3}
  text: Look at **{card.power.amount}** of one other player’s Market cards, picked at random.

- name: Tea Room
  value: 7
  copies: 3
  art: teapot
  power: {effect: switch-market, when: own-turn, amount: 1}
  text: >-
    Take **{card.power.amount}** random Market card from another player, then give them **{card.power.amount}** of
    your others.

- name: Market Stall
  value: 10
  copies: 3
  art: stall
  power: {effect: shop-size, when: always, amount: 3}
  text: Your shop holds **{card.power.amount} more** cards.

- name: Weigh House
  value: 11
  copies: 3
  art: scales
  power: {effect: any-payment, when: own-turn, amount: 1}
  text: >-
    When you buy, pay **any {card.power.amount} Item** instead of the price on your Market card.

- name: Bakery
  value: 9
  copies: 3
  art: bakery
  power: {effect: score-good, when: end, amount: 1, good: Wheat}
  text: Each **{card.power.good}** in your shop, or scored by a Home, scores **{card.power.amount} more** point.

- name: Windmill
  value: 8
  copies: 3
  art: windmill
  power: {effect: salvage, when: own-turn, amount: 1, good: Wheat}
  text: Take **{card.power.amount} {card.power.good}** from the discard pile into your hand.
