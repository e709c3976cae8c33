project:
  output-dir: _output
  lib-dir: libraries

format:
  revealjs:
    theme: [default, slides.scss]
    width: 1280
    height: 720
    margin: 0.05
    slide-number: c/t
    auto-stretch: false
    code-line-numbers: false
    menu: false
    tbl-colwidths: false
    code-copy: false
    highlight-style: a11y
    html-table-processing: none
    html-math-method:
      method: katex
      url: libraries/katex/
    include-after-body: script.html
