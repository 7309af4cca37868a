# What a child says in the midst of a problem. Model-written and model-labelled.
step_answer: |
  eso es lo que gastó
  eso es el total
  eso es lo que queda
  eso es solo la primera parte
  ah ese es el radio
  ah la raíz
  ah los paréntesis
  entonces el resto
  los que sobran también necesitan uno
  el del medio
  el 3 también
  el otro lado también
  tiene más cifras
  dice en total
  tienen distinto denominador
  los dos son pares
  dos negativos
  signos distintos
  hay dos lados iguales
  hay 60 minutos en una hora
  hay un cero
  sobra uno
  5 más
  otros 10
  luego otra hora
  puedo contar hacia arriba
  puedo dibujarlo
  primero busco uno
  empiezo por el final
  luego lo reparto
  y se lo sumo
  pongo la coma otra vez
  por ciento significa de cada cien
  dividir lo hace más pequeño
  hay que hacerlo en los dos lados
  el doble
  está más cerca de la otra centena
