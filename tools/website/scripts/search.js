// Quarto looks for the whole query as one phrase, so "what is entropy" would find nothing.
import { language } from "./page.js";

/** Quarto's search, with the term itself first, and then the page's own language. */
function inOwnLanguage(search) {
  const isOther = ({ href }) => /(^|\/)zh\//.test(href) !== (language === "zh");
  return async (query, fuse, options) => {
    // One Chinese character can be a word.
    const minMatchCharLength = /[\u4e00-\u9fff]/.test(query) ? 1 : options.minMatchCharLength;
    const found = await search(query, fuse, { ...options, minMatchCharLength, limit: 200 });
    const isTerm = ({ title, href }) => href.startsWith("./") && title === query.trim();
    return found.sort((a, b) => isTerm(b) - isTerm(a) || isOther(a) - isOther(b))
      .slice(0, options.limit);
  };
}

/** If a query has no result, looks for each of the book's terms in it, the longest first. */
export function searchQuestionsToo() {
  const search = inOwnLanguage(window.fuseSearch); // a global of Quarto's quarto-search.js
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
