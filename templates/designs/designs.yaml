# Each has a folder with its front, its back and its sample cards. The keys are those of `Design`.
standard:
  title: Standard
  description: A title, a cost, a picture and text, with room for your other columns. It suits any game.
  theme: modern
  sample: Wild Realms
  room: 260
  types: {Creature: "#2b7a4b", Spell: "#b83a32", Treasure: "#22668f"}
trading-card:
  title: Trading card
  description: A gilded frame for creatures and rituals, with two numbers for combat.
  theme: legend
  sample: Crown of Embers
  room: 70
deck-builder:
  title: Deck-builder
  description: A name on a ribbon over a sunny scene, with its price and points at the foot.
  theme: storybook
  sample: Market Town
  room: 40
party:
  title: Party card
  description: A question, an answer or a dare, in large type in a speech bubble.
  theme: playful
  sample: Say What?
  room: 100
  stand_ins: {text: title}
playing-card:
  title: Playing card
  description: A rank and a suit in the corners. Ranks 2 to 10 show pips, and the others a picture.
  theme: gothic
  sample: High Court
event:
  title: Event
  description: A slanted headline across a loud poster, and what happens next.
  theme: poster
  sample: Stop Press
  room: 40
resource:
  title: Resource
  description: Goods or money, known at a glance by a large seal and a value.
  theme: deco
  sample: Free Port
full-art:
  title: Full art
  description: Your picture from edge to edge, fading into a caption that grows with its text.
  theme: legend
  sample: Wayfarers
  room: 70
character:
  title: Character
  description: A tarot-size portrait in an arched window, with an ability and four numbers.
  theme: gothic
  sample: The Hollow Vale
  card: {size: tarot}
  room: 70
spell:
  title: Spell or item
  description: A glowing circle on a dark ground, for spells, relics and potions.
  theme: legend
  sample: Grimoire
  room: 70
  types: {Relic: "#643a94", Potion: "#2b6e3c"}
trivia:
  title: Trivia
  description: A category, a question and its choices, with the answer on the back.
  theme: playful
  sample: Know It All
  room: 200
  stand_ins: {text: title}
  types: {Nature: "#0b8560", History: "#d1500f"}
landscape:
  title: Landscape
  description: A card on its side, with the picture beside a panel of text and three numbers.
  theme: starship
  sample: Far Orbit
  card: {size: 3.5x2.5in}
  room: 70
  types: {Station: "#11805f", Raider: "#c8402a"}
token:
  title: Token
  description: A round counter, with its name round the rim and a value.
  theme: modern
  sample: Counters
  card: {size: 38x38, shape: round}
  types: {Reward: "#b85f0c", Guard: "#22668f"}
hex-tile:
  title: Hex tile
  description: A piece of a map, with its land, its name and a number.
  theme: storybook
  sample: New Shores
  card: {size: 52x60, shape: hex}
  types: {Mountain: "#6f6a62", Farm: "#c27a12", Coast: "#2d76ad"}
own-frame:
  title: My own frame picture
  description: Your frame, drawn in any program, with the card's picture under it and its words on top.
  theme: gothic
  sample: Odds and Ends
  room: 70
  types: {Companion: "#2f6146", Tool: "#274f7d"}
blank:
  title: Blank card
  description: Only the title, on white, for building a design of your own.
  theme: modern
  sample: My Game
