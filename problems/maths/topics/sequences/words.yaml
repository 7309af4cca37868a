en:
  # What a problem is about.
  pattern: [pattern, sequence, "terms?", first row, <next_term>, <next_terms>, <asks_difference>, <asks_ratio>, missing number]
  something_else: ["sum|total|repeats?|repeating|doubles?|recursive|then"]
  list: ["#(?:(?:[,;] ?(?:and )?| and )#){2,}"]
  term: [term, number, figure, shape, row]
  place: ["(?<!first )(?<!next )(?<!, )# <term>(?!s)", "(?<!first )(?:term(?: number)?|figure|position|row) #(?!, ?#)"]
  ordinals:
    {fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10, eleventh: 11, twelfth: 12, fifteenth: 15,
     twentieth: 20, thirtieth: 30, fiftieth: 50, hundredth: 100}
  next_term: ["next (?:term|number)", "comes next", "continue the pattern"]
  next_terms: ["next (?:#|[2-5]|two|three|four|five) <term>s"]
  asks_difference: [common difference]
  asks_ratio: [common ratio]
  multiplied_by: ["multipl(?:y|ies|ied|ying) by #", "common ratio(?: is| of)? #"]
  any_term: ["n-?th term", "general term", rule, formula, expression]
  starts_at: ["(?:starts?|starting|begins?) (?:at|with|from) #", "first (?:term|number)(?: is| of)? #", "first row(?: [a-z]+){0,4} has #", "#(?: [a-z]+)? in the first row"]
  goes_up: ["(?:adds?|adding|(?:goes up|increases|grows) by) #", "# more(?: [a-z]+)? than the (?:row|one|previous row)", "common difference(?: is| of)? #"]
  goes_down: ["(?:subtracts?|subtracting|takes? away|(?:goes down|decreases) by) #"]

  # What a student calls the values on the way.
  each_time: ["(?:each|every) time"]
  rise: ["(?:go(?:es|ing)? up|increas(?:es|ing)|grows) (?:by|in) #", "(?:adds?|adding|plus) # <each_time>", "(?:difference|gap|jump) is #"]
  fall: ["(?:go(?:es|ing)? down|decreas(?:es|ing)|drops) (?:by|in) #", "(?:subtract(?:s|ing)?|minus|tak(?:es?|ing) away) # <each_time>"]
  ratio: ["(?:times|multipl\\w+(?: it)? by) # <each_time>", "ratio is #"]
  first_term: ["first (?:term|number|one) is #"]
  term_zero: ["(?:zero(?:th)? term|term zero|(?:one|term|number) before the first(?: one| term)?) (?:is|would be) #"]

  which_term: ["(?:which|what) term"]
  term_is: ["(?:is|equals?|equal to|value of) #(?![,;] ?#)"]
  list_with_a_gap: ["(?:[#n?], ){3,}[#n?]"]
  first_terms: ["first \\w+ terms"]
es:
  first_terms: ["primeros (?:\\w+ )?terminos"]
  pattern: ["patr[oó]n", "sucesi[oó]n", secuencia, serie, "progresi[oó]n", "t[eé]rminos?", <next_term>, <next_terms>, <asks_difference>, <asks_ratio>]
  something_else: ["suma de|total|repite|duplica|luego"]
  next_terms: ["siguientes (?:#|[2-5]|dos|tres|cuatro|cinco) <term>s", "(?:#|[2-5]|dos|tres|cuatro|cinco) (?:siguientes <term>s|<term>s siguientes)"]
  asks_difference: ["diferencia com[uú]n"]
  asks_ratio: ["raz[oó]n com[uú]n"]
  multiplied_by: ["multiplica por #", "razón(?: común)?(?: es| de)? #"]
  ratio: ["multiplica\\w* por #", "razón es #"]
  list: ["#(?:(?:[,;] ?| y )#){2,}"]
  term: ["t[eé]rmino", "n[uú]mero", figura]
  place: ["#\\.?[ºª°o]? <term>", "(?<!primer )(?:t[eé]rmino(?: n[uú]mero)?|figura|posici[oó]n|lugar) #(?![,;] ?#)"]
  ordinals: {quinto: 5, sexto: 6, séptimo: 7, octavo: 8, noveno: 9, décimo: 10, vigésimo: 20, centésimo: 100}
  next_term: ["siguiente <term>", "<term> (?:siguiente|(?:que )?sigue)"]
  any_term: ["t[eé]rmino (?:general|n|en[eé]simo|n-[eé]simo)", regla, "f[oó]rmula", "expresi[oó]n"]
  starts_at: ["(?:empieza|comienza) (?:en|con|por) (?:el )?#", "primer (?:t[eé]rmino|n[uú]mero)(?: es)? #"]
  goes_up: ["(?:suma|aumenta|sube|crece)(?: en)? #", "diferencia(?: es| de)? #"]
  goes_down: ["(?:resta|disminuye|baja)(?: en)? #"]

  rise: ["(?:sube|aumenta|crece)(?: de| en)? #", "(?:sumas?|m[aá]s) # cada vez", "(?:diferencia|salto) es #"]
  fall: ["(?:baja|disminuye)(?: de| en)? #", "(?:restas?|menos) # cada vez"]
  first_term: ["(?:primer t[eé]rmino|primero) es #"]
  term_zero: ["t[eé]rmino cero (?:es|ser[ií]a) #"]
  which_term: ["qu[eé] t[eé]rmino"]
  term_is: ["(?:es|vale|igual a) #(?![,;] ?#)"]
  list_with_a_gap: ["(?:[#n?][,;] ){3,}[#n?]"]
