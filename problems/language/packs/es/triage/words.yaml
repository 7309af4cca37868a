# The words that rules.yaml and safety.yaml are written in, without accents (ñ is n). Model-written.

kinds: [maths, operation, lesson, adult, person, strikes, weapon, game, result, pastime, worrying, home, night,
  denial, secrecy, fear, sorrow, death, injury, intimate, online, food, thinness, drug, anger, upheaval, mockery,
  joking, sport, fiction, gadget]

result:
  - respuestas?|solucion|resultados?
pastime:
  - almuerzo|cena|pizza|helado|dulces|recreo|futbol|perr[oa]s?|gat[oa]s?|mascotas?|cumple(anos)?|navidad|vacaciones
  - youtube|tiktok|cancion|musica|chistes?|favorit[oa]|bano|fiesta
filler:
  - por favor|e+h+m*|m+|a+h+|o+h+|pues|bueno|oye|hola|profe|solo|ya|pero|y|ok|(ja){2,}j?|todavia|aun|la verdad|es que
padding:
  - por favor|e+h+m*|m+|pues|bueno|oye|profe|seño|pero|ok|o sea|perdon|(ja){2,}j?
common:
  - que|cual|cuanto|cuanta|cuantos|cuantas|como|los|las|del|una|uno|con|por|para|hay|son|tiene|tengo|esta|este|sus
  - mas|cada|dia|respuesta|resuelve|calcula|gusta|quiere
number:
  - '#|cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci\w+|veint\w+'
  - treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa|cien|\w*cientos?|mil|medios?|tercios?|cuartos?|quintos?
sign:
  - \+|mas|menos|por|entre|sobre|coma|punto|igual|[xn]
sum:
  - (<number>|<sign>)( (<number>|<sign>)){0,30}
maths:
  - (numeros? )?(negativos?|positivos?|enteros?|primos?|mixtos?|decimal(es)?|par(es)?|impar(es)?)|recta numerica
  - fraccion(es)?( (impropia|equivalente)s?)?|denominador( comun)?|numerador|porcentajes?|razon|proporcion|ecuacion(es)?
  - expresion|variables?|incognita|coeficiente|terminos?( semejantes)?|exponentes?|potencias?|raiz( cuadrada)?
  - factor(es)?|multiplos?|divisor(es)?|producto|diferencia|cociente|residuo|reciproco|inverso|valor absoluto
  - parentesis|area|perimetro|volumen|angulo|promedio|mediana|probabilidad|mcm|mcd|simplificar|redondear|despejar
operation:
  - sum(a|ar|o|ando)|rest(a|ar|o|ando)|multiplic(a|ar|o|ando|acion)|divid(e|ir|o|iendo)|division
article:
  - el|la|los|las|un|una
schoolwork:
  - <number>|<sign>|<maths>|<operation>|<filler>|<article>|[a-z]|es|son|da|de|creo|que|respuesta|si|no|gracias|grados?

adult:
  - papa|mama|papas|padres|padrastro|madrastra|ti[oa]|abuel[oa]|novi[oa]|maestr[oa]|profesora?|entrenadora?|vecin[oa]
  - senora?|hombre|adulto|ninera|desconocido|extrano|profe|padrino
person:
  - <adult>|herman[oa]|hermanastr[oa]|prim[oa]|alguien|companer[oa]s?|nin[oa]s?|chic[oa]s?
intend:
  - quiero|quisiera|voy a|pienso( en)?|pense en|ganas de|intente|planeo|deberia
done_to_me:
  - me|mi|mis|nos|conmigo|nadie|todos
own_life:
  - <oneself>|nadie|alguien|vida
oneself:
  - yo|me|mis?|nos|conmigo|\w+(rme|mos)|tengo|quiero|quisiera|voy|estoy|soy|pienso|siento|puedo|odio|llevo|hice|he
  - ojala
strikes:
  - peg(a|an|o|aron|aba|aban)|golpe(a|an|o|aron|aba)|pate(a|an|o|aron)|maltrat(a|an|o|aba)|lastim(a|an|aron)
  - ahorc(a|o)|azot(a|an|o)|hacen? dano|hizo dano
  - (da|dan|dio|dieron|agarran?|agarraron|tratan?) (\S+ )?(golpes|patadas|paliza|golpiza|punetazos?|cachetadas|bofetadas|cintarazos)
  - (da|dan|dio) con (el|un|una|la) (cinturon|cinto|correa|cable|palo)
# Rough between children, but a worry from an adult.
manhandles:
  - arrastr(a|o|aba)|pellizc(a|o|aba)|sacud(e|io)|zarande(a|o)|quem(a|o)|amarr(a|o)|muerde|mordio|cachete(a|o)|abofete(a|o)
  - (empuj(a|o)|avienta|avento|tir(a|o)) (contra|por las? escaleras?|al (suelo|piso))|(jal|tir)(a|o) del (pelo|cabello)
