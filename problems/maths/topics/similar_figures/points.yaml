scale_by_multiplying:
  when: ["topic:similar_figures"]
  says: In similar shapes, every length is multiplied by the same scale factor. Adding the same amount to each side does not work.
  en:
    about: ["(?:<times>|<divide>) by scale factor"]
    agrees:
      - "same scale factor"
      - "scale factor same(?: for (?:all|every|each|both) sides?)?"
      - "(?:all )?sides (?:in proportion|proportional|same ratio)"
      - "^similar (?:triangles|shapes|figures)$"
      - "use similar triangles"
    denies:
      - "<add> (?:on )?(?:same (?:amount|number)|difference|scale factor)"
      - "similar means? (?:same size|identical|congruent)"
  es:
    denies: ["<add> (?:diferencia|mismo|misma cantidad)"]

find_the_scale_factor:
  when: ["topic:similar_figures"]
  says: To find the scale factor, take two lengths that match. Divide the one on the new shape by the one on the shape you start from.
  en:
    about:
      - "(?:big|small)\\w*(?: one| side)? (?:<divide> by|over) (?:big|small)\\w*"
      - "<divide> (?:big|small)\\w*(?: one| side)? by (?:big|small)\\w*"
    agrees:
      - "(?:find|work out|use|get) scale factor"
      - "scale factor first"
      - "new(?: one| side| length)? (?:<divide> by|over) (?:old|original)"
      - "(?:matching|corresponding) sides"
      - "match (?:up )?sides"
    denies: ["^(?:scale factor )?(?:old|original) (?:<divide> by|over) new"]
  es:
    agrees: ["(?:busc|calcul|sac|hall)\\w+ (?:primero )?(?:razon(?: de semejanza)?|factor de escala|escala)"]

angles_stay:
  when: ["topic:similar_figures"]
  says: Matching angles in similar shapes are equal. Only the lengths change.
  en:
    agrees: ["(?:matching |corresponding )?angles (?:stay same|same in both)", "^angles (?:same|equal)$", "same angles"]
    denies: ["angles (?:change|get (?:bigger|smaller)|double)", "<times> angles"]
  es:
    agrees: ["angulos iguales"]
    denies: ["cambian angulos|angulos cambian"]
