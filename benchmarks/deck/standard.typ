// The front of the `standard` design, element for element.
#let shades = json("shades.json")
#let shade(color, name) = rgb(shades.at(color).at(name))
#let accent = "#f5c04a"
#set text(font: "Source Sans 3", fill: rgb("#1d2330"), number-type: "lining")
#show regex("\*\*\w+\*\*"): it => strong(it.text.slice(2, -2))
#show "{gem}": box(image("icon.png", height: 1em), baseline: 15%)

#let lines(size, height, ..more, body) = {
  set par(leading: 0pt)
  let half = (height - 0.66) / 2 * 1em
  text(size, top-edge: 0.66em + half, bottom-edge: -half, ..more, body)
}

#let title(words) = layout(room => {
  let at(size) = lines(size, 1, weight: "black", words)
  let size = 14pt
  while size > 7pt and measure(at(size), width: room.width).height > 2.01 * size { size -= 0.25pt }
  at(size)
})

#let rays = {
  let ends = ((45, 0, 55, 0), (65, 0, 77, 0), (91, 0, 100, 0, 100, 9), (100, 23, 100, 35))
  let turned(ray) = ray.chunks(2).map(((x, y)) => (100 - y, x)).flatten()
  let all = ends
  for _ in range(3) { ends = ends.map(turned); all += ends }
  curve(fill: rgb("#ffffff22"), ..all.map(ray => (
    curve.move((50%, 50%)), ..ray.chunks(2).map(((x, y)) => curve.line((x * 1%, y * 1%))), curve.close(),
  )).flatten())
}

#let card(c) = {
  let (light, deep, dark) = ("light", "deep", "dark").map(name => shade(c.color, name))
  let cost = circle(
    radius: 5mm, inset: 0pt, stroke: 0.5mm + deep,
    fill: gradient.linear(shade(accent, "light"), rgb(accent), dir: ttb, space: rgb),
    align(center + horizon, text(16pt, shade(accent, "text"), weight: "black", c.cost)),
  )
  let heading = pad(top: 1.6mm, right: 2mm, bottom: 1.4mm, left: 2.8mm, grid(
    columns: (1fr, auto), rows: 11mm, gutter: 1.5mm, align: horizon, title(c.title), cost,
  ))
  let glow = gradient.radial((light, 0%), (rgb(c.color), 75%), (deep, 100%), space: rgb)
  let window = box(width: 100%, height: 100%, fill: glow, {
    place(rays)
    image(c.art, width: 100%, height: 100%)
  })
  let words = pad(top: 2.4mm, x: 2.8mm, bottom: 3mm, stack(
    spacing: 1mm, lines(9.5pt, 1.15, c.rules), lines(8.5pt, 1.1)[*footer:* #c.footer],
  ))
  let face = layout(room => {
    let height = calc.max(27mm, measure(words, width: room.width).height)
    let stripe = box(width: 100%, height: 1mm, fill: rgb(accent))
    grid(columns: 1fr, rows: (14mm, 1fr, 1mm, height), heading, window, stripe, words)
  })
  box(
    width: 63.5mm, height: 88.9mm, inset: 3mm, fill: gradient.linear(deep, dark, dir: ttb, space: rgb),
    box(width: 100%, height: 100%, radius: 2.4mm, clip: true, fill: rgb("#fbfaf6"), face),
  )
}

#set page("a4", margin: (x: 9.75mm, y: 15mm))
#grid(columns: 3, ..csv("cards.csv", row-type: dictionary).map(card))
