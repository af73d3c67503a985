#let edition = json(bytes(sys.inputs.edition))
#let report = edition.layout
#let (navy, grey, rule, red) = (rgb("#1f4e79"), rgb("#667085"), rgb("#e4e7ec"), rgb("#cf3f3f"))
#let small(body) = text(size: 7.5pt, fill: grey, body)

#set document(title: report.title)
#set text(font: "Noto Sans CJK SC", size: 9.5pt, fill: rgb("#17212e"), lang: edition.language,
  features: if edition.language == "en" { ("pwid",) } else { () })  // The font's quotation marks are wide otherwise.
#set par(leading: 0.75em)
#set list(spacing: 1.1em, marker: text(fill: navy)[▪])
#set page(
  paper: "a4",
  margin: (x: 20mm, y: 22mm),
  header: small[COUNTERSIGN #h(1fr) #edition.id],
  footer: context small[#edition.disclosure #h(1fr) #counter(page).display("1 / 1", both: true)],
  foreground: if not edition.released { rotate(-35deg, text(size: 110pt, fill: red.transparentize(92%))[DRAFT]) },
)
#show heading: it => block(sticky: true, above: 1.6em, below: 1em, width: 100%, stroke: (bottom: 0.6pt + navy),
  inset: (bottom: 5pt), text(size: 12pt, fill: navy, it.body))

#show regex("[●⚫■◆]"): "•"  // A source's bullets are heavy in this font.

#let marks(numbers) = text(fill: grey, numbers.map(n => link(label("note-" + str(n)), str(n))).join("," + sym.zws))
#let entry(it) = [#it.text#super(typographic: false, marks(it.notes))#h(4pt)#small(it.remark)]
// Beside a number, its notes would read as a power and push its digits out of line, so a row's close the row.
#let row(cells) = (..cells.map(it => it.text), text(size: 5.5pt, marks(cells.map(it => it.notes).flatten().dedup().sorted())))

#text(size: 19pt, fill: navy, report.title)
#let tone = if edition.released { navy } else { red }
#block(width: 100%, inset: 8pt, fill: tone.transparentize(93%), stroke: (left: 2.5pt + tone), edition.banner)

#for part in report.parts {
  if part.heading != "" { heading(part.heading) }
  if part.minor { small(list(spacing: 0.7em, ..part.lines.map(entry))) } else { list(..part.lines.map(entry)) }
  for recalled in part.background { block(inset: (left: 10pt), text(fill: grey, recalled)) }
  for grid in part.grids {
    block(sticky: true, above: 1.5em, text(fill: navy, grid.title))
    set text(size: 8.5pt)
    block(breakable: grid.prose or grid.rows.len() > 12, table(
      columns: (1fr,) + (if grid.prose { 2.6fr } else { auto },) * (grid.header.len() - 1) + (42pt,),
      inset: (x: if grid.header.len() > 6 { 5pt } else { 9pt }, y: 4.5pt),
      align: (x, _) => (if grid.prose { top } else { horizon }) + if x in (0, grid.header.len()) or grid.prose { left } else { right },
      stroke: (_, y) => (bottom: if y == 0 { 0.8pt + navy } else { 0.5pt + rule }),
      table.header(..grid.header.map(name => text(fill: navy, name)), []),
      ..grid.rows.map(row).flatten(),
    ))
  }
  for picture in part.pictures { align(center, image(picture.file, width: 76%, alt: picture.title)) }
}

#if report.notes.len() > 0 { heading(report.notes_heading) }
#for note in report.notes [
  #block(spacing: 0.7em, par(leading: 0.4em, small[#note.number #h(2pt) #note.place, #note.fingerprint: “#note.quote”]))#label("note-" + str(note.number))
]

#v(1em)
#small(edition.seal)
