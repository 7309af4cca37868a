en:
  both: [both]
  neither: ["neither|none of|(?:not|dont) \\w+ (?:either|any)"]
es:
  both: ["amb[oa]s|l[oa]s dos"]
  neither: ["ningun[oa]?"]
