title: A sum is wrong
rules: [demo.sums, demo.quiet]
steps:
  - run: shared.sum = 1 + 2
  - run: print(shared.sum)
    prints: 2
