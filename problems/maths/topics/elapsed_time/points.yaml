sixty_minutes:
  when: ["topic:elapsed_time !days_between_dates"]
  says: An hour has sixty minutes, not a hundred, so times do not work like ordinary numbers. Sixty minutes carry or borrow as one hour.
  en:
    about:
      - "columns?(?: method| addition| subtraction)?"
      - "minutes go (?:past|over|above) 60"
      - "borrow\\w*"
      - "carry"
      - "(?:normal|regular|ordinary) (?:<take>|<add>|sum|numbers?)"
      - "^(?:<take>|<add>) (?:two |2 )?times$"
      - "(?:as|use) decimals?"
    agrees:
      - "(?:borrow|carry|regroup|exchange) 60(?: minutes| mins)?"
      - "60 (?:minutes|mins) (?:turns? |becomes? )(?:into )?(?:1 |one |another )?hour"
    denies:
      - "(?:borrow|carry) (?:100|10)$"
      - "^(?:have|write|put) (?:[6-9]\\d|more than 60|over 60) (?:minutes|mins) (?:in|on) (?:clock time|clock|time)"
      - "minutes go up to 100"
      - "^\\d+:[6-9]\\d(?: real| proper)?(?: time)?$"
      - "^(?:\\d{3,4} ?- ?\\d{3,4} )(?:normal|regular|ordinary) <take>"
      - "(?:treat|<take>|<add>) (?:times )?(?:as )?(?:(?:normal|regular|ordinary) numbers|decimals)"
  es:
    about: ["(?:numeros|resta|suma) normal(?:es)?"]
    denies: ["(?:<take>|<add>) como (?:numeros normales|decimales)"]

count_on:
  when: ["duration", "duration_less_breaks", "time_later"]
  says: You can count on along a time line. Jump to the next o'clock if you pass one, then go on in hours and minutes.
  en:
    about: ["(?:count|go|jump|get) (?:on |up )?to <n>"]
    agrees:
      - "(?:count\\w*|go|jump|get) (?:on |up |forwards? )?to (?:next |nearest )?(?:whole |full )?(?:hour|(?:\\d+ ?)?o ?clock)"
      - "count\\w* (?:on|up|forwards?)"
      - "(?:use|draw) (?:number ?line|time ?line|clock)"
  es:
    agrees:
      - "(?:recta numerica|linea de(?:l)? tiempo)"
      - "(?:cuento|contar) (?:hacia a?delante|hasta (?:siguiente )?hora)"

count_back:
  when: ["time_earlier"]
  says: You are looking for an earlier time, so count back from the time you know. A time line helps you keep track.
  en:
    agrees:
      - "(?:count|go|work)\\w* back(?:wards?)?(?: in time)?"
      - "(?:use|draw) (?:number ?line|time ?line|clock)"
      - "^(?:answer )?earlier$"
    denies: ["(?:count|go)\\w* (?:on|forwards?)$", "^(?:answer )?later$"]
  es:
    agrees: ["(?:cuento |contar |voy |ir )?hacia atras"]

hours_and_minutes_apart:
  when: ["time_later", "time_earlier", "duration"]
  says: You can do the hours and the minutes in separate steps, or use minutes for everything. You can also jump a little too far and then come back.
  en:
    about: ["<add> <n> hours? and <take>", "(?:<add>|<take>) (?:hours?|minutes|mins)(?: on)? first"]
    agrees:
      - "^(?:count |find |work out )?(?:hours?|minutes|mins) first(?: and)?(?: hours| minutes| mins)?$"
      - "hours and (?:minutes|mins) separate\\w*"
      - "(?:chang|turn|convert)\\w* (?:all |everything |hours |both )?(?:in)?to (?:minutes|mins)"
      - "(?:split|break) (?:up )?(?:minutes|time)"
  es:
    agrees: ["horas primero|primero horas", "(?:pas|conv)\\w+ (?:todo )?a minutos"]

am_and_pm:
  when: ["topic:elapsed_time !days_between_dates"]
  says: Times from midnight until noon are am, and times from noon until midnight are pm. It switches each time the clock reaches twelve.
  en:
    about: ["^(?:answer |(?:change|switch|turn|go)\\w* (?:in)?to |stay |put |write )?pm$"]
    agrees:
      - "(?:noon|midday) (?:12 ?)?pm"
      - "12 ?pm (?:noon|midday|lunch\\w*)"
      - "pm (?:means? )?(?:in )?(?:afternoon|after (?:noon|midday|lunch))"
      - "afternoon pm"
    denies: ["midnight (?:12 ?)?pm", "12 ?pm midnight", "pm (?:means? )?(?:in )?morning"]
  es:
    agrees: ["pm (?:significa )?(?:por |de )?tarde"]

times_on_one_clock:
  when: ["duration", "duration_less_breaks"]
  says: You can write both times on the 24-hour clock. That helps when one is before noon and the other is after.
  en:
    agrees:
      - "(?:use|(?:chang|turn|convert|put)\\w* (?:both |times )*(?:(?:in)?to|in)) (?:24 ?(?:hour|hr|h)|military)(?: time| clock)?"
  es:
    agrees: ["(?:(?:us|pas)\\w+ )?(?:a )?(?:formato|reloj) de 24 horas"]

twenty_four_hour_clock:
  when: ["other_clock"]
  says: From one in the afternoon until midnight, the 24-hour clock is twelve hours ahead and has no am or pm. The minutes stay the same.
  en:
    about: ["(?:write|put|keep) pm", "^pm$"]
    agrees:
      - "(?:minutes|mins) stay(?: same)?"
      - "(?:keep|leave) (?:minutes|mins)(?: same)?"
      - "only (?:change hours?|hours? changes?)"
    denies:
      - "(?:minutes|mins) change"
      - "change (?:minutes|mins)"
      - "24 ?(?:hour|hr) (?:time|clock) (?:have |use )?pm"
      - "pm (?:in|for|with) 24 ?(?:hour|hr)"
  es:
    denies: ["cambi\\w+ minutos|minutos cambian"]
