# The lists are explained in the English file of the same name.

is: ["(?:,? ?(?:que|y eso|eso) )?(?:es|son|=|(?:me |nos |te )?dan?|dio|hacen?|(?:me )?quedan?|sale|seria|vale)(?: (?:solo|igual a|lo mismo que))?", "y (?:obtengo|obtuve|me (?:dio|da|sale))"]
copula: ["es(?: igual a)?|son|seria|sera|da|vale"]
indefinite: ["(?:(?:entonces|y),? )*(?:una?|otr[oa])"]
counting_it: ["(?:el numero|la cantidad) de"]
commands: ["halla|calcula|encuentra|determina|escribe|evalua|estima|convierte|cual|cuanto|cuantos|cuantas"]
becomes: ["se (?:convierte|transforma) en|pasa a(?: ser)?|se (?:simplifica|reduce) a|equivale a|se vuelve"]
noun: ["(?: [a-zñ]+){0,2}"]

restated: ["#(?: como(?: \\w+){1,3}| en \\w+)?,? (?:<is>|<becomes>) #", "(?:cambie|cambio|converti|convierto|escribi|escribo|separe|separo)(?: el)? # (?:en|a|por|como) #"]
distance: ["del? # (?:al?|hasta) # (?:<is>|hay|van|faltan) #", "diferencia entre # y # <is> #"]
middle: ["(?:media|promedio|punto medio) (?:de|entre) # y # <is> #"]
sum: ["sum\\w+ # (?:y|a|con) #,? <is> #", "# y # (?:suman|hacen|son) #", "#<noun> (?:\\+|mas) #<noun> (?:=|es|son) #"]
taken: ["a # le (?:rest|quit)\\w+ #,? (?:y )?<is> #", "#<noun> (?:-|menos) #<noun> (?:=|es|son) #"]
taken_from: ["(?:rest|quit)\\w+ # (?:de|a) #,? (?:y )?<is> #"]
product: ["multipli\\w+ # (?:y|por) #,? <is> #", "# \\w+ (?:de|a|con) #(?: \\w+)?(?: cada un[oa])? (?:son|es|=|hacen|cuestan) #", "#<noun> (?:x|\\*|×|por) #<noun> (?:=|es|son) #"]
quotient: ["(?:divid|repart)\\w+ # (?:entre|por) #,? <is> #", "#<noun> (?:/|÷|entre) #<noun> (?:=|es|son) #"]
goes_into: ["# cabe en (?:el )?#,? # (?:veces|vez)"]
goes_into_once: ["# cabe (?:una vez en (?:el )?#|en (?:el )?#,? una vez)"]
goes_into_twice: ["# cabe (?:dos veces en (?:el )?#|en (?:el )?#,? dos veces)"]
doubled: ["doble de # <is> #"]
that_scaled: ["# de eso <is> #"]
that_onward: ["# mas (?:son|da|llegan? a|llego a|para llegar a) #"]
and_onward: ["^(?:y luego|y|luego) # mas(?=\\W*$)"]
that_doubled: ["doble(?: de eso)? <is> #"]
regrouped: ["(?:el )?# (?:en|es|son|como)(?:,?(?: y)? #(?: (?:millar|centena|decena|unidad)(?:es|s)?)?)+"]
scales: mil, millones
places: {millar: 1000, centena: 100, decena: 10, unidad: 1}
runs_on: ["[-+×÷*/^]|(?:\\w+ )?(?:mas|menos)|del?|(?:grupos?|filas) de|veces|por|resto|con|y sobran?"]
belongs_to: ["(?<!suma )(?<!total )(?<!vez )(?<!lugar )de|entre|#,"]
runs_into: ["# (?:es|son)|[-+×÷*/^=(]|x|(?:#|mitad|tercio|cuarto) del?|que|por|mas|menos|entre|veces|doble|mitad"]
breaks: ["y(?= (?:la mitad|un (?:cuarto|tercio|quinto)) (?:de|es|son))"]
before_count: ["es|son|=|por|entre|sumo|resto|da"]
after_count: ["veces|vez"]
counted_in: ["grupos de"]

sides: ["(?:(?:a|en|de) )?(?:(?:ambos|los dos) (?:lados|miembros)|cada (?:lado|miembro))|todo"]
move_add: ["(?:sum|anad|agreg)\\w+ (?:el )?#"]
move_subtract: ["(?:rest[aoe]\\w*|quit\\w+) (?:el )?#"]
move_multiply: ["# (?:veces|grupos de) eso(?=\\W*$)", "multipli\\w+(?: <sides>)? por (?:el )?#", "^[×*] ?#"]
move_divide: ["divid\\w+(?: <sides>)? (?:entre|por) (?:el )?#", "^[÷/] ?#"]
move_estimate: ["(?:sera|va a (?:ser|dar)|debe (?:ser|dar)) (?:como|cerca de|unos|mas o menos|alrededor de) #", "(?:mi estimacion es|estimo(?: que)?(?: unos)?) #"]
move_between: ["esta entre # y #"]
operating: ["(?:sum|rest|quit|pas)\\w+(?: el| la)?"]
minus_as_a_verb: ["^(?:(?:pues|primero|luego|hago) )*menos"]
to_add: ["sum\\w+ # (?:y|a|con) #"]
to_take_from: ["(?:rest|quit)\\w+ # (?:de|a) #"]
to_multiply: ["multipli\\w+ # (?:y|por) #"]
to_divide: ["divid\\w+ # (?:entre|por) #"]
denied: ["(?:no|nunca|en (?:vez|lugar) de)(?: \\w+){0,2}"]

