wanted_over_all:
  when:
    - "topic:probability chance"
    - "chance_of_not"
    - "sum_of_dice"
    - "experimental_chance"
    - "experimental_chance_of_not"
  says: The top counts the outcomes you want. The bottom counts all the outcomes, including the ones you want.
  en:
    about: ["^(?:out of|over) \\d+$", "<n> (?:go(?:es)? )?on (?:<top>|<bottom>)", "<bottom> <n>$"]
    agrees:
      - "total (?:go(?:es)? )?(?:on|at) <bottom>"
      - "<bottom> (?:total|all)"
      - "(?:out of|over|<divide> by) (?:total|all)"
      - "(?:find|work out|count) total"
      - "<add> (?:all )?(?:up )?(?:for|to (?:get|find)) (?:total|<bottom>)"
      - "count (?:all outcomes|all of|everything)"
    denies: ["total (?:go(?:es)? )?(?:on|at) <top>", "<top> total", "(?:out of|over) (?:other ones|others|rest)"]
  es:
    agrees: ["total (?:va )?<bottom>|<bottom> total"]
    denies: ["total (?:va )?(?:en )?<top>"]

from_impossible_to_certain:
  when: ["any"]
  says: A probability goes from zero, for impossible, up to one, for certain. It can be a fraction, a decimal or a percent.
  en:
    agrees:
      - "^probabilit\\w+ (?:always )?between 0 and 1"
      - "^(?:certain (?:means? )?1|1 means? certain|impossible (?:means? )?(?:0|zero)|0 means? impossible)$"
      - "^probabilit\\w+ (?:written )?(?:as )?(?:fraction|decimal|percent\\w*)s?$"
    denies:
      - "^probabilit\\w+ (?:ever |go )?(?:(?:more|bigger|greater|higher) than (?:1|one|100%)|(?:over|above) (?:1|one)|negative)$"
  es:
    denies: ["^probabilidad (?:puede )?(?:mayor (?:que|de) (?:1|uno)|negativa)"]

all_outcomes_make_one:
  when: ["complement", "chance_of_not", "chance_of_neither", "experimental_chance_of_not", "expected_failures"]
  says: Something either happens or it does not, so those two probabilities make one whole. Take the one you do not want away from the whole.
  en:
    agrees:
      - "(?:probabilities )?(?:all )?(?:<add> (?:up )?to|make|total) (?:1|one|100%)$"
      - "^(?:use )?complement"
      - "not means? (?:everything else|all (?:others|other ones)|rest|opposite)"
  es:
    agrees: ["(?:probabilidades )?suman (?:1|uno)$"]

and_multiplies:
  when: ["independent_events", "same_kept", "same_replaced", "different_kept", "different_replaced"]
  says: For one thing and then another to both happen, multiply their probabilities.
  en:
    agrees:
      - "(?:and|both) means? <times>"
      - "<times> (?:two |2 |both )?(?:probabilities|fractions|chances)"
      - "<times> along(?: branches)?"
      - "(?:find|work out) (?:each|both) (?:probabilit\\w+|one|chances?)(?: separately)?"
    denies: ["(?:and|both) means? <add>", "<add> (?:two |2 |both )?(?:probabilities|fractions|chances)"]
  es:
    agrees: ["<times> (?:dos )?(?:probabilidades|fracciones)"]
    denies: ["<add> (?:dos )?(?:probabilidades|fracciones)"]

not_put_back:
  when: ["same_kept", "different_kept"]
  says: The first one is not put back, so there is one fewer in all for the second pick. That makes the second pick depend on the first.
  en:
    about: ["<top> (?:changes?|go(?:es)? down)", "out of \\d+"]
    agrees:
      - "(?:<bottom>|total) (?:changes?|go(?:es)? down)(?: by (?:1|one))?(?: (?:for )?second(?: time| one| pick)?)?"
      - "^(?:one|1) (?:less|fewer)(?: second time)?"
      - "^dependent(?: events?)?"
      - "^without replac\\w+$"
      - "second (?:fraction|probability) (?:changes?|different)"
    denies:
      - "(?:<bottom>|total|probability) (?:stays? )?same(?: (?:second|both|each) times?)?"
      - "^independent(?: events?)?"
      - "^(?:put|go(?:es)?) back(?: in)?"
      - "^with replacement$"
  es:
    agrees: ["cambia (?:<bottom>|total)|(?:<bottom>|total) cambia", "^dependientes"]
    denies: ["^independientes"]

