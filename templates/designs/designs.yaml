# Each has a folder with its front, its back and its sample cards. docs/designs.md says how they are written.
standard:
  title: Standard
  description: A title, a cost, a picture and text, with room for your other columns. It suits any game.
  theme: modern
  sample: Wild Realms
  room: 260
  types: {Creature: "#2b7a4b", Spell: "#b83a32", Treasure: "#22668f"}
blank:
  title: Blank card
  description: Only the title, on white, for building a design of your own.
  theme: modern
  sample: My Game
