- name: Marks
  tint: teal
  text: |
    <u>under</u> ~~tildes~~ <s>s</s> <del>del</del> <strike>strike</strike> x<sup>a</sup> H<sub>b</sub> <mark>mark</mark>
    <span color="red">red</span> <span color="{card.tint}">tint</span> <font color=green>font</font> <span style="color: blue">css</span> <span colour=“maroon”>curly</span>
    <span fill="red" color="white">pill</span> <span stroke="black" stroke-width="0.4" padding="1" radius="0.5">edge</span>
    <span font="Cinzel" size="14" weight="black" style="italic" case="upper" letter-spacing="0.1em">look</span> <u>never closed
    <hr color="red" width="30" stroke-width="0.5" dash="1 1" gap="2">
    {2}{W}{U}{R}{Q}{X}{10}{W/U}{2/W}{any:7}{Y}{gem} 😀
- name: Lists
  text: |
    <ol start="3" type="a" indent="4"><li>Draw<li>Discard<ul indent="2"><li>Inner</ul></ol>
    <p indent="3" first-indent="5">First</p><p hanging-indent="3">A hanging paragraph that goes on for so long that it has to take a second line on this card</p><p align="center">Centred</p>
    1. One
    2. Two
    ---
    - Dash
    - Dash again
- name: Styles
  text: |
    Dawn: the "Storm" isn't 6" wide (or so) — they say
    Reward for +1 at Level IV, if Moored.
    | Roll | Result | Gain |
    |:---:|---|---:|
    | 1–3 | Left \| right | {coin:2} |
    | 4–6 | Two<br>lines | |
    After the table.
