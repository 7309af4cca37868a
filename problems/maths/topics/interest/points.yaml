simple_interest:
  when:
    - "topic:interest interest"
    - "topic:interest balance"
    - "interest_rate"
    - "interest_time"
    - "topic:interest principal"
  says: Simple interest is worked out on the starting amount only, so it is the same every year. It is starting amount × rate × time in years.
  en:
    about: ["<times> by (?:number of )?(?:years|time)"]
    agrees:
      - "(?:i ?)?(?:= ?|equals )?(?:prt|p ?[x*×] ?r ?[x*×] ?t|p times r times t)"
      - "principal <times> rate <times> time"
      - "^(?:interest )?same (?:amount |interest )?(?:each|every) year"
      - "interest stays? same"
      - "^simple(?: interest)?$"
      - "(?:find|work out) (?:interest for )?(?:1|one|first) years?"
    denies:
      - "^compound(?: interest)?$"
      - "interest (?:changes?|go(?:es)? up|grows?|different) (?:each|every) year"
      - "interest on interest"
      - "use (?:new (?:amount|total)|powers?)"
  es:
    agrees: ["interes simple$", "(?:mismo|igual) (?:interes )?cada ano"]
    denies: ["^(?:interes )?compuesto$"]

change_builds_up:
  when: ["compound_interest", "compound_balance", "yearly_growth", "yearly_decay"]
  says: The percent is taken of the new amount each time, so the change is not the same each time. Go one step at a time, or use the multiplier again and again.
  en:
    about:
      - "<times> by (?:number of )?years"
      - "^(?:<add>|<take>) (?:on )?\\d+%(?: off)?$"
      - "(?:1|one) year at time|year by year|each year separately"
    agrees:
      - "compound(?: interest)? different (?:from|to|than) simple(?: interest)?"
      - "^compound(?: interest)?$"
      - "(?:use|of|on|from) new (?:amount|total|value|price|balance)(?: each (?:year|time))?"
      - "interest on interest"
      - "use powers?$"
      - "interest (?:changes?|different) (?:each|every) year"
    denies:
      - "^simple(?: interest)?$"
      - "^(?:interest same|(?:<take> |<add> |lose )?same (?:amount|interest))(?: off| on)? (?:each|every) (?:year|time)"
      - "^(?:use )?(?:i ?= ?)?prt"
      - "<add> (?:percents|percentages)"
      - "original (?:amount |price )?(?:each|every) (?:year|time)"
  es:
    agrees: ["^(?:interes )?compuesto$", "cantidad nueva"]
    denies: ["^(?:interes )?simple$"]

only_the_interest:
  when: ["topic:interest interest", "compound_interest"]
  says: The question asks for the interest only. That is the extra money, without the starting amount.
  en:
    about:
      - "<take> (?:original|principal|starting)"
      - "^(?:want |asking for |find )?(?:total|balance)(?: amount)?$"
      - "<add> interest"
      - "<add> (?:<n> )?back on"
    agrees: ["^(?:only )?(?:want|asking for) (?:only )?interest$", "^(?:only interest|interest only)$"]
    denies:
      - "(?:<add>|include) (?:on )?(?:original|principal|starting)(?: amount| money)?(?: back)?(?: on)?(?: at end)?$"
  es:
    agrees: ["solo (?:piden )?interes"]
    denies: ["<add> capital"]

interest_and_start:
  when: ["topic:interest balance", "compound_balance"]
  says: The question asks for the total, which is the starting amount and all the interest together.
  en:
    about: ["<add> (?:on )?(?:original|principal|starting)"]
    agrees:
      - "<add> interest(?: on)?(?: to (?:original|principal|starting)(?: amount)?)?"
      - "include (?:original|principal|starting)(?: amount)?"
      - "^(?:want|asking for) total(?: amount)?$"
    denies: ["^(?:only )?(?:want|asking for) (?:only )?interest$", "^(?:only interest|interest only|interest answer)$"]
  es:
    agrees: ["<add> interes(?:es)?"]

time_in_years:
  when: ["topic:interest step:months_in_years"]
  says: The rate is for a whole year, so the time must be in years. Divide the months by twelve.
  en:
    agrees: ["(?:chang|turn|convert)\\w* (?:<n> )?(?:months |time )?(?:in)?to years", "(?:time|t) in years"]
    denies: ["(?:leave|keep) (?:time )?(?:in|as) months", "(?:time|t) in months"]
  es:
    agrees: ["(?:(?:pas|conv|cambi)\\w+ )?meses (?:a|en) anos"]

the_principal:
  when: ["topic:interest"]
  says: The principal is the money at the start, before any interest is added.
  en:
    about: ["^(?:<n> (?:principal|p)|(?:principal|p) <n>)$"]
    agrees:
      - "(?:principal|p) (?:means? )?(?:starting|start|original|first)(?: amount| money)?"
      - "principal (?:means? )?(?:money|amount) (?:put in|borrow\\w*|invest\\w*|start with)"
    denies: ["principal (?:means? |same as )?(?:interest|rate|percent)$"]
  es:
    agrees: ["capital (?:dinero|cantidad) inicial"]
