project:
  type: website
  output-dir: _docs

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    toc-depth: 2
    html-math-method: mathml
    code-overflow: scroll

website:
  title: "C4.5, derived"
  page-navigation: true
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start
        href: index.ipynb
      - section: The book
        contents: book/*.ipynb
      - section: The engine
        contents: engine/*.ipynb
      - section: Guides
        contents:
          - guides/workbook.ipynb
          - guides/files.ipynb
          - guides/exports.ipynb
          - guides/cluster.ipynb
          - guides/elsewhere.ipynb
          - guides/evidence.ipynb
          - guides/benchmarks.ipynb
          - guides/contributing.ipynb
      - section: Reference
        contents:
          - guides/reference.ipynb
          - guides/commands.ipynb
          - guides/format.ipynb
          - guides/limits.ipynb
          - guides/notation.ipynb
          - guides/sources.ipynb
      - section: The library's source
        contents:
          - section: Models
            contents: library/*.ipynb
          - section: Displays
            contents: library/show/*.ipynb
          - section: Files
            contents: library/io/*.ipynb
