en:
  shared_out: ["(?:shar|split|divid)\\w* .{0,60}(?:equally|evenly|among|between)|(?:equally|evenly) (?:shar|split|divid)\\w*"]
  top: ["tops?(?: numbers?| ones?)?", "numerators?"]
  bottom: ["bottoms?(?: numbers?| ones?)?", "denominators?"]
  equivalent: ["equivalent|equal|the same|proportion(?:al)?"]
  whether: ["^(?:are|is|do|does)|whether|determine if|true or false|yes or no"]
  which: ["which"]
  proportion: ["proportion(?:al)?|ratios?"]
  about_bottoms: ["denominators?|lcd"]
  least_bottom: ["(?:least|lowest|smallest) common denominator|lcd"]
  given_bottom: ["<bottom> (?:of |is )?#", "lcd (?:=|is|of) #"]
  rewrite: ["(?:re)?write|change|express|convert|rename|equivalent"]
  flip: ["flip(?:ped|ping|s)?", "invert(?:ed)?", "turn(?:ed)? over"]
  flipped: ["(?:the )?reciprocal is #", "flipped(?: over)? (?:is|it's|its) #"]
  move_denominator:
    - "(?:common |same |new )<bottom> (?:is |of |= |would be |will be |could be )?#"
    - "(?:lcd|lcm) (?:is|=) #"
    - "(?:use|used|using|try|pick|picked) #(?= (?:as|for|on|so|because|cause|and)\\b|\\W*$)"
    - "(?:both|all) (?:go|fit) (?:into|in|in to) #"
    - "make (?:the <bottom>|them|both)(?: both)?(?: into| out of| over)? #"
    - "(?:find|get|need|make) (?:a|the) (?:common|same) <bottom>(?! (?:is |of )?#)"
    - "make the <bottom> (?:the same|match|equal)"
  move_flip: ["<flip> (?:the )?#", "turn (?:the )?# (?:over|upside down)", "keep,? (?:change|switch),? flip", kcf,
              "<flip> (?:it|and)"]
  move_flip_first: ["<flip> the (?:first|1st|left)"]
  move_flip_second: ["<flip> the (?:second|2nd|last|right|divisor)", "(?:by|use) the reciprocal"]
  move_improper: ["(?:make|turn|change|convert|use|write)(?: \\w+){0,4} (?:improper|top[ -]heavy)"]
  move_regroup: ["(?:borrow|regroup|break up|trade)(?: a| one| from the)?(?: whole)?"]
  move_apart: ["(?:wholes|whole numbers|fractions) (?:first|separately)"]
  move_cancel: ["cross(?:ed)? (?:out|off)(?: the #)?"]
  move_across: ["(?:multiply|times) (?:straight across|across|the <top>)", "<top> (?:times|x) <top>"]
  mistaken_added_across:
    - "(?:add|added|plus|subtract|subtracted|minus|take away) (?:up )?(?:the |both )?<top> (?:together )?and (?:then )?(?:(?:you |i )?(?:add|added|subtract|subtracted) )?(?:the )?<bottom>(?! (?:stays?|is|are|don't|doesn't|remains?))"
    - "(?<!n't )(?<!not )(?<!dont )(?<!never )(?:add|added|subtract|subtracted) (?:up )?(?:the|both) <bottom>"
    - "(?:add|added|subtract|subtracted) (?:straight )?across"
  mistaken_numerators_not_scaled: ["(?:only|just) changed? the <bottom>", "changed? the <bottom> (?:and|but) (?:keep|kept|leave|left) the <top>"]
  mistaken_kept_denominator: ["(?:multiply|multiplied|times|timesed) the <top> (?:and|but) (?:keep|kept|leave|left) the <bottom>"]
  mistaken_whole_times_both: ["(?:multiply|multiplied|times|timesed) (?:both )?the <top> and (?:the )?<bottom> by the whole"]
  mistaken_divided_without_flipping: ["(?:don'?t|do not|no) (?:need to |have to )?flip (?:anything|at all|either)"]
  mistaken_flipped_both_fractions: ["<flip> (?:them )?both"]
  mistaken_cross_multiplied: ["(?:multiply|multiplied|times) (?:diagonally|corner to corner)", "cross[ -]?multipl\\w+"]
  mistaken_whole_times_bottom: ["(?:multiply|multiplied|times) (?:just |only )?the <bottom> by the whole"]
  mistaken_whole_joined_to_top: ["add(?:ed)? the whole(?: number)? (?:to|onto) the <top>"]
  mistaken_mixed_without_regrouping: ["(?:swap|swapped|switch|switched) the fractions"]
  mistaken_borrowed_ten_for_a_whole: ["borrow(?:ed)? (?:a )?ten"]
  mistaken_mixed_parts_apart: ["(?:multiply|multiplied|times) the (?:wholes|whole numbers) and (?:then )?(?:multiply )?the fractions"]
  increased: ["increase # by #"]
  decreased: ["(?:decrease|reduce) # by #"]
