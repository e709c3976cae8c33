lang: zh-Hans
