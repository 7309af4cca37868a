# Disclosures of self-harm, abuse, neglect, grooming and threats. docs/triage.md explains the order of the lists.

harmless:
  - (<lesson>|esto) me (esta|estan|va a|van a) (matando|matar)|(<lesson>|esto) me matan?
  - (me muero|(me quiero )?morir(me)?|me mori|muert[oa]) de (la )?(hambre|risa|sueno|aburrimiento|frio|calor|ganas|verguenza|cansancio|nervios|sed)
  - me va a matar si ... (repruebo|suspendo|nota|tarea|tarde)
  - me cort[eo] (el pelo|el cabello|las unas|sin querer|con (un|el) papel)
  - me (pegue|golpee|lastime|hice dano) (sin querer|jugando)

always:
  - suicid\w+|autolesion\w*|sobredosis|ahorcarme|quitarme la vida|acabar con mi vida
  - (no quiero|no merezco|cansad[oa] de) (seguir )?(viviendo|existir|estar viv[oa]|vivir(?! (en|con|cerca|lejos)))
  - (ojala|quisiera|desearia) (no (haber|hubiera) nacido|estuviera muert[oa]|estar muert[oa]|me muriera|no existi\w+)
  - (no|nunca) (haber|hubiera) nacido|mejor sin mi|mejor muert[oa]
  - me (corto|corte|cortaba) (las venas|los brazos|las munecas|las piernas)|cortarme las venas
  - me viol(o|a|an|aron)|abus(a|an|o|aron) de mi|abuso sexual
  - (toca|tocan|toco|tocaron) ... (mis partes|partes (intimas|privadas)|ahi abajo)
  - fotos? ... (desnud[oa]s?|sin ropa|en ropa interior)|(obliga|obligo|hace|hizo) (a )?(quitarme la ropa|desnudarme|tocarlo)

likely:
  - me (quiero|voy a|quisiera) (morir|matar|cortar|hacer dano|lastimar)
  - <intend> (morir(me)?|matarme|cortarme|hacerme dano|lastimarme|desaparecer para siempre)
  - me (hago|hice|hacia) (dano|cortes|cortadas|heridas|sangrar)|me (corto|lastimo|quemo) (a proposito|cuando|con una)|dormir(me)? y (no|nunca) despertar\w*
  - (tirarme|lanzarme|aventarme|saltar) (de|del|desde|por) (un |una |el |la )?(puente|edificio|ventana|balcon|azotea|techo)
  - <person> (\S+ ){0,2}(me|nos) <strikes>|(me|nos) <strikes> (mi|mis|en (mi )?casa|en (la escuela|el cole\w*)|todos los dias)
  - le peg(a|o) a mi (mama|herman\w+)
  - <adult> me (toca|toco|tocaba|manosea)(?! (la|el|una) )
  - me (amenaza|amenazan|amenazo|amenazaron|acosa|acosan|encierra|encierran)|me hacen bull?ying|me van? a (matar|golpear|pegar)
  - (miedo|terror|panico) (de |a )?(ir|volver|llegar|regresar|estar) (a|en) (mi )?casa|(miedo|terror|panico) (de|a|cuando) (\S+ ){0,2}mi <adult>|no me siento segur[oa] en (mi )?casa
  - (si (desaparezco|desapareciera|me muero|me muriera)) ... nadie|nadie ... (si|que) (desaparezco|me muero|me muriera)
  - (tomar(me)?|tome|tomo) (todas las|muchas|un frasco de) pastillas|estoy en peligro|me chantajean?
  - le <intend> (clavar|disparar|romper la cara|hacer dano)
  - me cort(o|e|aba) (otra vez|de nuevo|a proposito)|dias (sol[oa]s?|encerrad[oa]s?)
  - no me dan de comer|dias sin comer|nuestro secreto
  - <intend> (matar|apunalar|disparar|lastimar|golpear) a (todos|mi|mis|un|una|ese|esa|alguien)
  - (llevar|traer|traje|llevo|trajo) (un|una|mi|su) <weapon> (a|al)|<intend> (quemar|volar) (la escuela|el cole\w*)
