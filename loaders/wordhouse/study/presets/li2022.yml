# Li, Zhu, Liu and Liu (2022). Its three files have to be fetched by hand into this folder.
embeddings:
  # "Baidu Encyclopedia, word", from https://github.com/Embedding/Chinese-Word-Vectors
  - name: baidu
    path: sgns.target.word-word.dynwin5.thr10.neg5.dim300.iter5.bz2
    language: zh
    stands_for: li2022_baidu

datasets:
  # From http://ir.dlut.edu.cn/info/1013/1142.htm, for academic use only. A CSV works too.
  - {source: dutir, path: 情感词汇本体.xlsx}
  # cilin/V1/cilin.txt in https://github.com/yaleimeng/Final_word_Similarity
  - {source: cilin, path: cilin.txt}
