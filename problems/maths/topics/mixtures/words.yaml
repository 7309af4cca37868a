en:
  blending: ["mix\\w*|blend\\w*|combin\\w+|added to|solutions?|alloys?"]
  investing: ["invest\\w*|deposit\\w*|accounts?"]
es:
  blending: ["mezcl\\w+|soluci(?:on|ones)|aleacion"]
  investing: ["invi(?:erte|rtio)|invertid[oa]s?|cuentas?"]
