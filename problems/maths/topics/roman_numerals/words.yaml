en:
  roman: ["roman (?:numerals?|numbers?)"]
es:
  roman: ["numeros? romanos?"]
