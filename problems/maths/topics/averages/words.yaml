en:
  # What a problem is about.
  mean: ["(?:the|their|its|his|her|a|arithmetic|find|calculate|(?<=\\w)'s) mean(?! absolute)", "mean (?:of|score|number|height|age|weight|time)", "mean:", "average[sd]?", "(?:shared|redistributed|divided|poured)(?: out)? (?:equally|evenly) (?:among|between|into) (?:the|all|them)"]
  mode: ["modes?|modal", "most (?:often|common|frequent(?:ly)?)"]
  deviation: [mean absolute deviation, mad]
  interquartile_range: ["inter-?quartile range", iqr]
  lower_quartile: ["(?:lower|first|1st) quartile", q1]
  upper_quartile: ["(?:upper|third|3rd) quartile", q3]
  not_data: ["# (?:decimal|d\\.?p|quartile|grade(?:rs)?)", "nearest #"]
  median: [median]
  range: ["range(?! from)"]
  something_else:
    - "standard deviation|outlier|weighted|frequency|average (?:speed|rate)|on average|function|domain"
    - "twice|half|times (?:as|the)|than|remove[sd]?|drop(?:s|ped)?|consecutive"
  list: ["#(?:\\.?(?: (?!and )[a-z]+)?(?:,? [b-z](?=,| and))?(?:[,;] ?(?:and )?| and | )#)+"]
  given_average:
    - "(?:mean|average|median|range)(?: \\w+)? (?:of|is|was|to|be|to be) #(?!(?:[,;]| and) ?#| (?:numbers|tests|scores|games|days|quizzes))"
    - "(?:mean|average)(?: \\w+)? (?:of|on|for|over|in) (?:\\w+ ){1,3}(?:is|was) #|(?<=to )average at least #|(?:(?<=# numbers )|(?<=# values )|(?<=# scores )|(?<=# tests )|(?<=# quizzes )|(?<=# games )|(?<=# exams )|(?<=# days )|(?<=# rounds ))(?:is|was) #|(?<=to )average (?:exactly )?#"
    - "(?:(?<=[#,] [b-z] )|(?<=and [b-z] )|(?<=[b-z] and # )|(?<=[b-z], and # )|(?<=[b-z], # and # ))is #"
  one_more: ["next|last|final|missing|other|third|fourth|fifth|sixth|seventh", "(?:find|value of|what is) [b-z]"]

  # What a student calls the values on the way.
  makes: ["(?:is|are|was|its|it's|thats|that's|makes?|equals?|=|comes? to)"]
  total: ["adds? (?:up )?to #", "(?:total|sum)(?: of them)?(?: <makes>)? #", "(?:altogether|all together|in all|in total)(?: <makes>)? #", "# (?:altogether|in total|in all)", "added (?:them|em)(?: all)?(?: up)? and got #"]
  count: ["(?:theres|there's|there are|there is|has|have|got|its|it's) # (?:numbers|values|scores|of them)"]
  median_is: ["median <makes> #"]
  smallest: ["(?:smallest|lowest|least|min|minimum)(?: one| number| value)? <makes> #", "# is the (?:smallest|lowest|least)"]
  biggest: ["(?:biggest|largest|highest|greatest|max|maximum)(?: one| number| value)? <makes> #", "# is the (?:biggest|largest|highest|greatest)"]
  total_needed: ["needs? #(?: \\w+)? (?:total|in total|altogether|in all)", "needs? a total of #", "(?:must|ha(?:s|ve) to|needs? to|should) (?:add up to|total) #", "total (?:must|has to|needs to|should) be #"]
  total_so_far: ["so far(?: [a-z']+){0,3} #", "# (?:\\w+ )?so far", "already (?:has|have|got) #"]

  numbers: ["#(?:(?:[,;] ?| )(?:and |then )?#)+"]
  ordering: ["in order", "ordered", "sorted", "(?:smallest|least|lowest) to (?:biggest|largest|greatest|highest)", "(?:biggest|largest|greatest) to (?:smallest|least)"]
  move_order: ["<ordering>[a-z' ,:]{0,24}<numbers>", "<numbers>,? (?:is |thats |that's )?<ordering>", "^#(?:[,;]? ?#){2,}$", "(?:put|write|line) (?:them|em|the numbers)(?: up)? in order(?!.*#)"]
  move_middle: ["middle(?: two| pair| ones| numbers)+(?: <makes>|:)? #(?: and|,| &)? #", "middle <makes> # and #", "#(?: and|,) # (?:are )?(?:both )?(?:in )?the middle"]
  mistaken_median_unsorted: ["(?:dont|don't) (?:need|have) to (?:order|sort|put) them"]

  asks_total: ["sum|total|in all|altogether"]
  before_a_mean: ["is|was|(?:mean|average)(?: \\w+)? to", "an? (?:mean|average)(?: \\w+)? of"]
  plan_mean: ["(?:add|find total)(?: over(?: how many| amount| count)?)?"]
  plan_median: ["(?:(?:put )?order(?: least greatest| smallest biggest)? )?(?:find|cross (?:out|off)(?: ends)?(?: un?till?)?) middle(?: one)?"]
  plan_range: ["(?:biggest|highest|largest|max|greatest) take (?:smallest|lowest|min|least)|take (?:smallest|lowest) (?:biggest|highest|largest)"]
  plan_mode: ["(?:find )?(?:one )?(?:(?:shows|comes|appears|repeats) )?most(?: common| often)?(?: one)?"]
  plan_mean_with_median_for_mean: ["(?:find )?middle(?: one)?"]
  so_many_times: ["#(?: \\w+){0,3}? (?:in|on|have|had|has|scored|got|own) #"]
  joining: ["joins?|new (?:mean|average)|is added"]
  one_value: [<one_more>, "joins?|added|included|remove[sd]|leaves|left|taken (?:away|out)|without|new"]
  replacing: ["replac\\w+|swap\\w+|instead|correct\\w*|mistak\\w+|changed"]
  halfway: ["(?:half[- ]?way|midway|in the middle) (?:between|of) # and #", "mid-?point of # and #"]
