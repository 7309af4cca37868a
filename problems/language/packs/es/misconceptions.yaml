alike: mismo, misma, mismos, mismas, igual, iguales
changing: cambia, cambian
answers:
  unchanged: [se queda, igual, se mantiene]
  different: [diferentes, diferente, distintos, distintas, distinto, distinta]
  second: [segunda, segundo, última]
  more: [más, mayor]
  less: [menos, menor]
  colder: [más frío, frío, baja]
  across: [horizontal, de lado, a los lados, derecha, izquierda, x]
  around: [alrededor, distancia, borde, contorno, perímetro]
  inside: [dentro, adentro, interior, espacio, área]
  part: [la parte, parte]
  whole: [el total, total, todo, entero]
  percent: [el porcentaje, porcentaje, por ciento]
