lang: zh-Hans
language:
  toc-title-website: 本页目录
  search-matching-documents-text: 个匹配的页面
  search-more-match-text: 处匹配
  search-more-matches-text: 处匹配