joins: ["asi que|entonces|luego|despues|pero|porque|y(?! ?[-+=])"]
interim: ["al (?:principio|inicio)|para empezar|primero|hasta ahora|antes|partes?|cada|de descuento|paso|en total|no (?:alcanzan?|bastan?)|faltan?|sobran?|sube|baja"]
supposing: ["^(?:(?:pues|si|para|en|con) )*#(?: \\w+){0,2} (?:serian?|son|es|dan?|cuestan?)(?: \\w+){0,3},? #$"]
asks_with_no_noun: ["cuant[oa]s (?:tienen?|hay|le|les|quedan|recibe|son)"]
there_are: ["(?:hay|son) #"]
counted: ["(?:son )?# [a-z]+s"]
someone_did: ["(?:el |ella |ellos |se )*\\w+(?:aron|ieron) #"]
filler:
  - "yo|me|mi|lo|la|el|los|las|le|un|una|es|son|era|ser|seria|sera|eso|esto|esta|hay|que|se|ella|ellos|tiene|tienen|tengo|debe|puede"
  - "creo|pienso|supongo|quizas?|tal|vez|como|mm+|eh+|ah|ok|vale|bueno|pues|espera|si|no|da|dio|sale|salio|igual|a|al|de|del|en|con|por|para|o"
  - "respuesta|resultado|solucion|final|bien|correct[oa]|segur[oa]|solo|ahora|perdon|digo|dije|facil|profe|verdad"
concluded: ["(?:asi que|entonces|da|sale|respuesta|creo que|digo)(?: (?:es|son|la|el|respuesta))*"]
reason: ["(?:\\w+ ){0,2}(?:porque|pq|xq|ya que|no)"]
answer: ["respuesta|final|solucion|resultado|asi que|entonces"]
and: ["y"]
"not": ["(?:y|,) no"]
disowned: ["no (?:dije|quise decir|puse)(?: que (?:era|es))?"]
then: ["luego|despues"]
going_on: ["(?:,? ?(?:y|pero) )?(?:luego|despues) (?:le )?(?:sum|rest|quit|multipli|divid)\\w+"]
undecided: ["o|u|quizas?|tal vez|puede ser|no se|cual|espera|no|respuestas?|sale|da"]
concluding: ["por (?:lo )?tanto|finalmente|al final|en total"]
torn: ["\\d\\S* [ou] \\W?\\d\\S*(?=\\W*$)"]

asking_how: ["(?:(?:pero|y|entonces),? )*¿?(?:como (?:se|lo|la|los|las|puedo|hago|\\w+o)|no (?:se|recuerdo) como)"]
asking_why: ["por ?que|para que|que significa|^¿?que (?:es|son)"]
is_final: ["(?:si )?(?:(?:esa )?es )?(?:mi |la )?(?:respuesta(?: final)?|final)"]
no_others: ["la unica (?:solucion|respuesta|raiz)"]
why_wrong: ["que (?:hice|he hecho|esta|tengo) mal|(?:en que|donde) me (?:he )?equivo\\w+|cual (?:es|fue) mi error|por ?que no|por ?que esta mal|como que no", "^(?:(?:pero|espera|y),? )*¿?por ?que(?=\\W*$)"]
objecting: ["^\\W*pero (?:ahi |el problema )?dice|mi (?:maestr[oa]|profe\\w*) (?:dijo|dice) que|estas segur[oa]|lo hice bien"]
defending: ["pero|porque|es que"]
arriving: ["<concluded>|^puse|da|dio|sale|salio|es"]
naming_a_digit: ["un|el"]
giving_a_reason: ["porque|es que|pues porque"]
accounting: ["(?:(?:pues|pero|<giving_a_reason>),? )*(?:yo )?(?:solo )?(?:l[oa]s? )?(?:sume|reste|multiplique|dividi|hice|puse|quite|junte|conte|use)", "<giving_a_reason>"]
points_back: ["eso|es[oa]s?|est[oa]s?|ell[oa]s|cada|aqui|entonces|ahora|otr[oa]s?|\\w+rl[oa]s?"]
asks_a_share: ["fraccion|parte|probabilidad|mitad|invertid[oa]"]
unable: ["no (?:puedo|se puede|se le puede) (?:restar|quitar|dividir)"]
doubting: ["pero ¿?(?:por ?que|como|no hay que)|no (?:entiendo|se) (?:por ?que|como)"]
stuck_there:
  - "no (?:puedo|se puede|se|entiendo|me acuerdo|hay de donde)|no (?:sale|funciona)|atascad[oa]|perdid[oa]|ayuda"
  - "(?:y )?(?:ahora|luego|despues) que|que (?:hago|sigue)|como sigo|donde (?:va|pongo)"
