# The ways a child might give each short answer to a probe. The first is the one we expect.
# The words that answer a step (steps.yaml) may be used too.
alike: the same, equal
changing: change
answers:
  unchanged: [stays, stay, the same, unchanged]
  different: [different, diffrent, unequal]
  second: [second, last, 2nd]
  more: [more, bigger, greater, higher, richer]
  less: [less, fewer, smaller, lower]
  colder: [colder, cold, cooler, lower]
  across: [across, along, sideways, horizontal, right, left, x]
  around: [around, round, distance, outside, edge, perimeter]
  inside: [inside, space, area]
  part: [the part, part]
  whole: [the whole, whole, total]
  percent: [the percent, percent, percentage]
