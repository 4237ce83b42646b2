# One for each player: a turn on the front, and the start and end of the game on the back.
- name: Your turn
  copies: 5
  turn:
    - title: Buy
      text: >-
        Take an Item from another shop. Show your Market card for it, and pay that price.
    - title: Build
      text: Show a Build card, discard its cost, and take that Improvement.
    - title: Stock
      text: Add cards from your hand to your shop, which holds **{params.shop_size}**.
  setup: >-
    Lay the Improvements face up, a pile a type. Deal each player **{params.hand} Items** and
    **{params.market_cards} secret Market cards**. Each lays out
    **{params.opening_shop} Items** from the {params.opening_shop_from} as a shop.
  # The back shows the wording that `market_swap` chooses.
  swap:
    on-placing: >-
      Stock it, and draw another at once. It sells for any **{params.market_card_price} Item**, and
      scores {params.market_card_score}.
    on-sale: >-
      Stock it, and draw another when it sells. It sells for any **{params.market_card_price} Item**, and
      scores {params.market_card_score}.
  end: >-
    Add your Improvements’ values and powers, and **{params.item_score} for each Item** in your shop.
    The highest score wins.
