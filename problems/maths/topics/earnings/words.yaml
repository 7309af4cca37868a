en:
  pay: [<commission>, <overtime>]
  commission: ["commission|of (?:\\w+ ){0,2}sales"]
  overtime: [<half_again>, <double>]
  half_again: ["time[- ]and[- ]a[- ]half"]
  double: ["double (?:time|pay)"]
es:
  pay: [<commission>, <overtime>]
  commission: ["comision"]
  overtime: [<half_again>, <double>]
  half_again: ["tiempo y medio"]
  double: ["paga doble|tiempo doble"]
