find_one_first:
  when: ["scaling !step:from_one !step:in_groups", "scaling_in_units !step:from_one !step:in_groups"]
  says: You can find the amount for just one first, by dividing. Then multiply by how many you need.
  en:
    agrees:
      - "(?:find|work out|get) (?:out )?(?:what |how (?:much|many|far|long) )?(?:(?:cost|price|amount) )?(?:of |for |in )?(?:1|one|single)(?![%./]| (?:half|third|quarter|fifth|tenth))(?: (?!of\\b)[a-z]+)?(?: costs?| needs| worth)?"
      - "^(?:1|one) [a-z]+ first"
      - "unitary"
      - "(?:find|work out|use|get) unit (?:rate|price|cost)"
      - "unit (?:rate|price|cost) first"
      - "^(?:find |work out )?(?:cost|price) (?:per [a-z]+|(?:of|for) (?:1|one|each)(?: [a-z]+)?)(?: first)?$"
  es:
    agrees:
      - "(?:busc|calcul|sac|hall)\\w+ (?:primero )?(?:cuanto (?:cuesta|vale) |precio de )?(?:1|uno)"
      - "reduccion a unidad"

scale_both:
  when: ["scaling", "scaling_in_units"]
  says: These amounts are in direct proportion, so multiply or divide both by the same number. Adding the same number to both does not work.
  en:
    about: ["(?:<halve>|<double>) (?:\\S+ )?(?:to get|for|and)"]
    agrees:
      - "^direct(?:ly)?(?: proportion\\w*)?$"
      - "^(?:in )?proportion(?:al)?$"
      - "(?:use|make|draw) (?:ratio table|table|ratios?|double number line|scale factor|multiplier)"
      - "find (?:scale factor|multiplier)"
      - "(?:<times>|<divide>) both by same"
      - "^same(?: thing)? to both"
      - "y ?= ?kx"
    denies:
      - "^(?:inverse|indirect)(?:ly)?(?: proportion\\w*)?$"
      - "<add> (?:same(?: number| amount)? to both|difference)$"
  es:
    agrees: ["^(?:proporcion\\w* )?directa$"]
    denies: ["^(?:proporcion\\w* )?inversa$"]

set_up_a_proportion:
  when: ["scaling", "scaling_in_units", "similar_side", "in_a_ratio step:term_of_ratio"]
  says: "You can write a proportion: two equal fractions, with matching amounts in matching places. Then scale up or cross multiply."
  en:
    agrees:
      - "(?:set up|set|use|write|make)(?: up)?(?: as)? proportions?"
      - "^proportion (?:problem|question)"
      - "cross ?multipl\\w+"
      - "equivalent fractions"
      - "butterfly"
  es:
    agrees: ["regla de (?:tres|3)(?! inversa)", "(?:us|plante|hac|hag)\\w+ proporcion(?! inversa)"]

cross_multiply:
  when: ["proportion"]
  says: In a proportion you can cross multiply. Write it as two fractions, multiply each top by the other bottom, and make the results equal.
  en:
    agrees: ["cross ?(?:multipl\\w+|times|products?)", "butterfly", "<times> diagonal\\w*"]
    denies: ["<times> straight across"]
  es:
    agrees: ["(?:<times> )?(?:en cruz|cruzad[oa]s?)"]

inverse_proportion:
  when: ["inverse_proportion"]
  says: "This is inverse proportion: when one amount goes up, the other goes down. Multiplied together, they always make the same total."
  en:
    about:
      - "cross ?multipl\\w+"
      - "(?:set up|use) proportion"
      - "(?:more|fewer|less) [a-z]+ (?:means? |takes? )?(?:more|less|fewer|longer|shorter|quicker|faster)"
      - "(?:find|work out) (?:out )?(?:how long |for )?(?:1|one) [a-z]+"
    agrees:
      - "^(?:inverse|indirect)(?:ly)?(?: proportion\\w*)?$"
      - "^more (?:workers|people|men|painters|builders|machines|taps|pumps) (?:means? |takes? )?(?:less time|(?:fewer|less) (?:days|hours)|quicker|faster)"
      - "^(?:fewer|less) (?:workers|people|men|painters|builders|machines|taps|pumps) (?:means? |takes? )?(?:longer|more (?:time|days|hours))"
    denies:
      - "^direct(?:ly)?(?: proportion\\w*)?$"
      - "^more (?:workers|people|men|painters|builders|machines|taps|pumps) (?:means? |takes? )?(?:longer|more (?:time|days|hours))"
  es:
    agrees: ["^(?:proporcion\\w* |regla de tres )?inversa$"]
    denies: ["^(?:proporcion\\w* |regla de tres )?directa$"]

compare_like_with_like:
  when: ["better_buy"]
  says: To compare fairly, work out the same amount of each, such as the price of one unit.
  en:
    about: ["<divide> (?:price|cost|money|amount|weight) by"]
    agrees:
      - "(?:find|work out|get) (?:out )?(?:what |how much )?(?:(?:cost|price) )?(?:of |for |per )?(?:1|one|100 ?(?:g|ml))(?: (?!of\\b)[a-z]+)?(?: costs?)?(?: (?:for|of|in) each)?"
      - "unit (?:rate|price|cost)s?"
      - "(?:price|cost) per [a-z]+"
      - "make (?:both )?same (?:amount|size|weight)"
    denies:
      - "^compare prices$"
      - "(?:big\\w+|larger|cheap\\w+) (?:one |box |pack )?always (?:better|best|cheaper)(?: value| buy| deal)?"
  es:
    agrees: ["precio (?:por|de) (?:unidad|1|uno)|precio unitario"]

lower_price_is_better:
  when: ["better_buy"]
  says: For the same amount, the lower price is the better value. For the same money, the bigger amount is the better value.
  en:
    about:
      - "(?:want|pick|choose) (?:<more>|<less>|lowest|highest|smallest|biggest)"
      - "^(?:<more>|<less>|lowest|highest)(?: one| number| price)? (?:better|best)"
    agrees:
      - "(?:better|best) (?:buy|value|deal) (?:means? )?(?:cheaper|cheapest|lower price|lowest price) (?:per \\w+|for (?:1|one|each))"
      - "(?:lower|lowest|smaller|cheaper) unit (?:price|cost) (?:better|best)"
  es:
    about: ["(?:elijo|escojo|quiero) (?:<more>|<less>)"]

per_is_for_each:
  when: ["unit_rate", "scaling", "better_buy", "topic:speed", "topic:density", "story"]
  says: "\"Per\" means \"for each one\". To find an amount per something, divide that amount by how many of that thing there are."
  en:
    about:
      - "per means? (?:<divide>|<times>)"
      - "<divide> (?:price|cost|money|dollars|pounds) by [a-z]+"
      - "(?:price|cost|money) (?:go(?:es)? )?on (?:<top>|<bottom>)"
    agrees:
      - "per (?:\\w+ )?(?:means?|same as) (?:for |in )?(?:each|every|one|1)(?: one)?"
      - "unit (?:rate|price|cost) (?:means? )?(?:how much |price |cost )?(?:for|per|of) (?:1|one)"
  es:
    agrees: ["por significa (?:por )?cada(?: uno)?"]
