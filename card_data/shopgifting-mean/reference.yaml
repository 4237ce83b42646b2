# The rules, on both sides of each card. An entry with `when` is printed only under that ruling,
# and one with `needs` only if that param is not 0.
- name: Day and Night
  copies: 6
  front:
    title: Day
    sky: day
    entries:
      - lead: First
        text: Whoever played most Money last night. Ties go clockwise from the left of yesterday’s first.
        when: {first_shopper: best-guard}
      - lead: First
        text: The player to the left of the one who started yesterday.
        when: {first_shopper: passes-left}
      - lead: Earn
        text: Begin your turn by taking **{params.income}** in Money, in any cards.
        needs: income
      - lead: Buy
        text: >-
          In turn, clockwise, you may buy **{params.purchases_per_turn}** Item from the shop with face-down cards.
          You may underpay. Items count {params.item_payment_value} without a Pay power. No change is given.
      - lead: Challenge
        text: The first challenger clockwise turns the payment over.
      - lead: Too little?
        text: The buyer is **caught**, and the Item stays.
      - lead: Enough?
        text: The challenger is **caught**.
      - lead: Settle
        text: The payment is always spent. Unless caught, the buyer takes the Item into their hand.
  back:
    title: Night
    sky: night
    entries:
      - lead: Reveal
        text: All play one card together. Money guards; an Item makes you a thief, and returns to your hand.
        when: {theft: open}
      - lead: Steal
        text: From the highest Thief Number down, each thief may take any Item from the shop.
        when: {theft: open}
      - lead: Reveal
        text: >-
          All name a target, then play one card together. Money guards; an Item makes you a thief, and returns
          to your hand.
        when: {theft: blind}
      - lead: Steal
        text: From the highest Thief Number down, thieves take their targets, if still there.
        when: {theft: blind}
      - lead: Too greedy?
        text: >-
          If all the loot costs more than all the Money played, every thief is **caught** and puts theirs back.
          Each guard takes back their card, plus one like it from the deck.
      - lead: If not
        text: Thieves keep the loot and the Money is lost. If nothing was taken, it goes back to its owners.
        when: {night_money: lost-if-robbed}
      - lead: If not
        text: Thieves keep the loot, and the Money goes back to its owners.
        when: {night_money: returned}
      - lead: Refill
        text: Fill the shop to **{params.shop_per_player}** Items a player. If you cannot, the game ends.

- name: Opening and Closing
  front:
    title: Opening
    sky: day
    entries:
      - lead: Money
        text: >-
          Sort it face up by value. Each player takes **{params.starting_money}** in Money, in any cards.
      - lead: Late seats
        text: The later half of the table, rounded down, take **{params.late_seat_money}** more.
        needs: late_seat_money
      - lead: The shop
        text: Shuffle the Items. Lay out **{params.shop_per_player}** for each player, face up.
      - lead: Your hand
        text: Hold Money and Items together, and keep them secret.
      - lead: An Item
        text: Its price is at the top left, and its Thief Number under the mask.
      - lead: Begin
        text: The keenest shopper starts. Play a day, then a night, and so on.
  back:
    title: Closing
    sky: night
    entries:
      - lead: The end
        text: It comes when the shop cannot be fully refilled after a night.
      - lead: Score
        text: Add up the prices of the Items in your hand, then their Score powers. Money itself scores nothing.
      - lead: The winner
        text: The highest total wins. Tied players share the win.
      - lead: A slow day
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
      - {kind: score, lead: Score, text: Works if this Item is in your hand at the end. Add it to your total.}
      - kind: protect
        lead: Protect
        text: Works all night if this Item is in the shop at the reveal, even if it is then stolen.
  back:
    title: Small Print
    sky: night
    entries:
      - lead: Caught
        text: >-
          Take a marker. For the rest of this round and **{params.jail_rounds}** more, you neither earn, act nor
          challenge.
      - lead: Bail
        text: >-
          To go free, pay **{params.bail}** in Money or in Items at their price, at once or before a missed round.
      - lead: Spent cards
        text: Money returns to its deck. Items are discarded face down.
      - lead: Empty hand
        text: You sit out the night.
      - lead: Money runs short
        text: Take the same value in smaller cards, as far as they go.
