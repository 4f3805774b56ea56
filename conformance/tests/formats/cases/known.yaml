title: A case without rules raises
steps:
  - run: error("boom", 0)
