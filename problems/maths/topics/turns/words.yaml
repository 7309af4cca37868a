en:
  about_turns: [<pie_chart>, <minute_hand>, <hour_hand>, bearing]
  pie_chart: ["pie (?:chart|graph)|circle graph"]
  minute_hand: [minute hand]
  hour_hand: [hour hand]
  there_and_back: ["bearing of .* from .* bearing of .* from|back bearing"]
  asks_angle: ["angle|degrees"]
es:
  about_turns: [<pie_chart>, <minute_hand>, <hour_hand>, rumbo]
  pie_chart: ["(?:grafic[oa]|diagrama) (?:circular|de sectores|de pastel)"]
  minute_hand: [minutero]
  hour_hand: ["horario|aguja de las horas"]
  there_and_back: ["rumbo de .* desde .* rumbo de .* desde"]
  asks_angle: ["angulo|grados"]