not_done: ["no (?:he|habia) (?:terminado|acabado)|no (?:es|era) mi respuesta"]
trying: ["^\\W*(?:y )?(?:si|pruebo|probe|probemos)(?: con)? (?:[a-z] +(?:es|is|vale|fuera) +)?-?\\d+"]
bored: ["(?:estoy|que|esto es) (?:muy )?aburrid[oa]|me aburro"]
discouraged: ["soy (?:muy )?mal[oa] (?:en|para|con)|se me dan? (?:muy )?mal"]
wondering: ["(?:(?:pero|y|entonces),? )*¿?(?:tengo que|hay que|debo|puedo|necesito)(?=.*\\?)"]
own_way:
  - "<meaning_to> (?:contar (?:hacia|desde|de)|(?:separar|descomponer|partir|redondear|estimar|dibujar)\\w{0,3}|(?:usar|hacer\\w{0,3}) (?:\\w+ ){0,3}<ways>)"
meaning_to: ["puedo|podria|voy a|quiero|prefiero|dejame"]
ways: ["manera|forma|metodo|modelo|cuadricula|recta numerica|tabla|dibujo|diagrama|ecuacion"]
about_work:
  - "metodos?|maneras?|formas?|cajas|cuadricula|diagramas?|recta numerica|graficas?|cubos|dibuj\\w+|columnas?|formula|pasos?|tarea"
  - "division\\w*|dividir|multiplica\\w+|sumar|restar|tablas|fraccion\\w*|decimal\\w*|porcentajes?|ecuacion\\w*|parentesis|signos?|letras?|numeros?"
  - "media|mediana|area|perimetro|(?:me |nos )?(?:pide|piden|pregunta|preguntan)|problema|ejercicio"
to_scale: ["mapas?|escala|maqueta|modelo|dibujo|plano|representan?"]

said_add: ["sum(?:o|a|as|e|ar|amos|an)(?:l[oa]s?)?|mas|\\+"]
said_take: ["(?:rest|quit)(?:o|a|as|e|ar|amos|an)(?:l[oa]s?)?|menos|(?<= )-(?= )"]
said_times: ["multiplic\\w+(?: por)?|(?<!tanto )(?<!dividido )(?<!divido )(?<!dividir )por(?! ciento| ?que| favor)|[×*]"]
said_over: ["divid\\w+(?: (?:entre|por))?|entre|sobre|[÷/]"]
said_half: ["mitad|over (?:2|dos)"]
said_double: ["doble|duplic\\w+"]
said_find: ["(?:busc|calcul|sac|hall|averigu)(?:o|ar|amos)|necesito saber"]
unsaid:
  - "hay que|tengo que|tienes que|voy a|la formula es|hay"
  - "yo|se|le|les|lo|los|la|las|el|un|al|del|de|a(?! al cuadrado)|y|en|con|es|son|eso|todo|todos|todas|numeros?|juntos"
  - "primero|luego|despues|ahora|pues|entonces|creo que|solo|puedo|debo|necesito|hago|uso|verdad|no(?=\\?)"
doing: ["(?:cont|dibuj|cambi|pas|separ|redonde|orden|us|igual|elev)(?:o|ar)\\w{0,3}|cuento|pongo|poner|convierto|muevo|escribo"]
seeking: ["find|cuant[oa]s?"]
a_total: ["total|junt[oa]s|tod[oa]s l[oa]s|al principio"]
a_share: ["cada|un[oa]"]
unlike_it: ["no|nunca|o|en (?:vez|lugar) de|mas|menos"]
the_rest: ["no|quedan?|sobran?|resto|demas|otr[oa]s"]
stating: ["\\w+ (?:es|son|tienen?|cuestan?) \\w+"]
finished: ["(?:ya )?(?:esta|termine|acabe)|eso es todo|(?:esa )?es (?:la|mi) respuesta|nada(?: mas)?"]
questioning: ["^\\W*(?:(?:y|pero) )*(?:que|como|cual\\w*|cuando|donde|cuant[oa]s?|es|son)|que (?:es|son)|por ?que|para que|significa\\w*|explica\\w*|no (?:se|entiendo|recuerdo|me acuerdo)|olvid\\w+|diferencia|ayuda\\w*|dime"]
looking_back: ["^\\W*(?:(?:ah|ay|uy|ups|ya),? )*(?:se me olvido|me olvide de|me falto|me confundi|ya vi (?:mi|el) error|lo hice al reves)"]
