one_more_than_the_gaps:
  when: ["posts_in_a_row", "posts_on_both_sides", "gaps_in_a_row"]
  says: In a straight row with one at each end, there is one more thing than there are gaps. A quick sketch of a short row shows why.
  en:
    about: ["(?:count|include) (?:gaps|spaces)", "(?:extra|another) (?:one|post|tree)"]
    agrees:
      - "(?:count|include) (?:both ends|(?:first|last|end) (?:one|post|tree))"
      - "one (?:at|on) (?:each|both) ends?"
      - "(?:one )?more (?:posts?|trees?) than (?:gaps|spaces)"
      - "draw(?: picture| diagram)?$"
    denies: ["same number of \\w+ (?:as|and) (?:gaps|spaces)", "(?:gaps|spaces) same as (?:posts|trees)"]
  es:
    agrees: ["(?:cuento|contar) (?:dos|ambos) extremos"]

both_ends_of_a_run:
  when: ["numbered_run"]
  says: The first and the last both count. Subtracting leaves one of them out, so add one back.
  en:
    agrees:
      - "(?:count|include) (?:both(?: ends)?|first and last|first|last)(?: one| page| number)?"
      - "(?:first|last)(?: one| page| number)? counts?"
      - "inclusive means? (?:both|includ\\w+)"
  es:
    agrees: ["(?:cuento|contar|incluyo) (?:primer[oa]|ultim[oa]|ambos)"]

each_pair_once:
  when: ["each_pair_once"]
  says: Each pair counts only once, and nobody pairs with themselves. Counting from everyone's side counts each pair twice.
  en:
    about: ["count\\w* (?:\\S+ )?twice|double count\\w*"]
    agrees: ["(?:each )?(?:pair|handshake|game) (?:only )?counts? (?:only )?once"]
    denies: ["order matters?", "(?:shake|play)\\w* (?:hands )?(?:with )?(?:themsel\\w+|yourself|own hands?)"]
  es:
    denies: ["importa orden|orden importa"]
