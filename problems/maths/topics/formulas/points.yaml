the_subject_stands_alone:
  when: ["rearrange_formula"]
  says: Get the letter you are asked for on its own on one side, with all the others on the other side. Undo things just as you would in an equation.
  en:
    about: ["[a-z] (?:on own|by itself|by self|alone)", "isolate [a-z]", "subject mean|what subject"]
    agrees:
      - "^(?:subject )?means? (?:get\\w* )?(?:[a-z] )?(?:on own|by itself|by self|alone)$"
      - "^(?:<harmless> )*(?:subject |letter )?(?:on own|by itself|by self|alone)$"
      - "^(?:solve |treat |same as )*(?:solving )?(?:normal |regular )?equation$"
      - "^(?:<harmless> )*rearrang\\w+(?: formula)?$"
  es:
    about: ["[a-z] sola"]
    agrees: ["^significa dejar [a-z] sola$"]
