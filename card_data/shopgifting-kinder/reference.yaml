# One for each player: a turn on the front, and the start and end of the game on the back.
- name: Your turn
  copies: 5
  turn:
    - title: Buy
      text: >-
        Take an Item from another shop into your hand. Pay what one of your Market cards asks.
        No price, no sale.
    - title: Build
      text: Discard the cost on one of your Market cards, and take that Improvement.
    - title: Stock
      text: Add cards from your hand to your shop, which holds **{params.shop_size}**.
  setup: >-
    Lay the Improvements face up, a pile a type. Deal each player **{params.hand} Items** and
    **{params.market_cards} secret Market cards**; the rest form two decks. Each lays out
    **{params.opening_shop} Items** from the {params.opening_shop_from} as a shop. Play clockwise.
  # The back shows the wording that `market_swap` chooses.
  swap:
    on-placing: >-
      Stock it face up in your shop, and draw another at once. Others may buy it for any
      **{params.market_card_price} Item**. Unsold, it scores {params.market_card_score}.
    on-sale: >-
      Stock it face up in your shop, and draw another when it sells. Others may buy it for any
      **{params.market_card_price} Item**. Unsold, it scores {params.market_card_score}.
  end: >-
    Add your Improvements’ values and powers, and **{params.item_score} for each Item** on sale in your shop.
    The highest score wins; ties share the win.
