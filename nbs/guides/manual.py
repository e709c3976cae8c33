"""What the two reference pages add to a docstring or a help text."""

import re

from c45_nbdev.model.parameters import ABOUT

TAUGHT_IN = {
    "book/03_growing.ipynb": "ID3Classifier step_growing",
    "book/04_judging.ipynb#cross-validation": "cv",
    "book/04_judging.ipynb#overfitting": "max_depth",
    "book/05_ratio.ipynb": "criterion candidates",
    "book/05_ratio.ipynb#a-minimum-size-for-branches": "min_cases",
    "book/06_cuts.ipynb": "cuts plot_cuts step_cuts",
    "book/07_unknowns.ipynb#classifying": "predict_proba explain probabilities",
    "book/08_validation.ipynb": "validation choices",
    "book/09_pruning.ipynb": "pruning step_pruning",
    "book/09_pruning.ipynb#the-titanic": "confidence",
    "book/09_pruning.ipynb#subtree-raising": "subtree_raising",
    "book/10_c45.ipynb": "C45Classifier working",
    "further/13_dialects.ipynb": "dialect",
    "further/14_subsets.ipynb": "subsets",
    "further/15_rules.ipynb": "C45RulesClassifier rules",
    "beyond/17_gini.ipynb": "binary",
    "beyond/23_costs.ipynb": "costs smoothing evaluate Evaluation",
    "beyond/24_small_trees.ipynb": "max_leaves sizes_ plot_sizes",
    "further/14b_halves.ipynb#values-that-have-an-order": "ordered",
    "beyond/27_boosting.ipynb": "C45BoostedClassifier Ballot trials trials_",
    "guides/signing.ipynb": "report leaves to_html edit edits_ alternatives missing monotone "
    "cutoff with_cutoff cutoffs reasons intervals stability",
    "guides/files.ipynb": "read_table",
    "guides/speed.ipynb": "compile engine n_jobs",
    "guides/exports.ipynb": "to_sql to_python export",
    "guides/format.ipynb": "save load",
    "guides/practice.ipynb": "Problem Stepper check",
    "guides/practice.ipynb#in-chinese": "set_language language",
    "guides/teachers.ipynb": "practice mark",
    "guides/large.ipynb": "plot to_markdown path",
}
NUMBERS = "min_cases", "max_depth", "confidence", "random_state", "trials"


def chapter_for(name: str) -> str:
    """A sentence that links to where a name is taught, or nothing."""
    for page, names in TAUGHT_IN.items():
        if name in names.split():
            number = re.search(r"/0?(\d+)_", page)
            return f" See [{f'chapter {number[1]}' if number else 'the guide'}](../{page})."
    return ""


def range_of(name: str) -> str:
    """A number's allowed values, in the words of the check that enforces them."""
    return f" It must be {ABOUT[name].demand}." if name in NUMBERS else ""


def quoted(text: str) -> str:
    """Put quoted values and flags in code spans, where quotes stay straight."""
    literal = r"""``.*?``|`.*?`|("[^"\n]*"|(?<!\w)'[^'\n]*'|--\w[-\w]*|2\*\*32 - 1)"""
    return re.sub(literal, lambda m: f"`{m[1]}`" if m[1] else m[0], text)
