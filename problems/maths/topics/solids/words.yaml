# What a student calls the values on the way. Problems are read with the words of ../measures.
en:
  letters: {r: radius, d: diameter}
  makes: ["(?:is|are|its|it's|thats|that's|has|have|makes?|equals?|=|would be|will be)"]
  bottom_layer:
    - "(?:bottom|first|top|one|each|every|a) layer <makes> #"
    - "(?:base area|area of the (?:base|bottom)|the bottom) <makes> #"
    - "#(?: cubes)? (?:in|on) (?:the bottom|(?:the first|one|each|every|a) layer)"
  layer_count: ["(?:theres|there's|there are|there is|has|have|its|it's) # layers"]
  face_count: ["(?:theres|there's|there are|there is|has|have) # (?:faces|sides)"]
  one_face: ["(?:one|each|every|a) face <makes> #"]
  radius: ["radius <makes> #", "# is the radius"]
  diameter: ["diameter <makes> #"]
  radius_squared: ["(?:radius|r) squared <makes> #"]
  plan_box_volume:
    - "(?:length|l) times (?:width|w) times (?:height|h)|times(?: (?:three|3))?(?: sides| length width height)?"
    - "(?:find )?(?:area )?(?:base|bottom) times height"
  plan_box_volume_with_edges_added: ["add(?: sides)?"]
  plan_box_surface: ["(?:find )?area (?:each|every) (?:face|side)(?: add)?|add (?:areas )?(?:six |6 )?faces"]
  plan_cylinder_volume: ["(?:pi|pie) (?:times )?(?:r|radius) squared (?:times )?(?:h|height)|(?:find )?(?:area )?(?:base|circle) times height"]
  counting_parts: ["(?:how many|number of) (?:faces|edges|vertices|corners)"]
  its_faces: [faces]
  its_edges: [edges]
  its_vertices: ["vertices|corners"]
  any_prism: ["prism|cube|cuboid"]
  any_pyramid: ["pyramid|tetrahedron"]
  three_sided: ["triang\\w+|tetrahedron"]
  four_sided: ["square|rectangular|cube|cuboid"]
  five_sided: ["pentagon\\w*"]
  six_sided: ["hexagon\\w*"]
  eight_sided: ["octagon\\w*"]
  in_liters: ["(?:how many|in) lit(?:er|re)s"]
  curved_surface: ["(?:curved|lateral) (?:surface|area)|label"]
es:
  in_liters: ["(?:cuantos|en) litros"]
  counting_parts: ["cuant[oa]s (?:caras|aristas|vertices)"]
  its_faces: [caras]
  its_edges: [aristas]
  its_vertices: [vertices]
  any_prism: ["prisma|cubo"]
  any_pyramid: ["piramide|tetraedro"]
  three_sided: ["triangular|tetraedro"]
  four_sided: ["cuadrada|cuadrangular|rectangular|cubo"]
  five_sided: [pentagonal]
  six_sided: [hexagonal]
  eight_sided: ["oct[oa]gonal"]
  letters: {r: radius, d: diameter}
  makes: ["(?:es|son|tiene|da|mide|vale|=|sería)"]
  bottom_layer: ["(?:capa de abajo|(?:primera|una|cada) capa|área de la base) <makes> #", "#(?: cubos)? en (?:cada|una) capa"]
  layer_count: ["(?:hay|son|tiene) # capas"]
  face_count: ["(?:hay|son|tiene) # caras"]
  one_face: ["(?:una|cada) cara <makes> #"]
  radius: ["radio <makes> #"]
  diameter: ["diámetro <makes> #"]
  radius_squared: ["radio al cuadrado <makes> #"]
  plan_box_volume: ["largo times ancho times alt(?:o|ura)|times(?: tres)?|area base times altura"]
  plan_box_volume_with_edges_added: ["add(?: lados)?"]
  plan_box_surface: ["add (?:areas )?(?:seis )?caras"]
  plan_cylinder_volume: ["area base times altura"]
  curved_surface: ["(?:área|superficie) (?:lateral|curva)|etiqueta"]
