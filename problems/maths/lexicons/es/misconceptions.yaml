# The lists are explained in the English file of the same name.
rounding: ["redonde\\w+", "aproxima\\w*", "más (?:cercan|próxim)[oa]"]
percent: ["por ?ciento", porcentaje, "%"]
rate: [pendiente, tasa, por cada, velocidad, escala]
share: [fracción, razón, probabilidad, parte, proporción]
comparing: ["m(?:ay|en)or(?:es)?", más, menos, "ordena\\w*", "compara\\w*"]
pattern: [patrón, sucesión, secuencia, serie, término]
measure: [área, perímetro]
triangle: [triángulo, triangular]

answers:
  "yes": [sí]
  "no": ["no"]
  more: [más, mayor]
  less: [menos, menor]
  right: [derecha, arriba, adelante]
