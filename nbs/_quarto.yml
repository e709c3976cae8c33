project:
  type: website
  output-dir: _docs

format:
  html:
    theme:
      light: [cosmo, styles.scss, live.scss, print.scss]
      dark: [cosmo, styles.scss, live.scss, dark.scss]
    respect-user-color-scheme: true
    toc: true
    toc-depth: 2
    html-math-method:
      method: katex
      url: /site_libs/katex/  # `make docs` puts it there
    code-overflow: scroll

website:
  title: "C4.5, derived"
  page-navigation: true
  search:
    show-item-context: tree
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start
        href: index.ipynb
      - workbench.ipynb
      - guides/teachers.ipynb
      - section: I. C4.5, derived
        contents: book/*.ipynb
      - section: II. The real program
        contents: further/*.ipynb
      - section: III. Beyond C4.5
        contents: beyond/*.ipynb
      - section: IV. The engine
        contents: engine/*.ipynb
      - section: Guides
        contents:
          - guides/install.ipynb
          - guides/practice.ipynb
          - guides/workbook.ipynb
          - guides/signing.ipynb
          - guides/large.ipynb
          - guides/files.ipynb
          - guides/scoring.ipynb
          - guides/drift.ipynb
          - guides/exports.ipynb
          - guides/speed.ipynb
          - guides/cluster.ipynb
          - guides/elsewhere.ipynb
          - guides/evidence.ipynb
          - guides/benchmarks.ipynb
          - guides/browser_speed.ipynb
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
          - section: The package
            contents: library/*.ipynb
          - section: The compiled engine
            contents: library/engine/*.ipynb
          - section: Data
            contents: library/data/*.ipynb
          - section: Models
            contents: library/model/*.ipynb
          - section: Displays
            contents: library/show/*.ipynb
          - section: Exports
            contents: library/export/*.ipynb
          - section: Teaching
            contents: library/teach/*.ipynb
          - section: A course
            contents: library/course/*.ipynb
          - section: In the browser
            contents: library/web/*.ipynb
          - section: Estimators
            contents: library/estimators/*.ipynb
          - section: The command
            contents: library/cli/*.ipynb
