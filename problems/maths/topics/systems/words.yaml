en:
  system:
    - solve|solutions?|systems?|simultaneous\w*|intersect\w*|meet|cross|ordered pair
    - "(?:find|what are)(?: the values of)? [a-z] and [a-z]"
    - "(?:find|what is)(?: the value of)? [a-z](?=[.?]|$)"
  by_substitution: [substitution]
  by_elimination: ["elimination|addition method|linear combinations?|adding|subtracting"]
  move_use_substitution: ["(?:use|using|try|by|do|with) substitution", "^substitution$", "put (?:the first|the second|one) (?:one |equation )?in(?:to)? the (?:other|second|first)"]
  move_use_elimination: ["(?:use|using|try|by|do|with) elimination", "^elimination$"]
  move_add_equations: ["add(?:ed)? (?:them|(?:the |both )(?:two )?equations)(?: (?:so|and|because) (?:the )?\\w+ (?:will )?cancels?(?: out)?)?"]
  move_subtract_equations:
    - "(?:subtract(?:ed)?|minus) (?:them|(?:the |both )(?:two )?equations|the (?:second|bottom)(?: one| equation)?)"
    - (?:take|took) them away
  move_scale_first: ["(?:multipl(?:y|ied)|times(?:ed)?) the (?:first|top)(?: one| equation)? by #"]
  move_scale_second: ["(?:multipl(?:y|ied)|times(?:ed)?) the (?:second|bottom)(?: one| equation)? by #"]
  priced: ["(?:costs?|pays?|paid|for|spen[dt]s?) .* (?:costs?|pays?|paid|for|spen[dt]s?)"]
  just_one: ["(?<=and )an?|an?(?= (?:\\w+ ){1,2}and (?:\\d|two|three|four|five))"]
es:
  priced: ["(?:cuestan|pagan?|por) .* (?:cuestan|pagan?|por)"]
  just_one: ["(?<=y )una?(?! [a-z]+ y)"]
  system:
    - resuelve|resolver|resuelva|soluci[oó]n|sistemas?|se (?:cortan|cruzan)|intersecci[oó]n|par ordenado
    - (?:halla|encuentra|calcula) [a-z] [ye] [a-z]
    - '(?:halla|cu[aá]nto vale|el valor de) [a-z](?=[.?]|$)'
  by_substitution: ["sustituci[oó]n"]
  by_elimination: ["eliminaci[oó]n|reducci[oó]n|suma y resta"]
  move_use_substitution: ["(?:us\\w+|por|con) sustituci[oó]n"]
  move_use_elimination: ["(?:us\\w+|por|con) (?:eliminaci[oó]n|reducci[oó]n)"]
  move_add_equations: ["sum\\w+ (?:las dos|ambas|las) ecuaciones", "las sumo|sumarlas"]
  move_subtract_equations: ["rest\\w+ (?:las dos|ambas|las) ecuaciones", "las resto|restarlas"]
  move_scale_first: ["multipli\\w+ la (?:primera|de arriba)(?: ecuaci[oó]n)? por #"]
  move_scale_second: ["multipli\\w+ la (?:segunda|de abajo)(?: ecuaci[oó]n)? por #"]
