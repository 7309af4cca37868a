# In the outline of a problem, @ is a percent and # is any other amount. In a student's message # is either.
en:
  percent: ["per ?cent(?:age)?"]
  about_percent: ["%", "<percent>s?", "<change> rate", "rate of <change>"]
  another_topic: [interest, probability, "mixtures?", solution]
  asks_percent:
    - "(?:what|which|as a) <percent>|(?:find|is|was|calculate|work out) (?:the|his|her|their) <percent>"
    - "<percent> (?:of )?(?:increase|decrease|change|profit|loss|markup|discount|error)"
    - "(?:what|find|calculate)[^#@.]* (?:<change> (?:rate|<percent>)|rate of <change>)"
  discount: ["discount\\w*", "off", on sale, in a sale, sale price, markdown, marked down, coupon]
  tax: ["tax(?:es|ed)?", vat]
  tip: ["tip(?:s|ped)?", gratuity]
  markup: ["mark(?:s|ed)? ?(?:(?:it|them|\\w+) )?up"]
  commission: [commission]
  goes_up:
    - "increas\\w+|rises?|rose|risen|raised?s?|grows?|grew|grown|(?:goes|go|went|gone) up|profit|gain(?:s|ed)?|appreciat\\w+"
    - "<markup>|<tax>|<tip>|@ (?:more|higher|longer|taller|bigger|larger|greater|heavier|extra)"
  goes_down:
    - "decreas\\w+|reduc\\w+|falls?|fell|fallen|drops?|dropped|(?:goes|go|went|gone) down|los(?:es?|s)|depreciat\\w+|decay\\w*|shr[aiu]nks?"
    - "<discount>|cut|less|lower|shorter|smaller|fewer|lighter|cheaper"
  as_proportion: ["(?:translate|write|set up)(?: \\w+){0,2} proportion(?! and)"]
  and: ["and|then|plus"]
  after_tax: ["(?:after|including|with) (?:the )?tax(?! and)"]
  error: ["<percent> (?:of )?error"]
  actual: ["actual(?:ly)?|true|real(?:ly)?|exact|accepted|correct"]
  changes: ["changed?s?|now|sold (?:it )?for|sells (?:it )?for"]
  change: ["(?:sales )?tax|vat|tip|discount|savings?|increase|decrease|raise|mark-? ?up|markdown|commission|profit"]
  change_is_given:
    - "#(?: of| in| as)?(?: a)? <change>(?! (?:price|of|rate|is|was))"
    - "(?:(?<!@ )<change>(?: amount| paid)? (?:is|was|of|came to|comes to)|sav(?:es?|ed)|add(?:s|ed)|tip(?:s|ped)|(?:<goes_up>|<goes_down>) by) #"
    - "# off"
  new_is_given: ["now|sale price|on sale for|after|final|total|to #"]
  part_is_given:
    - "@ of (?:what|which|a number|some number|the number is|a certain)"
    - "(?:this|that|which|they|it)(?:'s| (?:is|was|are|were|represents?|makes? up))(?: only| about)? @ of"
    - "#[^#@.,]* (?:is|are|was|were|represents?|makes? up)(?: only| about)? @ of (?!#)"
    - "@ of [^#@.]*(?:, or| is| equals) #"
    - "@[^#]*#[^#]*how many[^#]*(?:in all|altogether|in total|whole|are (?:there )?in the|were (?:there )?(?:on|in) the)\\b[^#]*$"
    - "@[^#]*#[^#]*how many \\w+ (?:were|was) (?:surveyed|asked|polled)"
    - "#[^#]*@[^#]*how many \\w+ (?:were|are) (?:there )?on the (?:test|quiz)"
  asks_original:
    - "original(?:ly)?|regular|usual|old|normal|full price|list price|to begin with|at first|last (?:year|month|week)"
    - "before (?:the )?\\w+|wholesale"
  asks_change:
    - "^(?:how (?:much|many)(?: \\w+)?|what) (?:is|was|will be|would be) (?:the|his|her|their|your) (?:amount of (?:the )?)?<change>(?! price)"
    - "^how much (?:money )?(?:in )?<change>"
    - "^(?:find|work out|calculate) (?:the|his|her) (?:amount of (?:the )?)?<change>(?! price)"
    - "^how (?:much|many)(?:(?!total|after|with|includ)[^.])* (?:saved?|taken off|tip|leave|pay in tax|more|less|(?:increase|decrease|rise|drop|grow)\\w*(?: by|\\W*$))"
  asks_earned: ["(?:get|receive|earn|make)\\W*$"]
  new_then_old: ["to #[^#]* from #", "#[^#]*(?:up|down) from #", "(?:now|this \\w+|sale)[^#]*#[^#]*(?:was|were|from|last|original\\w*|regular\\w*)[^#]*#"]
  part_then_whole: ["#[a-z ]* (?:is|as) (?:what|a) <percent> of #"]
  whole_then_part: ["<percent> of #[a-z ]* (?:is|are|equals) #"]
  move_percent_left: ["(?:pay|pays|paying|keep|left with) #(?= of|\\W*$)", "new (?:price|amount) is #(?= of)"]
  move_percent_first: ["(?:find|get|work out|do|start with) #(?= first)", "start with #"]
  move_as_decimal: ["(?:turn|change|make|write|convert) (?:it|the percent|#) (?:into |to |as )?a decimal"]
  mistaken_percent_as_amount: ["(?:percent|%) (?:is|means) (?:just |the same as )?(?:dollars|pounds)", "ignored? the (?:percent|%)"]
  mistaken_change_over_new_amount: ["(?:use|divide (?:it )?by) the new (?:price|amount|number|one|value)"]
  plan_percent_decrease: ["find (?:discount|percent|how much (?:off|save|comes off))(?: take(?: price| original)?)?"]
  plan_percent_increase: ["find (?:tip|tax|percent|increase|markup)(?: add(?: back| price| bill| original)?)?"]
  plan_percent_change: ["(?:find )?(?:difference|change|how much (?:went(?: down)?|changed))(?: over (?:original|old|start\\w*)(?: one| price| amount)?)?"]
  plan_percent_rate: ["part over whole(?: times 100)?|(?:make|write) (?:as )?fraction"]
  plan_percent_part: ["(?:make|change|turn) decimal times|means times"]
  trade: ["profit|loss|gain"]
  multiplier: ["multiplier|(?:growth|decay) factor|(?:single|what) (?:number|decimal) .*multipl\\w+"]
