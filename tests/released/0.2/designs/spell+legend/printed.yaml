# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Bottled Spring:
      copies: 4
      revision: f3f9350413e4
      fields:
        art: round-potion
        cost: '1'
        lasts: One sip
        name: Bottled Spring
        text: Heal **3 wounds**. Flowers grow where you stand.
        type: Potion
    Ember Lash:
      copies: 3
      revision: fe2faec8c9d6
      fields:
        art: fire-ray
        cost: '2'
        lasts: An instant
        name: Ember Lash
        text: Deal **2 damage** to everyone in a straight line.
        type: Fire spell
    Second Sight:
      copies: 1
      revision: c629f37c0b1e
      fields:
        art: crystal-ball
        cost: '4'
        lasts: Until it is stolen
        name: Second Sight
        text: Look at the **top three cards** of any deck.
        type: Relic
    Winter's Grip:
      copies: 2
      revision: 73a818169dfb
      fields:
        art: snowflake-1
        cost: '3'
        lasts: Two rounds
        name: Winter's Grip
        text: A foe **cannot move or strike** until someone warms them.
        type: Frost spell
