# Names for the symbols of reading/units.yaml.
names:
  mm: mm, millimetre, millimetres, millimeter, millimeters
  cm: cm, cms, centimetre, centimetres, centimeter, centimeters
  dm: dm, decimetre, decimetres, decimeter, decimeters
  m: m, metre, metres, meter, meters
  km: km, kms, kilometre, kilometres, kilometer, kilometers
  in: in, ″, inch, inches
  ft: ft, ′, foot, feet
  yd: yd, yds, yard, yards
  mi: mi, mile, miles
  ha: hectare, hectares
  mL: ml, millilitre, millilitres, milliliter, milliliters, cc
  cL: cl, centilitre, centilitres, centiliter, centiliters
  L: l, litre, litres, liter, liters
  tsp: tsp, teaspoon, teaspoons
  tbsp: tbsp, tablespoon, tablespoons
  cups: cup, cups
  pt: pt, pint, pints
  qt: qt, quart, quarts
  gal: gal, gallon, gallons
  mg: mg, milligram, milligrams
  g: g, gram, grams, gramme, grammes
  kg: kg, kgs, kilo, kilos, kilogram, kilograms
  tonnes: tonne, tonnes, metric ton, metric tons
  tons: ton, tons
  fl oz: fl oz, fl . oz, fluid ounce, fluid ounces
  kL: kl, kilolitre, kilolitres, kiloliter, kiloliters
  oz: oz, ounce, ounces
  lb: lb, lbs, pound, pounds
  s: s, sec, secs, second, seconds
  min: min, mins, minute, minutes
  h: h, hr, hrs, hour, hours
  days: day, days
  weeks: week, weeks
  months: month, months
  years: year, years, yr, yrs
  $: $, dollar, dollars, bucks, usd, dolars
  €: €, euro, euros
  £: £, quid
  cents: ¢, c, p, cent, cents, pence
  °: °, degree, degrees, deg, degress
  °C: ° c, ℃, degrees c, degrees celsius, degrees celcius, degree celsius, celsius, celcius, deg c, degrees centigrade
  °F: ° f, ℉, degrees f, degrees fahrenheit, fahrenheit, deg f
  km/h: kph, kmh, kmph
  mi/h: mph, m . p . h
  mi/gal: mpg
  N: newton, newtons
  N/m²: pascal, pascals
# Names that are units only when no word or number follows: "5 in", but "5 in total".
also_words: in, second
per: /, per, an, a, each, every
power_before: {2: "square, sq, sq .", 3: "cubic, cu, cu ."}
power_after: {2: squared, 3: cubed}
# Units only when they are squared or cubed.
any_unit: unit, units
