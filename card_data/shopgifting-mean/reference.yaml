# The rules, on both sides of each card. An entry with `when` is printed only under those rulings,
# and one with `needs` only if that param is not 0. There "(s)" is an s unless the param is 1.
- name: Day and Night
  copies: 6
  front:
    title: Day
    sky: day
    entries:
      - icon: card-draw
        lead: Earn
        text: >-
          Draw **{params.income}** Money card(s), in secret. Turns go clockwise
          from the Start marker.
        needs: income
        when: {money_deck: face-down}
      - icon: card-draw
        lead: Earn
        text: Take **{params.income}** in Money, in any cards. Turns go clockwise from the Start marker.
        needs: income
        when: {money_deck: face-up}
      - icon: shopping-bag
        lead: Buy
        text: >-
          You may buy **{params.purchases_per_turn}** Item with face-down cards, and may underpay.
          Items count {params.item_payment_value} without a Pay power.
      - icon: magnifying-glass
        lead: Challenge
        text: The first challenger clockwise turns the payment over.
      - icon: thumb-down
        lead: Too little?
        text: The buyer is **caught**. The challenger takes the Item.
        when: {challenge_reward: item}
      - icon: thumb-down
        lead: Too little?
        text: The buyer is **caught**. The challenger takes the Money.
        when: {challenge_reward: payment}
      - icon: thumb-down
        lead: Too little?
        text: The buyer is **caught**, and the Item stays.
        when: {challenge_reward: none}
      - icon: thumb-up
        lead: Enough?
        text: The challenger is **caught**. The buyer takes the Item.
      - icon: card-discard
        lead: Spend
        text: Discard the payment face down. No change is given.
        when: {spent_cards: face-down}
      - icon: card-discard
        lead: Spend
        text: Money goes back to its deck. No change is given.
        when: {spent_cards: return-money}
  back:
    title: Night
    sky: night
    entries:
      - icon: card-play
        lead: Reveal
        text: All play one card. Money guards; an Item steals.
        when: {theft: open}
      - icon: card-play
        lead: Reveal
        text: Name targets, then play a card. Money guards; an Item steals.
        when: {theft: blind}
      - icon: custodian-helmet
        lead: Watchman
        text: >-
          Deal him **{params.watchman_cards}** Money card(s), shown after the stealing.
        needs: watchman_cards
      - icon: domino-mask
        lead: Steal
        text: Highest Thief Number first, each thief may take an Item.
        when: {theft: open}
      - icon: domino-mask
        lead: Steal
        text: Highest Thief Number first, each thief takes their target.
        when: {theft: blind}
      - icon: ringing-bell
        lead: Alarm
        text: If the loot tops all the Money, it goes back, all thieves are **caught**, and guards double their Money.
      - icon: run
        lead: If not
        text: Thieves keep the loot. Robbed guards lose their Money.
        when: {night_money: lost-if-robbed}
      - icon: run
        lead: If not
        text: Thieves keep the loot, and guards their Money.
        when: {night_money: returned}
      - icon: rocking-chair
        lead: Retire
        text: If you took loot, your played Item stays face up, only to score.
        when: {night_items: retire-after-stealing}
      - icon: shop
        lead: Refill
        text: To **{params.shop_per_player}** Items a player. The highest guard starts tomorrow.
        when: {first_shopper: best-guard}
      - icon: shop
        lead: Refill
        text: To **{params.shop_per_player}** Items a player. Pass the Start marker clockwise.
        when: {first_shopper: passes-left}
      - icon: shop
        lead: Refill
        text: To **{params.shop_per_player}** Items a player.
        when: {first_shopper: stays}

- name: Opening and Closing
  front:
    title: Opening
    sky: day
    entries:
      - icon: two-coins
        lead: Money
        text: Each player takes **{params.starting_money}** in Money. Shuffle the rest, face down.
        when: {money_deck: face-down}
      - icon: two-coins
        lead: Money
        text: Each player takes **{params.starting_money}** in Money. Sort the rest face up.
        when: {money_deck: face-up}
      - icon: receive-money
        lead: Late seats
        text: The later half of the table, rounded down, take **{params.late_seat_money}** more.
        needs: late_seat_money
      - icon: shop
        lead: The shop
        text: Shuffle the Items. Lay out **{params.shop_per_player}** for each player, face up.
      - icon: stack
        lead: The Item deck
        text: Keep **{params.stock_per_player}** more for each player, and put the rest away.
        needs: stock_per_player
      - icon: poker-hand
        lead: Your hand
        text: Hold Money and Items together, and keep them secret.
      - icon: sunrise
        lead: Begin
        text: The keenest shopper takes the Start marker. Play a day, then a night, and so on.
  back:
    title: Closing
    sky: night
    entries:
      - icon: exit-door
        lead: The end
        text: It comes when the shop cannot be fully refilled after a night.
      - icon: price-tag
        lead: Score
        text: Add up the prices of all your Items, then their Score powers. Money itself scores nothing.
      - icon: trophy-cup
        lead: The winner
        text: The highest total wins. Tied players share the win.
      - icon: snail
        lead: A slow day
        text: >-
          If a day and a night leave the shop unchanged, discard its cheapest Item before you refill.
          On a tie, discard the lowest Thief Number.

- name: Powers and Small Print
  front:
    title: Powers
    sky: day
    entries:
      - {kind: night, lead: Night, text: Works when you play this Item as your card for the night.}
      - {kind: pay, lead: Pay, text: Works when this Item is in your payment for a purchase. It is spent with the rest.}
      - {kind: score, lead: Score, text: Works if you hold this Item at the end. Add it to your total.}
      - kind: protect
        lead: Protect
        text: Works all night if this Item is in the shop at the reveal, even if it is then stolen.
  back:
    title: Small Print
    sky: night
    entries:
      - icon: handcuffs
        lead: Caught
        text: >-
          Take a marker. For the rest of this round and **{params.jail_rounds}** more, you neither earn, act nor
          challenge.
      - icon: pay-money
        lead: Bail
        text: >-
          To go free, pay **{params.bail}** in Money or in Items at their price, at once or before a missed round.
      - icon: open-palm
        lead: Empty hand
        text: You sit out the night.
      - icon: sunrise
        lead: Guards tie
        text: Pass the Start marker {params.guards_tie} to the next of them; with no guards, one seat.
        when: {first_shopper: best-guard}
      - icon: two-coins
        lead: Money runs short
        text: Take it back out of the discards. Failing that, use smaller cards.
        when: {spent_cards: face-down}
      - icon: two-coins
        lead: Money runs short
        text: Take the same value in smaller cards, as far as they go.
        when: {spent_cards: return-money}
