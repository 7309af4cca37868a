en:
  factor:
    - factor(?:i[sz]e|i[sz]ing|i[sz]ed|i[sz]ation|ed|ing|s)?
    - as (?:a|the) product
  greatest_common_factor:
    - (?:greatest|highest|largest) common (?:monomial )?(?:factor|divisor)|gcf|hcf|gcd
  move_take_out:
    - "(?:take|took|pull(?:ed)?|factor(?:ed)?) out (?:a |the )?#"
    - "(?:take|took|pull(?:ed)?) (?:a |the )?# out"
  move_seek_pair:
    - "(?:two|#) numbers (?:that |which |to )(?:times|multiply)(?: together)? to(?: make| get| give)? #,? (?:and|but) add(?: up)? to(?: make| get| give)? #"
  move_group:
    - (?:use|by|do) grouping
    - 'split the middle(?: term)?'
    - group (?:them|it) in (?:pairs|twos)
es:
  factor:
    - factoriz\w+
    - sac\w+ (?:el )?factor com[uú]n
    - (?:como (?:un )?producto|en factores)
  greatest_common_factor:
    - m[aá]ximo (?:factor com[uú]n|com[uú]n (?:divisor|factor))|mcd|mfc
  move_take_out:
    - "(?:sac[ao]|sacar|saqu[eé]) (?:el |un )?#"
  move_group:
    - por agrupaci[oó]n
    - (?:separ|divid)\w+ el t[eé]rmino (?:del medio|central)
