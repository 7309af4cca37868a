name: Elapsed time
strand: Measurement
grade: 4
standard: 4.MD.A.2
needs: [whole_addition]

notes:
  elapsed_time:
    title: elapsed time
    definition: >-
      Elapsed time is how long something takes, and you can find it by counting up to the next hour and then on to the
      end.
    example: From 6:53 to 7:09 is 7 minutes and then 9 more, which is 16 minutes.
    check_question: How many minutes is it from 6:49 to 7:00?
    check_answer: "11"
    asking:
      en:
        words: elapsed; elapsed time; duration
        asks: how do I find how long something took; why cant I just subtract the times
      es:
        words: transcurrido; tiempo transcurrido; duración
        asks: cómo sé cuánto duró algo; por qué no puedo restar las horas
  am_and_pm:
    title: a.m. and p.m.
    definition: Times from midnight to noon are a.m., and times from noon to midnight are p.m.
    example: You might wake up at 7 a.m., and 12 hours later it is 7 p.m.
    check_question: How many hours is it from noon to midnight?
    check_answer: "12"
    asking:
      en:
        words: pm; noon; midnight; 24 hour clock
        asks: what do am and pm mean; is noon am or pm
      es:
        words: pm; mediodía; medianoche
        asks: qué significan am y pm
  days_in_a_month:
    title: the days in a month
    definition: >-
      April, June, September and November have 30 days, February has 28 or 29 in a leap year, and the other months have
      31.
    example: On your knuckles, start with January on the first one, and each month that lands on a knuckle has 31 days.
    check_question: How many days are in October?
    check_answer: "31"
    asking:
      en:
        words: leap year; days in a month
        asks: how many days are in april; how many days does july have; which months have 31 days
      es:
        words: año bisiesto
        asks: cuántos días tiene abril; qué meses tienen 31 días
  twenty_four_hour_clock:
    title: the 24-hour clock
    definition: The 24-hour clock keeps counting after noon, so for a p.m. time you take 12 off the hours.
    example: 19:20 is 7:20 p.m., because 19 - 12 = 7.
    check_question: Which hour of the evening is 22:00?
    check_answer: "10"
    asking:
      en:
        words: 24-hour clock; 24-hour time; military time
        asks: how do you read 24 hour time; what is 15:00 in normal time
      es:
        words: reloj de 24 horas; formato de 24 horas
        asks: cómo se lee la hora de 24 horas
  minutes_as_a_decimal:
    title: minutes as part of an hour
    definition: An hour has 60 minutes and not 100, so you divide minutes by 60 to write them as hours.
    example: 15 minutes is 15 ÷ 60 = 0.25 hours, and not 0.15.
    check_question: What decimal part of an hour is 45 minutes?
    check_answer: "0.75"
    asking:
      en:
        words: decimal hours; hours as a decimal
        asks: how do you write minutes as a decimal; why isn't 30 minutes 0.3 hours; how do you change mins to hours
      es:
        words: horas en decimal
        asks: cómo se pasan los minutos a horas; por qué 30 minutos no son 0,3 horas

drills:
  minutes_across_an_hour:
    level: 1
    text: How many minutes is it from {h}:{m} to {e}:{n}?
    calculation: "({e} - {h}) × 60 + {n} - {m}"
    numbers: "h: 2 to 11; e: h + 1; m: 25 to 55 by 5; n: 10 to 45 by 5"
    conditions: n < m
  practice_ends:
    level: 2
    text: Soccer practice starts at {h}:{m} p.m. and lasts for {d} minutes. What time does it end?
    calculation: "{e}:{n} pm"
    numbers: "h: 2 to 7; m: 30 to 58; d: 35 to 55 by 5; e: h + 1; n: m + d - 60"
    conditions: n > 14
    notation: written
  movie_length:
    level: 3
    text: A movie starts at {h}:{m} p.m. and ends at {e}:{n} p.m. How many minutes long is it?
    calculation: "({e} - {h}) × 60 + {n} - {m}"
    numbers: "h: 2 to 8; k: 2, 3; e: h + k; m: 21 to 58; n: 10 to 49"
    conditions: n < m
  train_left:
    level: 3
    text: A train arrives at {e}:{n} a.m. after a trip of {d} minutes. What time did it leave?
    calculation: "{h}:{m} am"
    numbers: "e: 6 to 11; n: 10 to 30; d: 35 to 55 by 5; h: e - 1; m: n + 60 - d"
    conditions: m < 50
    notation: written
