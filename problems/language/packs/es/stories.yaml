# The lists are explained in the English file of the same name.

titles: ["(?:sra?|srta|dra?|prof)(?=\\.)"]
clause_starts: y, e, pero, mientras, luego, entonces, despues, si, cuando, porque
asking: ["cuant[oa]s?(?<!en cuanto)|cual(?:es)?|(?<=¿)(?:\\w{1,4} )?que|halla|calcula|encuentra|determina"]
ordering: ["escribe|expresa|estima|indica"]
theorems: ["semejantes|congruentes|hipotenusa|diagonal"]
condition: si, cuando, sabiendo que
small_words: >-
  un, una, unos, unas, el, la, los, las, lo, de, del, en, a, al, para, por, con, sin, entre, durante, antes, despues,
  hasta, desde, sobre, que, como, y, e, o, pero, si, luego, entonces, este, esta, estos, estas, ese, esa, esos, esas,
  cuando, mientras, donde, cual, cuanto, cuanta, cuantos, cuantas, cada, todo, toda, todos, todas, ambos, algunos,
  algunas, mas, menos, es, son, era, eran, fue, fueron, hay, habia, estan, tiene, tienen, tenia, tenian, tengo, ha, han,
  ella, ellos, ellas, yo, le, les, se, me, su, sus, mi, mis, no, ahora, tambien, solo, aun, todavia, ya, total, juntos,
  juntas, numero, cantidad, mismo, misma, iguales, hoy, ayer, porque, largo, ancho, alto
telling: hoy, ayer, largo, ancho, alto
noun_first: true
verbs: ["\\w+(?:aron|ieron|aban)|cuestan?|pesan?|miden?|quedan?|caben?|necesitan?|van|llegan?"]
before_noun: ["mas|menos|otr[oa]s|nuev[oa]s|de|del|el|la|los|las|sus?|mis|est[oa]s|es[oa]s|una?"]
before_whole: de, del
after_a_part: ["<before_whole>"]
of_those: ["de (?:es[oa]s|est[oa]s)"]
of_it: de eso, de ello, de lo que
chance: probabilidad
comes_back: ["devuelven?|devolv\\w+|regres\\w+"]
before_pronoun: cada, otro, otra
plural: ["\\w+s"]
of: de, del
stand_in: uno, una, ellos, ellas
qualities: tiempo, peso, distancia, caro, cara
number_of: ["(?:numero|cantidad) de"]
collective: docena, docenas, par, pares
irregular: {lapiz: lapices, pez: peces, vez: veces, nuez: nueces, luz: luces, autobus: autobuses}
kinds:
  person: >-
    persona, estudiante, alumno, alumna, niño, niña, chico, chica, amigo, amiga, hombre, mujer, adulto, invitado,
    miembro, jugador, compañero, pasajero, trabajador, visitante, cliente, primo, hermano
  seat: asiento, silla
  piece: trozo, pedazo, porcion, parte, rebanada
money: ["dinero|cuestan?|cost\\w+|pag\\w+|gast\\w+|gan[aoe]\\w*|precio|cambio|vuelto|cobr\\w+|debe|ahorr\\w+"]

multiples: {2: "doble, duplica, duplico", 3: "triple, triplica, triplico", 4: cuadruple}
currencies: {£: "libra, libras", $: "dolar, dolares", €: "euro, euros"}
once_a: {days: "mañana, tarde, noche"}
short_for: {}
sets: {12: "docena, docenas", 2: "par, pares"}
coins: {}
legs: {}
wheels: {}
facts:
  there_and_back: [2, viajes, "Ida y vuelta son 2 viajes."]
  both_sides: [2, lados, "Hay 2 lados."]
  weekdays: [5, días, "De lunes a viernes hay 5 días."]
  weekend: [2, días, "Un fin de semana tiene 2 días."]
  right_angle: [90, "°", "Un ángulo recto mide 90°."]
  straight_line: [180, "°", "Los ángulos que forman una recta suman 180°."]
  triangle: [180, "°", "Los ángulos de un triángulo suman 180°."]
  full_turn: [360, "°", "Una vuelta completa son 360°."]
