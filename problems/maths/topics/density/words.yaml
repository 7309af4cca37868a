en:
  density: [density]
  plan_density: ["(?:over )?mass (?:over )?volume"]
  plan_density_with_reversed_order: ["volume over mass"]
  plan_mass_from_density: ["density times volume"]
  plan_volume_from_density: ["mass over density"]
es:
  density: [densidad]
  plan_density: ["masa over volumen"]
