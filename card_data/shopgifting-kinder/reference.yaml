# One for each player: a turn on the front, and the start and end of the game on the back.
- name: Your turn
  copies: 5
  turn:
    - title: Buy
      text: >-
        Take an Item from another shop into your hand. Show a Market card that prices it, and pay that price into
        the owner’s hand. No price, no sale.
    - title: Build
      text: >-
        Show a Market card and discard its cost. Lay that Improvement before you, if one is left. Its power works
        at once.
    - title: Stock
      text: Add cards from your hand to your shop, which holds **{params.shop_size}**.
  setup: >-
    Lay the Improvements face up, a pile a type. Deal each player **{params.hand} Items** and
    **{params.market_cards} secret Market cards**; the rest form two decks. Each lays out
    **{params.opening_shop} Items** from the {params.opening_shop_from} as a shop. Anyone starts; go clockwise.
  # The back shows the wording that `market_swap` chooses.
  swap:
    on-placing: >-
      You may stock a Market card, and draw another at once. It sells for any **{params.market_card_price} Item**
      and scores {params.market_card_score}.
    on-sale: >-
      You may stock a Market card, and draw another when it sells. It costs any **{params.market_card_price} Item**
      and scores {params.market_card_score}.
  end: >-
    Add your Improvements’ values and powers, and **{params.item_score} for each Item** on sale in your shop.
    The highest score wins.
