# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  frames:
    Frame:
      copies: 1
      revision: c822e5b056a7
      fields:
        name: Frame
        trade: 2 Cutter + 1 Barge + 1 Galleon = 1 Fame
  logs:
    Long:
      copies: 1
      revision: 77349d64588e
      stamped: true
      parts: 2
      fields:
        name: Long
        onto: cards
        ship: Cutter
        text: We left the harbour before dawn with the wind behind us, and by noon the land was gone. **The cook swore that he had seen a whale**, but nobody else had, and we sailed on for days in the rain until the gulls came back.
    Short:
      copies: 1
      revision: 2cd89899d550
      stamped: true
      fields:
        name: Short
        onto: back
        ship: Cutter
        text: A calm day, on which we mended the sails and the nets, and slept on deck until the evening bell rang and the cook called us below for a supper of fish.
  samplers:
    Arrangements:
      copies: 1
      revision: d33f4d32f151
      fields:
        file: arrangements.xml.j2
        name: Arrangements
    Boards:
      copies: 1
      revision: 1fda9c28fcb3
      fields:
        file: boards-sampler.xml.j2
        name: Boards
    Pictures:
      copies: 1
      revision: cbcdd88b3bf7
      fields:
        file: pictures.xml.j2
        name: Pictures
    Tables:
      copies: 1
      revision: b03df6b9d64c
      fields:
        file: tables.xml.j2
        name: Tables
    Texts:
      copies: 1
      revision: b6a00ebf52a2
      fields:
        file: texts.xml.j2
        name: Texts
  ships:
    Barge:
      copies: 1
      revision: 14090aea3fde
      fields:
        answer: Nay
        cost: '3'
        flavor: slow
        name: Barge
        rules: Moored.
        type: Hearts
    Cutter:
      copies: 2
      revision: 194808ca391b
      fields:
        answer: Aye
        art: sail
        bonus: Draw a card.
        cost: '1'
        flavor: quick, small; cheap
        name: Cutter
        rules: Sails fast and far, always.
        type: Ship
    Galleon:
      copies: 1
      revision: 5bb0ceec4184
      fields:
        answer: Aye
        art: art/tiles.png
        cost: '6'
        flavor: grand
        name: Galleon
        rules: Sails on.
        type: Prize
  tiles:
    Reef:
      copies: 1
      revision: 400f7cf16f40
      fields:
        name: Reef
  words:
    Lists:
      copies: 1
      revision: 25835e5c69db
      fields:
        name: Lists
        text: '<ol start="3" type="a" indent="4"><li>Draw<li>Discard<ul indent="2"><li>Inner</ul></ol>

          <p indent="3" first-indent="5">First</p><p hanging-indent="3">A hanging paragraph that goes on for so long that it has to take a second line on this card</p><p align="center">Centred</p>

          1. One

          2. Two

          ---

          - Dash

          - Dash again'
    Marks:
      copies: 1
      revision: 2168c05a4ae3
      fields:
        name: Marks
        text: '<u>under</u> ~~tildes~~ <s>s</s> <del>del</del> <strike>strike</strike> x<sup>a</sup> H<sub>b</sub> <mark>mark</mark>

          <span color="red">red</span> <span color="{card.tint}">tint</span> <font color=green>font</font> <span style="color: blue">css</span> <span colour=“maroon”>curly</span>

          <span fill="red" color="white">pill</span> <span stroke="black" stroke-width="0.4" padding="1" radius="0.5">edge</span>

          <span font="Cinzel" size="14" weight="black" style="italic" case="upper" letter-spacing="0.1em">look</span> <u>never closed

          <hr color="red" width="30" stroke-width="0.5" dash="1 1" gap="2">

          {2}{W}{U}{R}{Q}{X}{10}{W/U}{2/W}{any:7}{Y}{gem} 😀'
        tint: teal
    Styles:
      copies: 1
      revision: 92e10f6a4ecc
      fields:
        name: Styles
        text: 'Dawn: the "Storm" isn''t 6" wide (or so) — they say

          Reward for +1 at Level IV, if Moored.

          | Roll | Result | Gain |

          |:---:|---|---:|

          | 1–3 | Left \| right | {coin:2} |

          | 4–6 | Two<br>lines | |

          After the table.'