calls_for_there_and_back: ["ida y vuelta"]
calls_for_both_sides: ["ambos lados|los dos lados"]
calls_for_weekdays: ["de lunes a viernes|dias? laborables?"]
calls_for_weekend: ["fin(?:es)? de semana"]
calls_for_right_angle: ["angulo recto|complementarios"]
calls_for_straight_line: ["linea recta|suplementarios?"]
calls_for_triangle: ["triangulo(?=.*(?:angulo|°|grado))|angulos? .*triangulo"]
calls_for_full_turn: ["(?:vuelta completa|grafic[oa] circular)(?=.*(?:angulo|°|grado))"]
months: {1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio, 7: julio, 8: agosto, 9: septiembre, 10: octubre, 11: noviembre, 12: diciembre}
month_after_day: ["de (?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)"]
date: ["\\d\\d? <month_after_day>"]
noon: ["(?:el )?mediodia"]
midnight: ["(?:la )?medianoche"]
time_of_day: ["[ap]\\.? ?m"]
ratio: ["razon|proporcion|escala"]
parts_of_a_ratio: partes
occasions: veces, viajes, lados, vueltas
pi: ["π|pi"]
adverbs: {days: "diario, diarios, diaria, diarias, diariamente", weeks: "semanal, semanales", months: "mensual, mensuales", years: "anual, anuales"}
naming: ["grado|salon|numero|nivel|ruta|capitulo|pagina|dia|los|las|est[oa]s|es[oa]s"]
picking_out: primeros, primeras, siguientes, ultimos, ultimas, otros, otras
ordinal: ["er|do|ro|to|º|ª"]
may_be_ordinal: ["un (?:cuarto|quinto|sexto)"]
below_zero: ["(?:(?:grados?|°) ?[cf]? )?bajo cero"]
and: y, e
regular_plural: "{}s"
singulars: {"(?<=[ao])s$": ""}
one_is: "1 {} tiene {} {}."
percent: ["%|por ciento"]

times: veces
times_as: ["veces (?:mas|l[oa]s?|el|su|tant\\w+|mayor)"]
higher: mas, mayor, mayores
lower: menos, menor, menores
more: mas
than: que, como
compared: que
each: cada
each_of: ["cada un[oa] de(?: l[oa]s| sus)?"]
per: ["(?:(?:en|por|para|a|de) )?cada(?: un[oa](?: de(?: l[oa]s| sus)?)?)?|por"]
per_time: ["al|a la|en una?"]
per_period: ["(?:al|por|a la) (?:dia|semana|mes|año)"]
in_groups: ["\\w+s de"]
any_one: un, una
pronoun: ella, tiene, eso, esto
that_amount: ["(?:eso|esto) es"]
of_one: de un, de una
recipient: ["(?:a|entre|con)(?: sus| l[oa]s)?"]
now: ahora

