a_root_is_not_a_half:
  when: ["topic:roots !mistake:cube_root_as_third", "several_operations mistake:root_as_half"]
  says: A square root is the number that, times itself, makes the number under the sign. It undoes squaring, and it does not mean half.
  en:
    agrees:
      - "(?:<root> )?(?:means? )?(?:opposite|inverse|reverse) of squar(?:ed?|ing)"
      - "(?:<root> )?(?:means? )?(?:number|something) <times> (?:by )?itself"
    denies:
      - "<root> (?:means? |same (?:thing )?as )?(?:<halve>|<divide> by (?:2|two)|squar(?:ed|ing))"
      - "^(?:means?|same as) (?:<halve>|<divide> by (?:2|two))"
  es:
    agrees: ["contrario de (?:elevar al )?cuadrado"]
    denies: ["<root> (?:significa |mismo que )?(?:<halve>|<divide> entre (?:2|dos))"]

a_cube_root:
  when: ["mistake:cube_root_as_third"]
  says: A cube root is the number that makes this one when three copies of it are multiplied together. It does not mean a third.
  en:
    agrees:
      - "(?:opposite|inverse) of cub(?:ed?|ing)"
      - "(?:number |something )?<times> (?:by )?itself (?:3|three) times"
    denies:
      - "(?:cube root|(?:little|small) 3) (?:means? |same as )?(?:<divide> by (?:3|three)|<times> (?:by )?3|square root)"
      - "same as square root"
  es:
    denies: ["raiz cubica (?:significa )?<divide> entre (?:3|tres)"]

trying_numbers:
  when: ["topic:roots root !mistake:cube_root_as_third"]
  says: Try squaring whole numbers. If one square is too small and the next is too big, the root lies between those two numbers.
  en:
    agrees:
      - "guess and check|trial and (?:error|improvement)|try (?:some |different )?numbers"
      - "(?:list|use|find|look for) (?:(?:nearest|closest) )?(?:square numbers?|perfect squares?)(?: either side)?"
  es:
    agrees: ["(?:pruebo|probar|probando) numeros|cuadrados perfectos"]

take_out_a_square:
  when: ["simplest_radical step:largest_square"]
  says: To simplify a root, look for the biggest square number that goes in. Its root comes out in front, and the other factor stays under the sign.
  en:
    about: ["(?:go(?:es)?|stays?|comes?) (?:outside|inside|in front|under)|any (?:two )?factors", "factor tree|simplif\\w+|simplest"]
    agrees: ["(?:(?:look for|find|use) )?(?:biggest |largest )?(?:square (?:number|factor)s?|perfect squares?)(?: factors?)?(?: go(?:es)? in(?:to)?)?"]
  es:
    agrees: ["cuadrados? perfectos?"]

roots_do_not_add:
  when: ["mistake:root_of_each_term", "step:like_radicals"]
  says: A root cannot be split or joined across a plus or a minus. Only matching roots can be collected, by working with the numbers in front.
  en:
    about: ["<add> (?:numbers? )?(?:inside|under|in front|outside)|like terms"]
    denies: ["<root> (?:each|both)(?: one| number)?(?: separately)?|<root> separately", "split (?:up )?<root>"]
  es:
    denies: ["<root> de cada(?: uno| numero)?"]