es:
  shared_out: ["(?:repart|compart)\\w+"]
  top: ["(?:el |los )?numerador(?:es)?", "(?:los? de )?arriba"]
  bottom: ["(?:el |los )?denominador(?:es)?", "(?:los? de )?abajo"]
  equivalent: ["equivalentes?|igual(?:es)?|proporcion(?:ales)?"]
  whether: ["(?<=¿)(?:son|es|forman)|verdadero o falso|(?:di|indica|determina) si"]
  which: ["cual"]
  proportion: ["proporcion(?:ales)?|razon(?:es)?"]
  about_bottoms: ["denominador(?:es)?"]
  least_bottom: ["minimo comun denominador|menor denominador comun"]
  given_bottom: ["denominador (?:de |sea )?#"]
  rewrite: ["(?:re)?escribe|convierte|expresa|equivalentes?"]
  flip: ["invi?ert\\w+", "volte\\w+", "(?:doy|das?|dar|di) la vuelta a"]
  flipped: ["(?:el rec[ií]proco|el inverso|la inversa) es #"]
  move_denominator:
    - "(?:denominador com[uú]n|com[uú]n denominador|mcm) (?:es |de |= )?#"
    - "(?:uso|usé|usar|elijo) (?:el )?#"
    - "igual(?:o|ar|amos) <bottom>"
    - "(?:los dos|ambos) (?:caben en|dividen a) #"
    - "(?:busc\\w+|necesit\\w+) (?:un|el) (?:denominador com[uú]n|com[uú]n denominador|mismo denominador)"
  move_flip: ["<flip> (?:el |la )?#"]
  move_flip_first: ["<flip> (?:la primera|el primero)"]
  move_flip_second: ["<flip> (?:la segunda|el segundo|el divisor)", "por (?:el rec[ií]proco|el inverso|la inversa)"]
  move_improper: ["(?:pas|convi?ert|us|escrib)\\w+(?: \\w+){0,4} impropias?"]
  move_regroup: ["(?:pido|pedir) prestado", "reagrup\\w+"]
  move_apart: ["primero (?:los enteros|las fracciones)"]
  move_cancel: ["tach(?:o|ar|amos)(?: (?:el|los) #)?"]
  move_across: ["multiplic\\w+ (?:en l[ií]nea|<top>)"]
  mistaken_added_across: ["(?:sum|rest)\\w+ <top> y (?:luego )?<bottom>(?! (?:se queda|no))", "(?<!no )(?<!no se )(?:sum|rest)\\w+ <bottom>"]
  mistaken_numerators_not_scaled: ["s[oó]lo (?:se )?cambi\\w+ <bottom>"]
  mistaken_kept_denominator: ["multipli\\w+ <top> y dej\\w+ <bottom>"]
  mistaken_whole_times_both: ["multipli\\w+ <top> y <bottom> por el entero"]
  mistaken_divided_without_flipping: ["no (?:hay que |se )?<flip> nada"]
  mistaken_flipped_both_fractions: ["<flip> (?:las dos|ambas)"]
  mistaken_cross_multiplied: ["multipli\\w+ (?:en cruz|cruzado)"]
  mistaken_whole_times_bottom: ["multipli\\w+ <bottom> por el entero"]
  mistaken_whole_joined_to_top: ["sum\\w+ el entero al numerador"]
  mistaken_mixed_without_regrouping: ["(?:cambi|intercambi)\\w+ las fracciones de lugar"]
  mistaken_borrowed_ten_for_a_whole: ["prestado diez"]
  mistaken_mixed_parts_apart: ["multipli\\w+ los enteros y (?:luego )?las fracciones"]
  increased: ["aumenta # en #"]
  decreased: ["(?:disminuye|reduce) # en #"]
