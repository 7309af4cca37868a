signs_in_a_product:
  when: ["signed_multiplication", "signed_division"]
  says: When you multiply or divide two numbers, matching signs give a positive and different signs give a negative. Work with the sizes, then put the sign on.
  en:
    agrees:
      - "(?:(?:2|two) (?:negatives|minuses|negative numbers)|(?:negative|minus) (?:<times> |<divide> |and )(?:by )?(?:negative|minus)|same signs?) (?:always )?(?:makes? |equals? |gives? |means? |= )?(?:positive|plus)(?: when (?:<times>|<divide>))?"
      - "(?:(?:2|two) (?:negatives|minuses)|minuses|negatives) cancel(?: out)?"
      - "(?:(?:negative|minus) (?:<times> |<divide> |and )(?:by )?(?:positive|plus)|(?:positive|plus) (?:<times> |<divide> |and )(?:by )?(?:negative|minus)|different signs) (?:always )?(?:makes? |equals? |gives? |means? |= )?(?:negative|minus)"
      - "same (?:rules? )?(?:as|for) (?:<times>|<divide>)"
      - "rules? same (?:as|for) (?:<times>|<divide>)"
      - "ignore (?:signs?|minus(?:es)?|negatives?)(?: signs?)? (?:first|for|at first|until end)"
      - "(?:put|<add>) (?:sign|minus) (?:on |back )?(?:after|at end)"
    denies:
      - "(?:(?:2|two) (?:negatives|minuses)|(?:negative|minus) (?:<times> |<divide> |and )(?:by )?(?:negative|minus)) (?:makes? |equals? |gives? |= )?(?:negative|minus)"
      - "(?:(?:negative|minus) (?:<times> |<divide> |and )(?:by )?(?:positive|plus)|(?:positive|plus) (?:<times> |<divide> |and )(?:by )?(?:negative|minus)) (?:makes? |equals? |gives? |= )?(?:positive|plus)"
      - "sign of (?:<more>|biggest)"
  es:
    agrees:
      - "menos (?:por|entre) menos (?:da )?(?:mas|positivo)"
      - "(?:menos (?:por|entre) mas|mas (?:por|entre) menos) (?:da )?(?:menos|negativo)"
      - "dos negativos (?:dan|hacen) positivo"

subtracting_a_negative:
  when: ["step:subtracting_a_negative", "signed_subtraction mistake:double_negative"]
  says: Taking away a negative is the same as adding, so two minus signs side by side become a plus.
  en:
    agrees:
      - "(?:(?:2|two|double) (?:negatives?|minus(?:es)?)(?: signs)?(?: together| next to each other)?|minus (?:and )?minus|<take> (?:negative|minus)(?: number)?|- ?-) (?:makes? |turns? (?:in)?to |becomes? |means? |same as |equals? |= )?(?:positive|<add>)"
      - "(?:(?:2|two) )?(?:minuses|negatives|minus signs) cancel(?: out)?"
      - "keep (?:change change|change opposite|flip change)|<add> opposite"
      - "^(?:turn|change|become)s? (?:in ?to |to )?<add>$"
  es:
    agrees:
      - "menos (?:y |con |por )?menos (?:da )?mas|dos (?:signos )?menos (?:dan|hacen) mas"
      - "convierte en (?:suma|mas)"

no_plus_from_two_negatives:
  when:
    - "topic:integers signed_addition step:direction=left"
    - "topic:integers signed_subtraction step:direction=left !mistake:double_negative"
  says: Two negatives make a positive only when you multiply, divide or take away a negative. Here you move left, to a lower number.
  en:
    denies:
      - "(?:(?:2|two|double) (?:negatives?|minus(?:es)?)(?: signs)?|minus (?:and )?minus|negative (?:<add> |and )negative) (?:makes? |turns? (?:in)?to |becomes? |means? |equals? |= )?(?:positive|plus)"
      - "(?:(?:2|two) )?(?:minuses|negatives|minus signs) cancel(?: out)?"
  es:
    denies: ["menos (?:y |con |mas )menos (?:da )?mas|dos negativos (?:dan|hacen) positivo"]

adding_a_negative:
  when: ["signed_addition"]
  says: Adding a negative is the same as taking away, so a plus and a minus side by side become a minus.
  en:
    agrees: ["(?:plus (?:and )?minus|<add> negative(?: number)?|\\+ ?-) (?:makes? |turns? (?:in)?to |becomes? |means? |same as |equals? |= )?<take>"]
    denies: ["plus (?:and )?minus (?:makes? |turns? (?:in)?to |becomes? |means? )?plus"]
  es:
    agrees: ["mas (?:y |con )menos (?:da )?menos"]

