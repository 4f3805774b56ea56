title: A sum is right
rules: [demo.sums]
steps:
  - run: print(1 + 1)
    prints: 2
