// Quarto looks for the whole query as one phrase, so "what is entropy" would find nothing.

/** If a query has no result, looks for each of the book's terms in it, the longest first. */
export function searchQuestionsToo() {
  const search = window.fuseSearch; // a global of Quarto's quarto-search.js
  window.fuseSearch = async (query, fuse, options) => {
    const found = await search(query, fuse, options);
    if (found.length) return found;
    const terms = fuse.getIndex().docs.filter(entry => entry.objectID.startsWith("term "));
    let rest = ` ${query.toLowerCase()}`;
    for (const { title } of terms.sort((a, b) => b.title.length - a.title.length)) {
      const term = title.toLowerCase(), isLatin = /^\w/.test(term);
      if (!rest.includes(isLatin ? ` ${term}` : term)) continue;
      rest = rest.replace(term, " ");
      found.push(...await search(title, fuse, { ...options, limit: 5 }));
    }
    return found;
  };
}
