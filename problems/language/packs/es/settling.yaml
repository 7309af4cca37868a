# Questions that want a yes or a no, or one of two things. The topics' points may use any of these lists.

leading_in: ["¿?(?:(?:pero|y|entonces|ahora|oye|profe|vale|ok|espera|ah|o sea|pues),? ¿?)*"]
auxiliary: ["(?:no )?(?:tengo que|hay que|se puede|puedo|podria|debo|deberia|necesito|hace falta|va a|tiene que|tienen que|sera|seria|es|son)"]
opens: ["<leading_in>(?:tengo que|hay que|se puede|puedo|debo|necesito|hace falta)(?=.*\\?)"]
turns_to_ask: ["[,.] (?=¿)"]
tag: [",? ?¿?(?:verdad|cierto|no)(?=\\?+$)"]
open_question: ["^<leading_in>(?:que|como|donde|cuant[oa]s?|por ?que|para que|de donde|quien|cual(?:es)?(?!.* o ))"]
asks_more: ["por ?que|y (?:que|como)"]
what_is_so: ["<leading_in>(?:es|son) (?:.* <n>|.*(?:<bottom>|unidades).*)\\W*$"]
of_the_tutor: ["me (?:ayudas|puedes|dices|das|explicas)|puedes|seguro"]
must_it_be: ["(?:tengo que|hay que|debo|necesito|hace falta) .*(?:modelo|recta numerica|tabla|diagrama|dibuj\\w+|arbol|lista|columnas?|proporcion|regla de tres|ecuacion|formula)"]
asks_the_way: ["<leading_in>(?:cual|como|donde|cuando|hacia donde|que hago con)"]
denied: ["no|nunca"]
right_now: ["ahora|ya"]
narrowing: ["solo|un lado|y dej\\w+|otra vez"]
for_help: ["pistas?|ayuda|ejemplos?|facil|bien|mal|correcto"]
their_reason: ["porque|ya que"]
or: ["[ou](?! no\\b)"]
permission: ["<leading_in>(?:no )?(?:se puede|puedo|podria|vale|esta bien)"]
idle:
  - "<auxiliary>|yo|se|me|mi|lo|la|el|los|las|le|les|un|una|esto|eso|ser|esta|estan|hay|tambien|todavia|aun|ahora|entonces|pero|aqui|o no"
harmless: ["y|a|al|de|del|en|con|por|para|como|primero|luego|us(?:o|ar|a)|hago|hacer|hace|busc(?:o|ar)|calcul(?:o|ar)|pongo|poner|pone|va|van|significa|numeros?|respuesta|resultado|metodo|regla|problema|piden?|cuando|si|todos?|empiezo|empezar|que"]
reversing: ["no|nunca|sin|en vez|en lugar|contrario|otr[oa]|solo|antes|despues|<add>|<take>|<times>|<divide>"]
alike:
  - "<add>|<take>|<times>|<divide>"
  - "<more>|<less>"
  - "primer[oa]?|segund[oa]"
  - "<top>|<bottom>"
  - "izquierda|derecha"
  - "positiv[oa]s?|negativ[oa]s?"
  - "antes|despues"

n: ["-?[$£€]?\\d+(?:[.,/]\\d+)*%?"]
add: ["sum(?:o|a|e|ar|amos|an)(?:l[oae]s?)?|\\+|(?<=\\d )mas(?= \\d)"]
take: ["(?:rest|quit)(?:o|a|e|ar|amos|an)(?:l[oae]s?)?|(?<= )-(?= )|(?<=\\d )menos(?= \\d)"]
times: ["multiplic\\w+|[×*]|(?<=\\d )(?:x|por)(?= \\d)"]
divide: ["divid\\w+|division|÷|(?<= )/(?= )"]
square: ["elev\\w+ al cuadrado"]
root: ["(?:sac\\w+ )?raiz(?: cuadrada)?"]
halve: ["(?:sac\\w+ )?mitad(?! de)"]
double: ["duplic\\w+"]
top: ["numerador(?:es)?|(?:de )?arriba"]
bottom: ["denominador(?:es)?|(?:de )?abajo"]

with_an_operation: ["y|a|al|de|por|entre|con|otra vez|(?:ambos|dos) lados|numeros?|problema|significa|primero|luego|final|todos?|hago|hacer"]
the_other_way_round: ["(?:a|de)(?= \\W?\\d)"]
meaning: ["significa"]
by: ["entre|por"]
in_the_end: ["al final"]
gives_a_total: ["suman <n>"]
all_of_them: ["todos?"]
their_purpose: ["para"]

the_answer: ["respuestas?|resultado|solucion|sal(?:e|ir|dra)|dar?|queda\\w*|x|como|en|dej(?:o|ar)(?:l[oa])?|escrib(?:o|ir)|pon(?:go|er)|numero|al final"]
names_the_answer: ["respuestas?|resultado|solucion"]
more: ["mayor|mas(?: grande| alt[oa]| larg[oa])?(?! pequen| cort| baj)"]
less: ["menor|menos|mas (?:pequen|cort|baj)[oa]"]
than: ["que|de"]
negative: ["negativ[oa]s?"]
positive: ["positiv[oa]s?"]
whole: ["enter[oa]|exact[oa]"]
decimal: ["decimal(?:es)?"]
fraction: ["fraccion"]
improper: ["(?:fraccion )?impropia"]
mixed: ["mixto"]
percent: ["porcentaje|%"]
written_so: ["dej\\w+|escrib\\w+|pon(?:go|er)|respuesta|resultado|como"]
remainder: ["resto|residuo|sobra\\w*(?: algo)?"]
rounding: ["redonde\\w+"]
simplifying: ["simplific\\w+|reduc\\w+"]
two_answers: ["(?:dos|2) (?:respuestas|soluciones)"]
one_answer: ["(?:solo |sola )(?:respuesta|solucion)"]
units: ["unidad(?:es)?"]
power_two: ["(?:al )?cuadrados?"]
power_three: ["al cubo|cubicos?"]

using_it: ["us(?:o|ar|a)|importa|sirve"]
wanting_it: ["necesit\\w+|hace falta|<using_it>"]
ignoring_it: ["ignor\\w+"]
same_as: ["(?:es |son )?(?:lo mismo que|igual(?:es)? (?:a|que))|equivalen? a|significa|es|son|da"]
in_one: ["en"]
