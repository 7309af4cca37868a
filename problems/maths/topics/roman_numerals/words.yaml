en:
  roman: ["roman (?:numerals?|numbers?)", "[mdclxvi]{2,} (?:in|as) (?:figures|digits|an? (?:ordinary )?number)"]
es:
  roman: ["numeros? romanos?"]