put_back:
  when: ["same_replaced", "different_replaced"]
  says: The first one is put back, so the second pick has all the same choices. The two picks are independent.
  en:
    agrees:
      - "(?:<bottom>|total) (?:stays? )?same(?: (?:second|both|each) times?)?"
      - "^independent(?: events?)?"
      - "^(?:put|go(?:es)?) back(?: in)?"
      - "replace\\w* means? put\\w* back"
    denies:
      - "(?:<bottom>|total) (?:changes?|go(?:es)? down)(?: by (?:1|one))?(?: (?:for )?second(?: time| one| pick)?)?"
      - "^(?:one|1) (?:less|fewer)(?: second time)?"
      - "^dependent(?: events?)?"
  es:
    agrees: ["^independientes"]
    denies: ["cambia (?:<bottom>|total)|(?:<bottom>|total) cambia"]

independent_events:
  when: ["independent_events", "sum_of_dice", "several_tosses"]
  says: "These are independent: what happens in one does not change the chances in the other."
  en:
    agrees: ["^independent(?: events?)?"]
    denies:
      - "^dependent(?: events?)?"
      - "(?:affects?|depends? on) (?:each other|other(?: one)?|second|first|die|dice|coin|spinner)"
  es:
    agrees: ["^independientes"]

list_the_outcomes:
  when:
    - "independent_events"
    - "sum_of_dice"
    - "several_tosses"
    - "counting_choices"
    - "same_kept"
    - "same_replaced"
    - "different_kept"
    - "different_replaced"
  says: You can set out the outcomes with a tree diagram or a list. Take each first choice in turn, and pair it with everything that can come next.
  en:
    agrees:
      - "(?:(?:draw|use|make) )?(?:tree diagram|probability tree|sample space(?: diagram)?)"
      - "(?:draw|use|make) (?:tree|list|table|grid)"
      - "(?:list|write (?:out|down)|write)(?: out)? (?:all(?: outcomes| combinations| possibilities| options)?|outcomes|combinations|possibilities)"
      - "^list(?: out)?$"
  es:
    agrees: ["(?:diagrama de )?arbol", "(?:hago|hacer) (?:lista|tabla)"]

two_dice:
  when: ["sum_of_dice"]
  says: The two dice are separate, so swapping two different numbers gives a different outcome. Count the pairs, because the totals are not equally likely.
  en:
    about:
      - "^\\d(?: and | ?\\+ ?|,| )\\d (?:and|same as|different (?:to|from|than)) \\d(?: and | ?\\+ ?|,| )\\d"
      - "out of \\d+"
    agrees: ["order matters?", "count both ways(?: a?round)?"]
    denies: ["(?:all )?totals (?:all )?equally likely"]
  es:
    agrees: ["importa orden|orden importa"]

expected_number:
  when: ["expected_count"]
  says: To find how many times to expect something, multiply its probability by the number of tries. It is like finding a fraction or a percent of them.
  en:
    about: ["finding (?:\\d+%|percent\\w*|fraction) of"]
    agrees:
      - "<times> (?:probability )?by (?:number of|how many) \\w+"
      - "<times> (?:\\S+ )?by probability"
      - "^probability <times> (?:number of )?\\w+$"
    denies: ["<divide> (?:\\S+ )?by probability"]
  es:
    agrees: ["<times> (?:\\S+ )?por probabilidad"]

choices_multiply:
  when: ["counting_choices"]
  says: Each choice from one list can go with every choice from the next, so multiply the numbers of choices.
  en:
    agrees: ["<times> (?:all )?(?:choices|options)", "counting principle|product rule"]
    denies: ["<add> (?:up )?(?:all )?(?:choices|options)"]
  es:
    denies: ["<add> opciones"]