gain: ["recib\\w+|encuentran?|encontr\\w+|gan[aoe]\\w*|añad\\w+|agreg\\w+|recog\\w+|lleg[aoe]\\w*|sub[ei]\\w*|aument\\w+|(?:le|me) (?:regal\\w+|dan?|dio|dieron)|impuesto|propina|interes|crec\\w+"]
loss: ["pierden?|perd\\w+|gast\\w+|com(?:e|en|io|ieron)|us[ao]\\w*|regal\\w+|da|dio|don[ao]|quit\\w+|romp\\w+|beb\\w+|pag\\w+|baj[ao](?:n|ron)?|se (?:van|fueron)|prest\\w+|cort[ao]|descuento|rebaja\\w*|disminu\\w+|retir\\w+"]
buying: ["compr\\w+|cuestan?|cost\\w+"]
selling: ["vend\\w+"]
start: ["al (?:principio|inicio|comienzo|empezar)|inicial\\w*|original\\w*|antes|empez\\w+ con"]
end: ["ahora|qued\\w+|sobr[ao]\\w*|restantes?|resto|al final|todavia|aun"]
total: ["total|junt[oa]s|entre (?:l[oa]s dos|tod[oa]s|amb[oa]s)|suman?"]
goal: ["necesit\\w+|requiere|quiere|meta|tiene que|debe"]
equal_shares: ["cada|por|<shared>|promedio|grupos?|filas?|cort\\w+"]
shared: ["igual\\w*|mism[oa]|repart\\w+|divid\\w+|compart\\w+|distribu\\w+|ritmo|velocidad"]
rest: ["resto|demas|otr[oa]s|qued\\w+|sobr\\w+|no|algun[oa]s|vari[oa]s|ya|solo"]
area: ["area|cuadrad[oa]s?|volumen|cubic[oa]s|rectang\\w+|ancho|\\w*[²³]"]
around: ["perimetro|alrededor|cerca\\w*|valla\\w*|borde|vueltas?|marco|rode\\w+|circunferencia"]
perimeter: perimetro
by: por
square: ["(?<!metros )(?<!centimetros )cuadrad[oa]s?"]
triangle: ["triang\\w+|trapecio"]
radius: radio
diameter: diametro
average: ["<asks_average>"]
cube: ["cubos?"]

counting: ["cuant[oa]s?|numero de|cantidad de"]
asks_difference: ["cuant[oa]s? (?:\\w+ ){0,2}(?:mas|menos)|diferencia|ganancia|aument\\w+|disminu\\w+"]
asks_missing: ["falt\\w+|mas (?:\\w+ )?(?:necesit\\w+|debe|tiene que)"]
asks_end: ["<end>|cambio|vuelto|devuelven"]
asks_start: ["<start>"]
asks_total: ["<total>"]
asks_rest: ["no|resto|vaci[oa]s|libres"]
asks_price: ["precio|cuesta|pag\\w+"]
asks_each: ["cada|por (?:dia|hora|minuto|semana|mes|persona)|en una? \\w+\\W*$|al (?:dia|mes|año)|velocidad"]
asks_times: ["cuantas veces (?:mas|mayor|es)"]
asks_average: ["promedio|media"]
asks_percent: ["porcentaje|por ciento"]
asks_fraction: ["que (?:fraccion|parte)|probabilidad"]
among: ["(?:en|de) (?:\\w+ ){0,4}\\d+(?: \\w+){0,4},"]
to_hand: ["para (?:gastar|usar)"]
asks_enough: ["necesit\\w+|necesari[oa]s|hacen falta|debe\\w*|minimo|tod[oa]s"]
asks_whole: ["complet[oa]s|llen\\w+|enter[oa]s|pued\\w+|podra|maximo|cada"]
asks_remainder: ["sobr\\w+|qued\\w+|ultim[oa]"]
how_far: distancia, longitud, altura, cuanto mide
how_long: cuanto tiempo, cuanto tarda, edad
measured_in:
  how_far: [mm, cm, m, km, in, ft, yd, mi]
  how_long: [s, min, h, days, weeks, months, years]

comparing: ["<higher>|<lower>|que|veces|cada"]
has: tiene, tenia, es, hay
makes: es, son, da, dan, quedan
since: porque, ya que, pues
opening: ["(?:entonces|asi que|por (?:lo )?tanto|luego|primero|despues|finalmente|y|paso \\d+:?)"]
subject: ella, ellos, hay, tiene
plural_ending: '(?<=[aeiou])s$'
the_rest: ["(?:^|(?<=y ))(?:el resto|l[oa]s demas)"]
further: otros, otras
taken_off: ["de (?:descuento|rebaja)"]
handed_back: ["de (?:cambio|vuelto)"]