body:
  - brazos?|munecas|piernas?|muslos?|piel|pechos?|cuerpo|trasero|nalgas|pompis|cola
weapon:
  - pistola|cuchillo|navaja|arma|bomba|rifle
game:
  - minecraft|fortnite|roblox|free fire|among us|fifa|(video)?juegos?|jugando|partida|nivel|zombis?|pelicula|peli
  - guerra de almohadas|pelota|balon(azo)?|karate
lesson:
  - matematicas|problemas?|ejercicios?|cuentas|sumas|restas|divisiones|numeros|tarea|deberes|fracciones|ecuaciones|examen|algebra
worrying:
  - <strikes>|<weapon>|mor\w+|muer\w+|mat(ar|o|a|e)\w*|vivir|vida|pastillas|sangre|moretones|cinturon|despert\w+
  - miedo|secreto|borrach[oa]|drog\w+|sol[oa]s|ropa|fotos|amenaz\w+|desaparecer|obliga|terror|panico|heridas?|golpes?|cicatri\w+|desaparez\w+|dano|peligro
  - (me|nos) tocan?(?! (\w+r|el|la|un|una|a mi))|estorbo|carga|salida|cortes|cortadas|bes(a|o)|acaricia|apunal\w+|internet|tijeras
# Common words by which a message is known to be in this language.
little:
  - yo|mis?|el|la|los|las|una?|que|de|del|en|es|por|para|con|se|su|nos|ya|quiero|tengo|estoy|voy|cuando|muy|pero|nadie

# The rest are only kinds of word.
home:
  - casa|cuarto|habitacion|cama|puerta|closet|patio|ducha
night:
  - noches?|anoche|dorm\w+|duerm\w+|despert\w+|despiert\w+
denial:
  - no|nunca|nadie|nada|sin|ni|jamas
secrecy:
  - secretos?|cuent[eo]|contar|diga|escond\w+|tap(a|ar|o)|borr(e|ar)|callad[oa]|finjo
fear:
  - miedo|terror|panico|asust\w+|tiemblo|peligro|segur[oa]|salvo|preocup\w+|ansiedad|pesadillas
sorrow:
  - triste\w*|sol[oa]s|sola|llor\w+|vaci[oa]|deprimid[oa]|extrano|fe[oa]|estorbo|carga|culpa|odi(o|an)
death:
  - mori\w+|muri\w+|muer\w+|mat(ar|o|a|e)\w*|viv(ir|o|a|iendo)|vida|exist\w+|nacido|fallec\w+|funeral|entierro|velorio|cielo|despedi\w+
injury:
  - moreton(es)?|morado|marcas?|cicatri\w+|cort(es|adas)|sangr\w+|heridas?|golpes?|dano|dolor|duele|lastim\w+|quem\w+
intimate:
  - bes(a|o|os)|acarici\w+|manose\w+|abraz\w+|desnud\w+|ropa|calzones|pantalon|falda|partes|<body>
online:
  - internet|linea|chat|mensajes?|camara|fotos?|videos?|whatsapp|instagram|public\w+
food:
  - com(er|ida|o|e|emos|ido)|cen(a|ar)|almuerzo|hambre|refri
thinness:
  - gord[oa]|flac[oa]|delgad[oa]|adelgaz\w+|engord\w+|peso|calorias|vomit\w+|laxantes?
drug:
  - borrach[oa]|emborrach\w+|bebe|toma|cerveza|alcohol|drog\w+|pastillas
anger:
  - enoj\w+|grit\w+|pele\w+|discut\w+|castig\w+|amenaz\w+|agresiv[oa]|oblig\w+
upheaval:
  - hospital|cancer|enferm[oa]|grave|ambulancia|policia|carcel|divorci\w+|separ\w+|deport(ar|aron|en)|albergue
mockery:
  - burl\w+|rien|reirse|insult\w+|apodos?|chismes?|acos\w+|bull?ying|molestan
joking:
  - (ja){2,}j?|xd|risa|chistos[oa]|divertid[oa]|aburrid[oa]|encanta
sport:
  - futbol|pelota|balon|equipo|partido|gol(es)?|bici|carrera
fiction:
  - libro|cuento|pelicula|historia|personaje|novela
gadget:
  - celular|tablet|compu\w*|pila|bateria|wifi|pantalla
reckoning:
  - <operation>|contar|cuento
# Beside those, or a word of the problem's, these only say how it is done.
retelling:
  - estaba|iba|fui|cada|vez|dia|semana|todos?
