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
    - id: en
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
    - id: zh
      title: 从头推导 C4.5
      style: docked
      contents:
        - zh/00_plan.ipynb
        - zh/workbench.ipynb
        - section: 第一部分　推导 C4.5
          contents:
            - zh/01_entropy.ipynb
            - zh/02_gain.ipynb
            - zh/03_growing.ipynb
            - zh/04_judging.ipynb
            - zh/04a_measures.ipynb
            - zh/05_ratio.ipynb
            - zh/06_cuts.ipynb
            - zh/07_unknowns.ipynb
            - zh/08_validation.ipynb
            - zh/09_pruning.ipynb
            - zh/10_c45.ipynb