es:
  percent: [porcentaje, tanto por ciento]
  about_percent: ["%", "<percent>s?", por ciento, porcentual, "tasa de(?:l| la)? <change>"]
  another_topic: ["interes(?:es)?", probabilidad, mezcla]
  asks_percent: ["(?:que|como|como un) <percent>", "(?:es|fue|halla|calcula) el <percent>", porcentual, "(?:cual|halla|calcula)[^#@.]* tasa de"]
  discount: ["descuent\\w+", "rebaj\\w+", oferta]
  tax: ["impuestos?", iva]
  tip: [propina]
  markup: [recargo, margen]
  commission: [comision]
  goes_up: ["aument\\w+|sub(?:e|en|io|ida)|crec\\w+|increment\\w+|ganancia|<tax>|<tip>|<markup>"]
  goes_down: ["disminu\\w+|redu[cj]\\w+|baj(?:a|an|o)|pierden?|caen?|<discount>"]
  as_proportion: ["(?:escribe|plantea|traduce)(?: \\w+){0,2} proporcion(?! y)"]
  and: ["y|luego"]
  after_tax: ["(?:despues del|con el|incluido el) impuesto(?! y)"]
  error: ["error porcentual|<percent> de error"]
  actual: ["real(?:mente|idad)?|verdader[oa]|exact[oa]"]
  changes: ["cambi\\w+|varia\\w*|ahora|vend\\w+ (?:en|por)"]
  change: ["propina|impuesto|iva|descuento|ahorro|aumento|rebaja|comision|recargo|ganancia"]
  change_is_given: ["# (?:de|en) <change>", "(?:<change> (?:es|fue|de|es de|fue de)|ahorr\\w+) #"]
  new_is_given: ["ahora|precio (?:final|rebajado|de oferta)|despues|total"]
  part_is_given:
    - "de que numero"
    - "@ de (?:que|un numero|cierto|una cantidad)"
    - "(?:eso|esto|que|lo que|ell[oa]s) (?:es|son|representan?) el @"
    - "#[^#@.,]* (?:es|son|representan?) el @ del? (?!#)"
  asks_original: ["original|inicial|normal|antes|al principio|año pasado|sin (?:el )?<change>"]
  asks_change:
    - "^(?:cuant\\w+(?: \\w+)?|cual) (?:es|son|fue|deja de|paga de|gana de|recibe de) (?:el |la |su )?<change>"
    - "^(?:halla|calcula) (?:el|la) <change>"
    - "^cuant[^#.]* ahorr\\w+"
  asks_earned: ["(?:recibe|gana)\\W*$"]
  new_then_old: ["ahora[^#]*#[^#]*(?:antes|era|costaba)[^#]*#"]
  part_then_whole: ["# es que <percent> de #", "<percent> (?:es|representa) # de #"]
  whole_then_part: ["<percent> de #[^#]* (?:es|son|representa) #"]
  move_percent_left: ["(?:pagas?|pago|queda) el #(?= del?|\\W*$)"]
  move_percent_first: ["(?:empiezo|empezar) (?:con|por) el #", "primero (?:saco|calculo|busco) el #"]
  move_as_decimal: ["(?:pas|convi?ert|escrib)\\w+ (?:el porcentaje |# )?(?:a|en|como) decimal"]
  mistaken_percent_as_amount: ["ignor\\w+ el (?:porcentaje|%)"]
  mistaken_change_over_new_amount: ["(?:us\\w+|divid\\w+ (?:entre|por)) el (?:precio nuevo|nuevo precio|valor nuevo)"]
  plan_percent_decrease: ["find descuento(?: take(?: precio)?)?"]
  plan_percent_increase: ["find (?:propina|impuesto|aumento)(?: add)?"]
  plan_percent_change: ["find diferencia"]
  plan_percent_rate: ["parte over total"]
  trade: ["ganancia|beneficio|perdida"]
  multiplier: ["multiplicador|indice de variacion|factor de (?:crecimiento|aumento|disminucion)"]
