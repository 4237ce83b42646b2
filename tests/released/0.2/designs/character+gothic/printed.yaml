# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Ilse of the Fen:
      copies: 1
      revision: 397475b11bc1
      fields:
        ability: You may **cross marsh and water** as if they were road.
        art: woman-elf-face
        class: Pathfinder
        flavor: Step only where she steps.
        grace: '5'
        life: '9'
        might: '2'
        name: Ilse of the Fen
        wits: '3'
    Old Maudlin:
      copies: 1
      revision: c087bd556601
      fields:
        ability: Once a night, **turn any die** to its other side.
        art: witch-face
        class: Hedge witch
        flavor: She knew you would say that.
        grace: '3'
        life: '8'
        might: '1'
        name: Old Maudlin
        wits: '5'
    Sir Corvane:
      copies: 1
      revision: 3273d4b7b22b
      fields:
        ability: Take a wound meant for a friend to **strike back at once**.
        art: visored-helm
        class: Fallen knight
        flavor: His oath outlived his king.
        grace: '2'
        life: '12'
        might: '5'
        name: Sir Corvane
        wits: '2'
