same_bottoms_needed:
  when: ["step:common_bottom"]
  says: To add or subtract fractions, the pieces must be the same size, so the bottoms have to match.
  en:
    agrees: ["(?:common|same) <bottom>", "<bottom> (?:same|match)", "lcd"]
  es:
    agrees: ["(?:mismo|comun) <bottom>", "<bottom> (?:comun|iguales)", "igual(?:o|ar) <bottom>"]

flip_the_second:
  when: ["mistake:flipped_wrong_fraction"]
  says: To divide by a fraction, flip that one and multiply. The first number stays as it is.
  en:
    about: ["flip\\w*|reciprocal|upside down"]
    agrees: ["keep (?:change|switch) flip|keep flip change|kcf|kfc", "flip (?:second|2nd|last)", "flip(?: and <times>)?$"]
    denies: ["flip (?:first|1st|both)"]
  es:
    about: ["invi?ert\\w+|vuelta|reciproco"]
    agrees: ["(?:invi?ert\\w+|vuelta a) segund[oa]"]
    denies: ["(?:invi?ert\\w+|vuelta a) (?:primer[oa]|dos|ambas)"]