moving_right:
  when:
    - "topic:integers step:direction=right !step:direction=left"
    - "topic:integers bare step:subtracting_a_negative"
    - "topic:integers story mistake:added_sizes_kept_sign step:story_operation=add step:direction=right"
  says: On a number line, start at the first number and move right, toward the higher numbers.
  en:
    agrees:
      - "(?:go|move|count|jump)(?:ing)? (?:to )?(?:right|up|forwards?)(?: (?:on )?number ?line)?(?!.*\\d)"
      - "^(?:right|up)(?: on number ?line)?$|^(?:use|draw) number ?line$"
    denies:
      - "(?:go|move|count|jump)(?:ing)? (?:to )?(?:left|down|back(?:wards?)?)(?: (?:on )?number ?line)?(?!.*\\d)"
      - "^left(?: on number ?line)?$"
  es:
    agrees: ["(?:voy|muevo|avanzo) (?:a|hacia) derecha|recta numerica$"]
    denies: ["(?:voy|muevo|avanzo) (?:a|hacia) izquierda(?: en recta numerica)?"]

moving_left:
  when: ["topic:integers step:direction=left !step:direction=right !step:subtracting_a_negative"]
  says: On a number line, start at the first number and move left, toward the lower numbers.
  en:
    agrees:
      - "(?:go|move|count|jump)(?:ing)? (?:to )?(?:left|down|back(?:wards?)?)(?: (?:on )?number ?line)?(?!.*\\d)"
      - "^(?:left|down)(?: on number ?line)?$|^(?:use|draw) number ?line$"
    denies:
      - "(?:go|move|count|jump)(?:ing)? (?:to )?(?:right|up|forwards?)(?: (?:on )?number ?line)?(?!.*\\d)"
      - "^right(?: on number ?line)?$"
  es:
    agrees: ["(?:voy|muevo|avanzo) (?:a|hacia) izquierda|recta numerica$"]
    denies: ["(?:voy|muevo|avanzo) (?:a|hacia) derecha(?: en recta numerica)?"]

adding_different_signs:
  when: ["topic:integers signed_addition mistake:added_sizes_kept_sign"]
  says: To add numbers with different signs, find the difference between their sizes. Keep the sign of the one further from zero.
  en:
    agrees: ["(?:keep |take |use )?sign of (?:<more>|biggest)|(?:<more>|biggest) numbers? sign"]
    denies: ["ignore (?:minus|negative)(?: sign)?$|(?:keep |take |use )?sign of <less>"]
  es:
    agrees: ["signo del mayor"]

below_zero:
  when: ["any"]
  says: Amounts below zero, below sea level or owed can be written as negative numbers, and amounts above as positive.
  en:
    agrees:
      - "^(?:below (?:sea ?level|zero|0|ground)|under ?(?:water|ground)|owing|owe|debt|overdrawn) (?:means? |count as )?(?:negative|minus)(?: number)?$"
      - "^above (?:sea ?level|zero|0) (?:means? )?positive$"
      - "^sea ?level (?:means? |count as )?(?:zero|0)$"
    denies:
      - "^(?:below (?:sea ?level|zero|0|ground)|debt) (?:means? )?positive$"
      - "^above (?:sea ?level|zero|0) (?:means? )?negative$"
  es:
    agrees: ["^(?:bajo (?:cero|nivel del mar)|deuda) (?:significa )?negativ[oa]$"]

a_story_on_the_line:
  when: ["topic:integers story"]
  says: "A number line helps: mark zero and the numbers you know. Going up or gaining moves toward the higher numbers, and going down or losing moves toward the lower ones."
  en:
    about: ["(?:past|through|count|cross) (?:zero|0)"]
    agrees:
      - "^(?:use|draw) (?:number ?line|thermometer)$"
      - "(?:rise[ns]?|rose|rising|warmer) means? (?:<add>|(?:go )?up)"
      - "(?:fell|fall(?:s|en)?|drop(?:s|ped)?|colder) means? (?:<take>|(?:go )?down)"
    denies:
      - "(?:rise[ns]?|rose|rising|warmer) means? <take>"
      - "(?:fell|fall(?:s|en)?|drop(?:s|ped)?|colder) means? <add>"
  es:
    agrees: ["recta numerica$"]
