# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    03dbf4cd:
      copies: 1
      revision: 3b5eec26eadb
      fields:
        text: Three raccoons in a very convincing coat.
        type: Answer
    406ec94d:
      copies: 1
      revision: 1842234a7bb6
      fields:
        text: The museum closed early today because of ________.
        type: Question
    c17c6b69:
      copies: 1
      revision: fc3fefc20024
      fields:
        text: Sell the nearest object to the player on your left. You have ten seconds.
        type: Dare
    e66a4502:
      copies: 1
      revision: 7fe494232ff3
      fields:
        text: A suspiciously confident goose.
        type: Answer
