#set text(font: "DejaVu Sans", size: 7pt)
#set par(leading: 0.44em)
#show regex("\*\*\w+\*\*"): it => strong(it.text.slice(2, -2))
#show "{gem}": box(image("icon.png", height: 1em), baseline: 15%)

// The largest size that fits, in quarter points, found by halving as cardgen does.
#let fitted(body, most, fits) = context {
  let (too-big, enough) = (0, int((most - 6) * 4))
  if fits(text(most * 1pt, body)) { enough = 0 }
  while enough - too-big > 1 {
    let middle = calc.quo(too-big + enough, 2)
    if fits(text((most - middle / 4) * 1pt, body)) { enough = middle } else { too-big = middle }
  }
  text((most - enough / 4) * 1pt, body)
}

#let card(c) = box(width: 63.5mm, height: 88.9mm, fill: rgb("#222222"), inset: 2mm, box(
  width: 100%, height: 100%, radius: 3mm, fill: rgb(c.color), inset: (x: 2.75mm, y: 1.5mm),
  grid(
    rows: (8mm, 36mm, 1fr, 2.54mm), row-gutter: 1.5mm,
    grid(
      columns: (1fr, 8mm), column-gutter: 1mm, align: horizon,
      text(white, fitted(strong(c.title), 10, it => measure(it).width <= 45mm)),
      circle(radius: 4mm, inset: 0pt, fill: white, align(center + horizon, text(12pt, strong(c.cost)))),
    ),
    image(c.art, width: 54mm, height: 36mm),
    box(width: 100%, height: 100%, inset: 1.5mm, fill: rgb("#f7f2e4"),
      fitted(c.rules, 9, it => measure(it, width: 51mm).height <= 27mm)),
    text(6pt, white, emph(c.footer)),
  ),
))

#let cards = csv("cards.csv", row-type: dictionary).map(card)
#if sys.inputs.format == "pdf" {
  set page("a4", margin: (x: 9.75mm, y: 15mm))
  grid(columns: 3, ..cards)
} else {
  set page(width: auto, height: auto, margin: 3.175mm, fill: rgb("#222222"))
  cards.join(pagebreak())
}
