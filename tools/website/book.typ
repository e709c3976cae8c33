// Pandoc's template for the book. A heading of level 6 is the title of a part.
#set document(title: "C4.5, derived")
#set page(paper: "a4", margin: (x: 24mm, y: 24mm), numbering: "1", header: context {
  let chapters = query(heading.where(level: 1))
  let starts = chapters + query(heading.where(level: 6))
  let earlier = chapters.filter(each => each.location().page() < here().page())
  if earlier.len() > 0 and starts.all(each => each.location().page() != here().page()) {
    align(right, text(9pt, luma(90), earlier.last().body))
  }
})
#let chinese = "Noto Sans CJK SC"
#set text(10.5pt, font: ("Libertinus Serif", chinese), lang: "en")
#set smartquote(enabled: false)
#show link: set text(rgb("#1b4f9c"))
#show heading: set block(above: 1.5em, below: 0.9em)
#show heading.where(level: 1): it => { pagebreak(weak: true); text(20pt, it) }
#show heading.where(level: 5): set block(above: 1.2em, below: 0.7em)
#show heading.where(level: 6): it => page(align(center + horizon, text(26pt, it)))

#show raw: set text(font: ("DejaVu Sans Mono", chinese))
#show raw.where(block: true): it => block(
  width: 100%, inset: 5pt, fill: if it.lang == "python" { luma(245) }, text(7.6pt, it),
)
#set table(inset: (x: 5pt, y: 4.5pt), align: left, stroke: (_, y) => (bottom: 0.3pt + luma(190)))
#show table: set text(9pt)
#show table.cell.where(y: 0): strong
#show table: set align(left)
#show figure: set block(breakable: true)
// A table stays on one page, unless it is long.
#show figure: it => layout(room => {
  let body = align(left, it.body)
  block(breakable: measure(body, width: room.width).height > 12cm, body)
})
#show table: it => {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  it
}
#let horizontalrule = line(length: 100%, stroke: 0.3pt)

// A formula that is wider than the text is set smaller.
#show math.equation.where(block: true): it => layout(room => {
  let width = measure(it).width
  if width <= room.width { it } else {
    scale(room.width / width * 100%, reflow: true, box(width: width, it))
  }
})

#page(numbering: none, align(center + horizon)[
  #text(32pt)[*C4.5, derived*]

  #text(14pt)[Decision trees, from a hand calculation to a working program]

  #v(3cm)
  The book's site has steppers, exercises that are marked as you write them,\
  more problems, and a workbench for your own table.

  Licence: Apache-2.0
])
#show outline.entry.where(level: 6): it => block(above: 1.3em, strong(it.body()))
#outline(indent: 0pt, target: heading.where(level: 1).or(heading.where(level: 6)))

$body$
