# How the amounts of a story are told apart: what each counts, and which are parts of a group.
asking: ["cuant[oa]s?|cual(?:es)?|(?<=¿)(?:\\w+ )?que|halla|calcula|encuentra|determina|escribe|expresa|convierte|reparte(?= #)|divide(?= #)"]
filler:
  - "el|la|los|las|un|una|de|del|en|es|son|se|le|y|o|a|al|hay|tienen?|ell[oa]s|sus?|que|no|para|con"
  - "cuant[oa]s?|cual|recibe|tocan?|razon|proporcion|repart\\w+|entre|numero"
stop:
  - "y|o|a|al|en|de|del|por|para|con|cada|el|la|los|las|un|una|si|que|se|es|son|hay|mas|menos|entre|como"
  - "cuestan?|valen?|pesan?|tienen?|representan?|equivalen?|necesitan?|usan?|hacen?|cuant[oa]s?"
word: ["(?!(?:<stop>)\\b)[a-zñ]+"]
plural: ["(?!(?:<stop>)\\b)[a-zñ]+s"]
noun: ["<word>(?: <plural>)?(?: de <word>)?"]
noun_phrase: ["<word>(?: <word>)?(?: de(?: <word>){1,2})?"]
out_of: [de cada]
two_things: ["dos (?:pueblos|ciudades|lugares|puntos|numeros|amig[oa]s|herman[oa]s|personas|angulos|partes|decimales)"]
before_year: ["en|desde|año"]
before_name: ["grado|salon|aula|ruta|pregunta"]
is_total: ["(?:\\w+ ){0,2}en total"]
list_goes_on: [",|y"]
list_goes_on_after_verb: ["(?:,|y) (?:gan[oa]|perdio|pierde|empat[oa]|fall[oa])"]
some_of_them: ["\\.|de|son|es|eran|tienen|estan|van"]
either: [o]
denial: ["no"]
one_side: ["niños|chicos|hombres|bien|correctas?|acierta|acerto|gan[oa]|presentes|aprob\\w+|com(?:e|io)|gast[oa]|us[oa]|ocupad[oa]s"]
other_side: ["niñas|chicas|mujeres|mal|incorrectas?|fall[oa]|perdio|pierde|ausentes|quedan?|faltan?|vaci[oa]s|libres|resto"]
inches: ["in"]
outcomes: [ganó gana ganados victorias, perdió pierde perdidos derrotas, empató empata empates]
feminine: ["(?:niñ|chic|alumn|herman|amig|maestr|gat|perr)as?"]
before_total: ["^de(?: l[oa]s)?|total de|votacion de|grupo de|clase de"]
hidden_number: ["docenas?|doble|triple|veces mas"]
for_each_one: ["por|cada|al"]
