overtime_only_on_extra_hours:
  when: ["pay_with_overtime"]
  says: Only the extra hours get the overtime rate. Work out the usual pay and the overtime pay separately, then add them.
  en:
    agrees:
      - "(?:overtime |time and half )?only (?:for |on )?(?:extra|overtime) hours"
      - "separately"
      - "(?:find|work out) (?:normal|regular|usual|basic) (?:pay|hours)"
      - "(?:find|work out) (?:extra|overtime) (?:hours|rate|pay)"
      - "<add> overtime"
    denies:
      - "all (?:<n> )?hours (?:get |paid )?(?:at )?(?:overtime|same(?: rate| pay)?|time and half)"
      - "(?:overtime|time and half) (?:for|on) (?:all|every)(?: <n>)? hours?"
  es:
    agrees: ["solo (?:para |en )?horas extras?", "por separado"]

time_and_a_half:
  when: ["any"]
  says: Time and a half is the usual pay for an hour plus half of it again.
  en:
    agrees: ["time and half (?:means? |same as )?(?:(?:<times>|x) ?(?:by )?)?(?:1\\.5|1 1/2)(?: times)?$"]
    denies: ["time and half (?:means? |same as )?(?:<double>|half(?: pay)?|(?:<times> (?:by )?)?(?:2|0\\.5))$"]
  es:
    agrees: ["tiempo y medio (?:significa )?(?:<times> )?(?:por )?1[.,]5"]

commission_is_on_sales:
  when: ["pay_with_commission", "sales_for_a_commission"]
  says: Commission is a percent of the sales only. It is paid on top of the fixed pay.
  en:
    about: ["<add> (?:on )?(?:commission|salary|base pay|basic pay)"]
    agrees: ["(?:commission|percent\\w*|\\d+%) (?:only )?(?:of|on|from) sales", "commission (?:extra|on top)"]
    denies: ["(?:commission|percent\\w*|\\d+%) (?:of|on|from) (?:his |her )?(?:salary|wages?|(?:base|basic|fixed) pay)"]
  es:
    agrees: ["(?:comision|porcentaje) (?:de|sobre) ventas"]
