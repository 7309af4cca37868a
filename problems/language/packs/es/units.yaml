# The entries are described in en/units.yaml.
names:
  mm: mm, milímetro, milímetros
  cm: cm, centímetro, centímetros
  dm: dm, decímetro, decímetros
  m: m, metro, metros
  km: km, kilómetro, kilómetros
  in: in, ″, pulgada, pulgadas
  ft: ft, ′, pie, pies
  yd: yd, yarda, yardas
  mi: mi, milla, millas
  ha: hectárea, hectáreas
  mL: ml, mililitro, mililitros
  cL: cl, centilitro, centilitros
  L: l, litro, litros
  tsp: tsp, cucharadita, cucharaditas
  tbsp: tbsp, cucharada, cucharadas
  fl oz: fl oz, onza líquida, onzas líquidas
  cups: taza, tazas, cups
  pt: pt, pinta, pintas
  qt: qt, cuarto de galón, cuartos de galón
  gal: gal, galón, galones
  mg: mg, miligramo, miligramos
  g: g, gr, gramo, gramos
  kg: kg, kilo, kilos, kilogramo, kilogramos
  tonnes: tonelada, toneladas, tonnes
  kL: kl, kilolitro, kilolitros
  tons: tons, tonelada corta, toneladas cortas
  oz: oz, onza, onzas
  lb: lb, libra, libras
  s: s, seg, segundo, segundos
  min: min, minuto, minutos
  h: h, hora, horas
  days: día, días, days
  weeks: semana, semanas, weeks
  months: mes, meses, months
  years: año, años, years
  $: $, dólar, dólares, peso, pesos
  €: €, euro, euros
  £: £
  cents: ¢, céntimo, céntimos, centavo, centavos, cents
  °: °, grado, grados
  °C: ° c, ℃, grados centígrados, grados celsius, grados c
  °F: ° f, ℉, grados fahrenheit
  N: newton, newtons
also_words: mi
per: /, por, a la, al
power_before: {}
power_after: {2: "cuadrado, cuadrados, cuadradas, al cuadrado", 3: "cúbico, cúbicos, cúbicas, al cubo"}
any_unit: unidad, unidades
