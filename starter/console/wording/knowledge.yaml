# The Knowledge pages.
place:
  review: To review | 待复盘
  knowledge: Knowledge | 知识库