es:
  so_many_times: ["#(?: \\w+){0,3}? (?:en|tienen?) #"]
  one_value: [<one_more>, "se (?:une|anade|quita|va)|sin"]
  replacing: ["(?:sustitu|reemplaz|cambi|corri)\\w+|en lugar de"]
  joining: ["se (?:une|anade)|nuev[oa] (?:media|promedio)"]
  mean: ["(?:la|su|una) media(?! hora)", "(?:nota|altura|edad|temperatura) media", promedio]
  mode: ["modas?"]
  deviation: ["desviación (?:absoluta )?media(?: absoluta)?"]
  interquartile_range: ["rango intercuart\\w+"]
  lower_quartile: [primer cuartil, cuartil inferior, q1]
  upper_quartile: [tercer cuartil, cuartil superior, q3]
  not_data: ["# (?:cifras? )?decimal(?:es)?"]
  median_is: ["mediana <makes> #"]
  median: [mediana]
  range: [rango, recorrido]
  something_else:
    - "desviación (?:típica|estándar)|ponderad[oa]|frecuencia|velocidad|en promedio|funci[oó]n"
    - "doble|mitad|veces|(?:m[aá]s|menos|mayor|menor) que|quita\\w*|consecutivos"
  list: ["#(?:(?: (?!y )[^\\W\\d]+)?(?:[,;] ?| y | )#)+"]
  given_average: ["(?:media|promedio|mediana|rango)(?: \\w+)? (?:de|es|fue|sea) #(?!(?:[,;]| y) ?#| (?:n[uú]meros|notas|d[ií]as))"]
  one_more: ["pr[oó]xim[oa]|siguiente|[uú]ltim[oa]|falta|otr[oa]|tercer[oa]?|cuart[oa]|quint[oa]|sext[oa]"]

  makes: ["(?:es|son|da|dan|=|ser[ií]a)"]
  total: ["suman #", "(?:total|la suma)(?: <makes>)? #", "# en total"]
  count: ["(?:hay|son|tiene|tengo) # (?:n[uú]meros|datos|valores|notas)"]
  smallest: ["(?:menor|m[aá]s (?:peque[nñ]o|chico|bajo)|m[ií]nimo) <makes> #"]
  biggest: ["(?:mayor|m[aá]s (?:grande|alto)|m[aá]ximo) <makes> #"]
  total_needed: ["necesita #(?: \\w+)? en total", "(?:tienen? que|deben?) sumar #"]
  total_so_far: ["(?:lleva|ya tiene|hasta ahora(?: \\w+)?) #"]

  numbers: ["#(?:(?:[,;] ?| )(?:y |luego )?#)+"]
  ordering: ["en orden", "ordenad[oa]s", "de menor a mayor", "de mayor a menor"]
  move_order: ["<ordering>[^#.]{0,24}<numbers>", "<numbers>,? <ordering>", "^#(?:[,;]? ?#){2,}$", "(?:ordenarlos|los ordeno|ponerlos en orden)(?!.*#)"]
  move_middle: ["(?:del (?:medio|centro)|de en medio|centrales) son (?:el )?# y (?:el )?#", "# y (?:el )?# (?:est[aá]n|quedan) en (?:el )?(?:medio|centro)"]
  asks_total: ["suman?|total"]
  before_a_mean: ["es(?: de)?|fue(?: de)?", "una? (?:media|promedio) de"]
  plan_mean: ["add(?: over(?: cuantos| cantidad)?)?"]
  plan_range: ["mayor take menor"]
  plan_mode: ["que add repite"]
  halfway: ["(?:a medio camino|a la mitad|en (?:el )?medio|punto medio) (?:entre|de) # y #"]
