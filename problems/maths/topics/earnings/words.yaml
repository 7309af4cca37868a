en:
  pay: [<commission>, <overtime>, <allowance>]
  commission: ["commission|of (?:\\w+ ){0,2}sales"]
  overtime: [<half_again>, <double>]
  half_again: ["time[- ]and[- ](?:a|one)[- ]half"]
  double: ["double (?:time|pay)"]
  allowance: ["tax[- ]free|allowance.*tax|tax.*(?:allowance|over|above|the rest)"]
es:
  pay: [<commission>, <overtime>, <allowance>]
  commission: ["comision"]
  overtime: [<half_again>, <double>]
  half_again: ["tiempo y medio"]
  double: ["paga doble|tiempo doble"]
  allowance: ["(?:libres?|exent[oa]s?) de impuestos?|impuestos?.*(?:por encima|pase de|supere)"]
