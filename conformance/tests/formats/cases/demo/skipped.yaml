title: A strict case
rules: [demo.fussy]
steps:
  - run: print(1)
    prints: 1
