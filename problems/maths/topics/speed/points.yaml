speed_formula:
  when: ["any"]
  says: Speed is distance divided by time. It tells how far you go in one unit of time.
  en:
    agrees: ["^(?:average )?speed (?:= |equals? )?distance (?:<divide> by|<divide>|over) time", "^s ?= ?d ?/ ?t"]
    denies:
      - "^(?:average )?speed (?:= |equals? )?(?:distance <times> (?:by )?time|time (?:<times> (?:by )?|<divide> by |over )distance)"
  es:
    agrees: ["^velocidad distancia (?:entre|dividida (?:entre|por)) tiempo"]
    denies: ["^velocidad distancia por tiempo"]

finding_a_speed:
  when: ["topic:speed speed"]
  says: You are looking for the speed, so divide the whole distance by the whole time.
  en:
    agrees:
      - "^(?:total )?distance (?:<divide> by|<divide>|over) (?:total )?time"
      - "<divide> distance by time"
      - "<divide> by time"
      - "distance (?:go(?:es)? )?on <top>"
      - "^d ?/ ?t$"
    denies:
      - "^time (?:<divide> by|<divide>|over) distance"
      - "<divide> (?:time )?by distance"
      - "^distance <times> (?:by )?time"
      - "<times> distance (?:by|and) time"
      - "time (?:go(?:es)? )?on <top>"
  es:
    agrees: ["^(?:<divide> )?distancia (?:entre|dividida (?:entre|por)) tiempo"]

finding_a_distance:
  when: ["topic:speed distance"]
  says: Distance is speed multiplied by time, because the speed tells how far you go in each unit of time.
  en:
    agrees:
      - "^(?:distance (?:= |equals? )?)?(?:(?:speed|rate) (?:<times>|x) (?:by )?time|time (?:<times>|x) (?:by )?speed)"
      - "<times> (?:speed (?:by|and) time|time (?:by|and) speed|by time)"
      - "d ?= ?[rs] ?[x*]? ?t"
    denies:
      - "^(?:distance )?(?:speed (?:<divide> by|over) time|time (?:<divide> by|over) speed)"
      - "<divide> (?:speed )?by time"
      - "^distance (?:<divide> by|over) time"
  es:
    agrees: ["^(?:<times> )?velocidad por tiempo"]

finding_a_time:
  when: ["travel_time"]
  says: Time is distance divided by speed. That counts how many units of time it takes to cover the distance.
  en:
    agrees:
      - "^(?:time (?:= |equals? )?)?distance (?:<divide> by|<divide>|over) (?:speed|rate)"
      - "<divide> (?:distance )?by speed"
      - "distance (?:go(?:es)? )?on <top>"
    denies:
      - "^speed <times> time"
      - "^(?:time )?(?:speed (?:<divide> by|over|<times>) distance|distance <times> (?:by )?speed)"
      - "<divide> (?:speed )?by distance"
      - "<times> (?:distance (?:by|and) speed|speed (?:by|and) distance)"
  es:
    agrees: ["^(?:<divide> )?distancia entre velocidad"]

speed_triangle:
  when: ["topic:speed"]
  says: You can use the triangle with distance on top, and speed and time below. Cover the one you want to find.
  en:
    agrees:
      - "(?:use )?(?:(?:speed distance time|distance speed time|formula|speed|dst|sdt) )?triangle"
      - "^(?:use )?(?:speed distance time|distance speed time|dst|sdt)"
  es:
    agrees: ["triangulo"]

time_matches_the_speed:
  when: ["topic:speed"]
  says: The time must be in the unit that the speed uses. For a speed per hour, turn minutes into hours by dividing by sixty.
  en:
    about:
      - "(?:chang|turn|convert|mak|put)\\w* ... (?:in)?(?:to)? ?(?:hours?|minutes|mins|seconds)"
      - "time in (?:hours|minutes)|\\d*\\.\\d+ (?:and )?not \\d*\\.\\d+"
      - "(?:leave|keep|use) (?:<n> )?(?:in |as )?(?:minutes|mins)"
      - "(?:minutes|mins) (?:same as |as )?\\d*\\.\\d+"
    agrees: ["units (?:match|matter)"]
  es:
    about: ["(?:minutos|tiempo) (?:a|en) horas"]

units_of_speed:
  when: ["any"]
  says: "A speed's unit tells how far you go in one unit of time: mph is miles per hour, km/h is kilometers per hour, and m/s is meters per second."
  en:
    agrees:
      - "^mph (?:means? |stands? for )?miles (?:per|each|every|in one|in 1|in) hour$"
      - "^(?:km/h|kph|kmh) (?:means? |stands? for )?(?:km|kilomet\\w+) (?:per|each|every|in one|in 1|in) hour$"
      - "^m/s (?:means? |stands? for )?met\\w+ (?:per|each|every) second$"
    denies: ["^m/s (?:means? |stands? for )?miles per second$", "^mph (?:means? |stands? for )?met\\w+ per hour$"]
  es:
    agrees: ["^km/h (?:significa )?kilometros por hora$"]

average_speed:
  when: ["any"]
  says: Average speed is the total distance divided by the total time. The mean of the separate speeds is usually not the same.
  en:
    about: ["(?:average|mean of) (?:of )?(?:two |2 |both )?speeds", "average speed (?:means? |same as )?mean$"]
    agrees: ["average speed total distance (?:<divide> by|over) total time"]
  es:
    about: ["(?:media de|promedi\\w+(?: de)?) (?:dos )?velocidades"]
