# Each phrase of solve_for ends at the letter that is wanted.
en:
  solve_for:
    - "(?:for|isolate|find|get)(?: the(?: \\w+){1,2},?)? [a-z](?!\\w| ?=| [a-z]{4})"
    - "[a-z](?= (?:the subject|in terms of|by itself))"
    - "for [a-z](?= (?:when|given|using|from))"
  function: ["[fgh]\\([a-z]\\) ?="]
  none_left: ["empty|runs? out|used up|paid off|drained|dead|gone|nothing (?:is )?left|burn\\w* (?:out|down)"]
es:
  none_left: ["vaci[oa]|se (?:acab|agot)\\w+|no queda\\w* nada"]
  solve_for:
    - "(?:despej\\w+|para|a[ií]sla)(?: la)?(?: variable| letra)? [a-z](?!\\w| ?=)"
    - "[a-z](?= en (?:t[eé]rminos|funci[oó]n) de)"
  function: ["[fgh]\\([a-z]\\) ?="]
